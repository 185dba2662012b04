/** Which key presses are the game's. */

import { isPageKey } from "/static/kit.js";

/** @type {Record<string, {x: number, y: number} | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {HTMLElement} root
 * @param {Record<string, () => unknown>} shortcuts
 */
export function listenToKeys(root, shortcuts) {
  addEventListener("keydown", (event) => {
    const press = shortcuts[event.key.toLowerCase()];
    if (!press || event.repeat || event.defaultPrevented || root.inert || !isPageKey(event)) return;
    event.preventDefault();
    press();
  });
}
