/** Which key presses are the game's. */

import { isPageKey } from "/static/kit.js";

/** @type {Record<string, string>} */
const WAYS = {
  arrowup: "north",
  arrowright: "east",
  arrowdown: "south",
  arrowleft: "west",
  w: "north",
  d: "east",
  s: "south",
  a: "west",
};

/** @param {(key: string, way: string | undefined, isShifted: boolean) => unknown} press False passes it on. */
export function listenToKeys(press) {
  addEventListener("keydown", (event) => {
    if (
      !isPageKey(event) ||
      event.defaultPrevented ||
      !(event.target instanceof HTMLElement || event.target instanceof SVGElement)
    )
      return;
    const { target } = event;
    const key = event.key.toLowerCase();
    if (target.matches("textarea")) {
      if (key === "escape") target.blur();
      return;
    }
    const isControl = target.matches("button, a");
    if (isControl && (key === "enter" || key === " ")) return;
    if (WAYS[key] && target.matches(".pack, .log, .story")) return;
    // A held key must not commit to a ruling unread, or sleep through a warning.
    if (event.repeat && !WAYS[key]) return;
    if (press(key, WAYS[key], event.shiftKey) === false) return;
    event.preventDefault();
    // So that Enter and Space are the board's again.
    if (isControl && document.activeElement === target) target.blur();
  });
}
