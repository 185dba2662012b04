/** Finding room for a window that opens. No other window is moved, and none that the player has placed is closed. */

import { clearing, placeFor } from "./geometry.js";

/** @import {Box, Layout, Size} from "./geometry.js" */

/** A window takes another's place sooner than leave the map less than these shares of the desktop. */
const LEAST_CLEARING = { w: 0.35, h: 0.6 };

/**
 * The free place nearest to the one wanted, unless that would crowd the map.
 * @param {Layout} layout
 * @param {Box} wanted
 * @param {Size} desktop
 */
export function roomyPlace(layout, wanted, desktop) {
  const place = placeFor(layout, wanted, desktop);
  if (!place || (place.x === wanted.x && place.y === wanted.y)) return place;
  const { w, h } = clearing({ ...layout, place }, desktop);
  return w >= LEAST_CLEARING.w * desktop.w && h >= LEAST_CLEARING.h * desktop.h ? place : undefined;
}

/**
 * Windows that the player has not placed give way, the last opened first. If that is not enough, the new one covers
 * some of the map, and with no free place at all it lies on top.
 * @param {Layout} layout
 * @param {string} id
 * @param {Box} wanted
 * @param {string[]} placed
 * @param {Size} desktop
 * @returns {Layout}
 */
export function opened(layout, id, wanted, placed, desktop) {
  const loose = Object.keys(layout).filter((each) => !placed.includes(each));
  loose.reverse();
  const closings = [[], ...loose.map((each) => [each]), ...loose.map((_, at) => loose.slice(0, at + 1))];
  const choices = closings.map((closed) =>
    Object.fromEntries(Object.entries(layout).filter(([each]) => !closed.includes(each))),
  );
  for (const rest of choices) {
    const place = roomyPlace(rest, wanted, desktop);
    if (place) return { ...rest, [id]: place };
  }
  const crowded = choices.flatMap((rest) => {
    const place = placeFor(rest, wanted, desktop);
    return place ? [{ ...rest, [id]: place }] : [];
  });
  const mapLeft = (/** @type {Layout} */ each) => {
    const { w, h } = clearing(each, desktop);
    return w * h;
  };
  return crowded.sort((a, b) => mapLeft(b) - mapLeft(a))[0] ?? { ...layout, [id]: wanted };
}
