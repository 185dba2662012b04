/** The server's routes. */

/** @import {GameInfo, RunInfo} from "./types.js" */

const TOKEN = "tickwright.admin";

/** @param {string} token The admin's, kept until this tab closes. */
export const keepToken = (token) => sessionStorage.setItem(TOKEN, token);

/** @returns {Record<string, string>} A header holds bytes, so the token goes as its UTF-8. */
function authorization() {
  const bytes = new TextEncoder().encode(sessionStorage.getItem(TOKEN) ?? "");
  return bytes.length ? { authorization: `Bearer ${String.fromCharCode(...bytes)}` } : {};
}

/**
 * A refusal is thrown, with its `status`.
 * @param {string} path
 * @param {object} [body] Makes it a POST. A file goes as it is.
 * @param {RequestInit} [options]
 */
export async function request(path, body, options) {
  const headers = authorization();
  const post = {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, { ...(body ? post : { headers }), ...options }).catch(() => {
    throw new Error("The arcade is not answering. Is it still running?");
  });
  if (response.ok) return response;
  const { status } = response;
  const reply = await response.json().catch(() => ({}));
  throw Object.assign(new Error(reply.error ?? `The arcade answered ${status}.`), { status });
}

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export const call = async (path, body) => (await request(path, body)).json().catch(() => ({}));

/** @returns {Promise<GameInfo[]>} */
export const listGames = () => call("games");

/**
 * @param {Record<string, string>} filter
 * @returns {Promise<RunInfo[]>} The most recently played first.
 */
export const listRuns = (filter) => call(`runs?${new URLSearchParams(filter)}`);

/** @param {RunInfo} run */
export function pageOf(run) {
  return run.origin === "player" ? `/play/${run.game}?run=${run.id}` : `/watch/${run.id}`;
}

/**
 * The run that "Continue" opens: the last one played, if it is unfinished or has a sequel waiting.
 * @param {string} game
 */
export async function runToContinue(game) {
  const recent = await listRuns({ game, origin: "player", limit: "20" });
  // A finished daily run must not take the place of the player's own line.
  const last = recent.find((run) => !(run.day && run.over));
  return last && (!last.over || last.has_sequel) ? last : null;
}

/**
 * Create a run, and go to it.
 * @param {{game: string} & Record<string, unknown>} request
 */
export async function startRun(request) {
  location.assign(pageOf(await call("runs", request)));
}

/** @param {RunInfo} run */
export async function startSequel(run) {
  location.assign(pageOf(await call(`runs/${run.id}/sequel`, {})));
}
