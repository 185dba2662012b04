/** Where windows go. Nothing here knows of the page, and no layout that is passed in is changed. */

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {Record<string, Box>} Layout The open windows. None leaves the desktop, and no drag makes two overlap. */
/** @typedef {{w: number, h: number}} Size */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{at: "x" | "y", size: "w" | "h", across: "x" | "y", breadth: "w" | "h"}} Axis */

/** @type {Axis[]} */
const AXES = [
  { at: "x", size: "w", across: "y", breadth: "h" },
  { at: "y", size: "h", across: "x", breadth: "w" },
];
const CLOSING_SHARE = 0.4;
/** A drag is followed in steps of this many pixels, so that a quick one does what a slow one would. */
const STEP = 8;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** @type {(box: Box, others: Box[], desktop: Size) => boolean} */
const fits = (box, others, desktop) =>
  box.x >= 0 &&
  box.y >= 0 &&
  box.x + box.w <= desktop.w &&
  box.y + box.h <= desktop.h &&
  !others.some((other) => other !== box && overlap(box, other));

/**
 * The windows in a box's way, nearest first.
 * @param {Box[]} boxes
 * @param {Box} box
 * @param {Axis} axis
 * @param {number} way 1 or -1.
 */
function ahead(boxes, box, { at, size, across, breadth }, way) {
  return boxes
    .filter((each) => each[across] < box[across] + box[breadth] && box[across] < each[across] + each[breadth])
    .map((other) => ({
      other,
      gap: way > 0 ? other[at] - box[at] - box[size] : box[at] - other[at] - other[size],
    }))
    .filter(({ gap }) => gap >= 0)
    .sort((a, b) => a.gap - b.gap);
}

/** @type {(boxes: Box[], box: Box, axis: Axis, way: number, desktop: Size) => number} How far it can go, pushing. */
function leeway(boxes, box, axis, way, desktop) {
  const toWall = way > 0 ? desktop[axis.size] - box[axis.at] - box[axis.size] : box[axis.at];
  const pushing = ahead(boxes, box, axis, way).map(
    ({ other, gap }) => gap + leeway(boxes, other, axis, way, desktop),
  );
  return Math.min(toWall, ...pushing);
}

/** @type {(boxes: Box[], box: Box, axis: Axis, way: number, distance: number) => void} */
function push(boxes, box, axis, way, distance) {
  for (const { other } of ahead(boxes, box, axis, way)) {
    // An earlier push may have moved it already.
    const [{ gap }] = ahead([other], box, axis, way);
    if (gap < distance) push(boxes, other, axis, way, distance - gap);
  }
  box[axis.at] += way * distance;
}

/** @type {(boxes: Box[], box: Box, other: Box, axis: Axis, way: number, desktop: Size) => boolean} */
function swap(boxes, box, other, { at, size }, way, desktop) {
  const [first, second] = way > 0 ? [box, other] : [other, box];
  const before = [first[at], second[at]];
  [first[at], second[at]] = [second[at] + second[size] - first[size], first[at]];
  if (fits(box, boxes, desktop) && fits(other, boxes, desktop)) return true;
  [first[at], second[at]] = before;
  return false;
}

/** @type {(boxes: Box[], box: Box, axis: Axis, way: number, wanted: number, desktop: Size) => void} */
function follow(boxes, box, axis, way, wanted, desktop) {
  const distance = way * (wanted - box[axis.at]);
  if (distance <= 0) return;
  const moved = Math.min(distance, leeway(boxes, box, axis, way, desktop));
  push(boxes, box, axis, way, moved);
  ahead(boxes, box, axis, way).some(
    ({ other, gap }) =>
      !gap && distance - moved > other[axis.size] / 2 && swap(boxes, box, other, axis, way, desktop),
  );
}

/**
 * Drag a window. `from` and `to` are where its corner would be with nothing in the way.
 * @param {Layout} layout
 * @param {string} id
 * @param {Point} from
 * @param {Point} to
 * @param {Size} desktop
 */
export function dragged(layout, id, from, to, desktop) {
  const moved = structuredClone(layout);
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
  for (let step = 1; step <= steps; step++) {
    for (const axis of AXES) {
      const span = to[axis.at] - from[axis.at];
      const wanted = Math.round(from[axis.at] + (span * step) / steps);
      if (span) follow(Object.values(moved), moved[id], axis, Math.sign(span), wanted, desktop);
    }
  }
  return moved;
}

/**
 * Whether a window that has stopped at a wall is being pushed far enough through it to close.
 * @param {Box} box
 * @param {Point} wanted
 * @param {Size} desktop
 */
export const isPushedOff = (box, wanted, desktop) =>
  AXES.some(({ at, size }) => {
    const beyond = (wanted[at] - box[at]) / box[size];
    return (
      (box[at] === 0 && -beyond >= CLOSING_SHARE) ||
      (box[at] + box[size] === desktop[size] && beyond >= CLOSING_SHARE)
    );
  });

/**
 * The free place nearest to where a window would like to be, if there is one.
 * @param {Layout} layout
 * @param {Box} box
 * @param {Size} desktop
 * @returns {Box | undefined}
 */
export function placeFor(layout, box, desktop) {
  const others = Object.values(layout);
  const [xs, ys] = AXES.map(({ at, size }) => [
    box[at],
    0,
    desktop[size] - box[size],
    ...others.flatMap((other) => [other[at] - box[size], other[at] + other[size]]),
  ]);
  const away = (/** @type {Box} */ place) => Math.hypot(place.x - box.x, place.y - box.y);
  const places = xs.flatMap((x) => ys.map((y) => ({ ...box, x, y })));
  return places.filter((place) => fits(place, others, desktop)).sort((a, b) => away(a) - away(b))[0];
}

/**
 * The part of the desktop that best shows the map: the free box with the largest square in it, and then the largest.
 * @param {Layout} layout
 * @param {Size} desktop
 */
export function clearing(layout, desktop) {
  const boxes = Object.values(layout);
  const [across, down] = AXES.map(({ at, size }) => {
    const ends = [desktop[size], ...boxes.map((box) => box[at])];
    const starts = [0, ...boxes.map((box) => box[at] + box[size])];
    return starts.flatMap((start) => ends.filter((end) => end > start).map((end) => [start, end - start]));
  });
  const free = across
    .flatMap(([x, w]) => down.map(([y, h]) => ({ x, y, w, h })))
    .filter((box) => fits(box, boxes, desktop));
  free.sort((a, b) => Math.min(b.w, b.h) - Math.min(a.w, a.h) || b.w * b.h - a.w * a.h);
  return free[0] ?? { x: 0, y: 0, ...desktop };
}
