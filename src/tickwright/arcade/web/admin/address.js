/** The page's address, which holds its view and its filters. */

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {Record<string, string>} changes An empty value is left out. */
export function addressWith(changes) {
  const entries = Object.entries({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
  return `?${new URLSearchParams(entries.filter(([, value]) => value))}`;
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {...string} names */
export const queryOf = (...names) => new URLSearchParams(names.map((name) => [name, asked(name)]));
