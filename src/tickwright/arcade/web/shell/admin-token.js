/** The admin's token. It is never written to disk: a new tab borrows it from one that is open. */

/** The status with which the server asks for it. */
export const TOKEN_WANTED = 401;

const TOKEN = "tickwright.admin";
/** Spares everyone else's tabs the wait for an answer. */
const MAY_BE_LENT = "tickwright.admin-tab";
const LENDING_MS = 1000;

/** @param {string} token Kept until this tab closes. */
export function keepToken(token) {
  sessionStorage.setItem(TOKEN, token);
  localStorage.setItem(MAY_BE_LENT, "yes");
  lend();
}

/** @type {BroadcastChannel | undefined} */
let lender;

function lend() {
  lender ??= new BroadcastChannel(TOKEN);
  lender.onmessage = ({ data }) => data === null && lender?.postMessage(sessionStorage.getItem(TOKEN));
}

async function borrow() {
  if (sessionStorage.getItem(TOKEN) !== null) return keepToken(sessionStorage.getItem(TOKEN) ?? "");
  if (localStorage.getItem(MAY_BE_LENT) === null) return;
  const others = new BroadcastChannel(TOKEN);
  const token = await new Promise((resolve) => {
    others.onmessage = ({ data }) => data !== null && resolve(data);
    others.postMessage(null);
    setTimeout(resolve, LENDING_MS, null);
  });
  others.close();
  if (token === null) localStorage.removeItem(MAY_BE_LENT);
  else keepToken(token);
}

// Where storage is forbidden there is no token.
const borrowed = borrow().catch(() => {});

/** @returns {Promise<Record<string, string>>} A header holds bytes, so the token goes as its UTF-8. */
export async function authorization() {
  await borrowed;
  const bytes = new TextEncoder().encode(sessionStorage.getItem(TOKEN) ?? "");
  return bytes.length ? { authorization: `Bearer ${String.fromCharCode(...bytes)}` } : {};
}
