/** Floors, each a tile that repeats. Their units are the map's: 100 to a hexagon's side. */

import { bare, box, disc, dot, dotted, faint, line, shape } from "./pen.js";

/** @import {Drawing, Paint} from "./pen.js" */
/** @typedef {{size: [number, number], turn?: number, base: Paint, tile: Drawing}} Floor */

/** @type {(path: string) => string} */
const joints = (path) => faint(0.4, line("ink", path, 1.2));

/** @type {(base: Paint, other: Paint, turn?: number) => Floor} */
export const chequer = (base, other, turn = 45) => ({
  size: [36, 36],
  turn,
  base,
  tile: [shape(other, "M0 0h18v36h18V18H0z"), joints("M0 0h36v36H0zM18 0v36M0 18h36")],
});

/** @type {(base: Paint, other: Paint, turn?: number) => Floor} */
export const boards = (base, other, turn = 0) => ({
  size: [90, 45],
  turn,
  base,
  tile: [
    shape(other, "M20 0h52v15H20zM0 30h44v15H0z"),
    joints("M0 0h90M0 15h90M0 30h90M0 45h90M20 0v15M72 0v15M56 15v15M44 30v15M0 30v15M90 30v15"),
    faint(0.2, line("ink", "M30 7h20M8 22h26M14 25h9M58 38h18", 1)),
  ],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const bricks = (base, other) => ({
  size: [48, 24],
  base,
  tile: [
    shape(other, "M12 12h24v12H12z"),
    joints("M0 0h48M0 12h48M0 24h48M0 0v12M24 0v12M48 0v12M12 12v12M36 12v12"),
  ],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const flagstones = (base, other) => ({
  size: [72, 60],
  base,
  tile: [
    faint(0.5, box(other, 2, 2, 40, 24, 5), box(other, 30, 30, 40, 28, 5)),
    box(other, 46, 2, 24, 24, 5),
    box(other, 2, 30, 24, 28, 5),
    joints("M12 3l5 8-3 6M58 57l-4-9 3-5"),
  ],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const cobbles = (base, other) => ({
  size: [36, 28],
  turn: 12,
  base,
  tile: [
    disc(other, 9, 7, 8, 6),
    faint(0.55, disc(other, 27, 7, 8, 5.5), disc(other, 18, 21, 8, 6)),
    disc(other, 0, 21, 8, 6),
    disc(other, 36, 21, 8, 6),
  ],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const carpet = (base, other) => ({
  size: [30, 30],
  base,
  tile: [
    line(other, "M15 0 30 15 15 30 0 15z", 1.2),
    shape(other, "M15 10l4 5-4 5-4-5z"),
    dot(other, 0, 0),
    dot(other, 30, 0),
    dot(other, 0, 30),
    dot(other, 30, 30),
  ],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const plates = (base, other) => ({
  size: [44, 44],
  base,
  tile: [joints("M0 0h44v44H0z"), dotted(other, "M6 6h32v32H6z", 3, 16)],
});

/** @type {(base: Paint, other: Paint) => Floor} */
export const treads = (base, other) => ({
  size: [20, 24],
  base,
  tile: [shape(other, "M0 16h20v8H0z"), joints("M0 0h20M0 16h20M0 24h20")],
});

/** @type {(paint: Paint, trim: Paint) => Drawing} It fills the square, to be laid under the fighters. */
export const rug = (paint, trim) => [
  bare(disc(paint, 24, 24, 23, 15)),
  faint(0.5, line(trim, "M4 24a20 12.5 0 1 0 40 0 20 12.5 0 1 0-40 0M24 18l10 6-10 6-10-6z", 0.7)),
];

/**
 * @param {Floor} floor
 * @param {string} outline A path.
 * @returns {Drawing}
 */
export function laid({ size: [width, height], turn = 0, base, tile }, outline) {
  const pattern = `id="tile" width="${width}" height="${height}" patternUnits="userSpaceOnUse" patternTransform="rotate(${turn})"`;
  return bare(
    [`<pattern ${pattern}>`, tile, "</pattern>"],
    shape(base, outline),
    `<path fill="url(#tile)" d="${outline}"/>`,
    faint(0.25, line("ink", outline, 22)),
  );
}
