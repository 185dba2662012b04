/** Views come many times a second, and most parts of the page are the same in the next. */

import { fill } from "/static/kit.js";

/** @import {Child} from "/static/types.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element anew, if the facts that it shows have changed.
 * @param {Element} element
 * @param {unknown[]} facts
 * @param {() => Child[]} build
 */
export function redraw(element, facts, build) {
  const key = facts.join();
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, build());
  return true;
}
