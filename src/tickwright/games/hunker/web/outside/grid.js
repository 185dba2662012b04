/** Where a tile is. */

import { TILE } from "../art.js";

/** @import {Outside} from "../view.js" */

/** @type {Record<string, number[]>} */
export const WAYS = { west: [-1, 0], north: [0, -1], south: [0, 1], east: [1, 0] };

/** @type {(outside: Outside, tile: number) => number[]} */
export const xy = ({ width }, tile) => [tile % width, Math.floor(tile / width)];

/** @type {(outside: Outside, tile: number) => number[]} */
export const corner = (outside, tile) => xy(outside, tile).map((each) => each * TILE);

/** @type {(outside: Outside, tile: number) => number[]} */
export const middle = (outside, tile) => corner(outside, tile).map((each) => each + TILE / 2);

/** @type {(outside: Outside, x: number, y: number) => number | null} */
export const tileAt = ({ width, height }, x, y) =>
  x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;

/** @type {(outside: Outside, tile: number, way: string) => number | null} */
export function beside(outside, tile, way) {
  const [x, y] = xy(outside, tile);
  return tileAt(outside, x + WAYS[way][0], y + WAYS[way][1]);
}

/**
 * The outline of the tiles within so many steps.
 * @type {(outside: Outside, tile: number, steps: number) => string}
 */
export function diamond(outside, tile, steps) {
  const [x, y] = corner(outside, tile);
  const stairs = (/** @type {string} */ stair) => stair.repeat(steps);
  const [on, back] = [TILE, -TILE];
  const right = `h${on}${stairs(`v${on}h${on}`)}v${on}${stairs(`h${back}v${on}`)}`;
  return `M${x} ${y - steps * TILE}${right}h${back}${stairs(`v${back}h${back}`)}v${back}${stairs(`h${on}v${back}`)}z`;
}
