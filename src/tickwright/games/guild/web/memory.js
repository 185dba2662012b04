/** What this browser remembers. With storage forbidden or full, it just forgets. */

const PREFIX = "tickwright.guild.";

/** @typedef {"layout" | "pauses" | "flat" | "lesson"} Name */

/**
 * @param {Name} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Name} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}
