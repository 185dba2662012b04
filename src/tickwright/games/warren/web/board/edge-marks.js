/** Warrens and hunters that are out of view, shown at the edge in their direction. */

import { shapeOf } from "../art.js";
import { isRecommended } from "../view.js";
import { inks } from "./colours.js";

/** @import {Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

const WARREN_INSET = 17;
const HUNTER_INSET = 7;
export const MARK_RADIUS = 13;

/**
 * Where the line from the middle of the view to a spot comes within so many pixels of the edge.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} inset
 * @returns {[number, number]}
 */
function atEdge(painter, spot, inset) {
  const [middleX, middleY] = [painter.width / 2, painter.height / 2];
  const [x, y] = painter.at(spot);
  const share = Math.min(
    (middleX - inset) / Math.abs(x - middleX),
    (middleY - inset) / Math.abs(y - middleY),
  );
  return [middleX + (x - middleX) * share, middleY + (y - middleY) * share];
}

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function warrenMarks(painter, { warrens }) {
  /** @type {{number: number, pixel: [number, number]}[]} */
  const marks = [];
  const inView = warrens.filter((warren) => painter.shows(warren)).map((warren) => painter.at(warren));
  for (const [number, warren] of warrens.entries()) {
    if (painter.shows(warren)) continue;
    /** @type {(pixel: number[]) => boolean} */
    const isTaken = ([x, y]) =>
      [...inView, ...marks.map(({ pixel }) => pixel)].some(
        (pixel) => Math.hypot(pixel[0] - x, pixel[1] - y) < 2 * MARK_RADIUS,
      );
    const places = [0, 1, 2].map((row) => atEdge(painter, warren, WARREN_INSET + 2.2 * MARK_RADIUS * row));
    marks.push({ number, pixel: places.find((pixel) => !isTaken(pixel)) ?? places[0] });
  }
  return marks;
}

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function drawEdgeMarks(painter, view) {
  for (const { number, pixel } of warrenMarks(painter, view)) {
    const warren = view.warrens[number];
    const shape = painter.symbolAt(shapeOf(warren.kind), pixel, MARK_RADIUS);
    painter.paint(shape, { fill: inks.page, stroke: inks.muted, dash: [2, 3] });
    painter.write(String(number + 1), pixel, { colour: inks.muted });
    const below = pixel[1] < painter.height / 2 ? 1 : -1;
    if (isRecommended(view, warren))
      painter.write("safer", [pixel[0], pixel[1] + 1.6 * below * MARK_RADIUS], { colour: inks.moss });
  }
  for (const hunter of view.phase === "night" ? view.hunters : []) {
    if (painter.shows(hunter)) continue;
    painter.paint(painter.symbolAt(shapeOf(hunter.kind), atEdge(painter, hunter, HUNTER_INSET), 6), {
      fill: inks.blood,
    });
  }
}
