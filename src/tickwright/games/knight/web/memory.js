/** What this browser remembers between runs. With storage forbidden or full, it just forgets. */

const PREFIX = "tickwright.knight.";

/**
 * @param {"muted" | "pool" | "redraft"} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"muted" | "pool" | "redraft"} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}
