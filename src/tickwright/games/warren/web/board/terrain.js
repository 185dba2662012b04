/** The survey map itself, which is drawn once. */

import { groundAt, isSame, spotOf } from "../view.js";
import { inks } from "./colours.js";
import { contours, outline } from "./outlines.js";

/** @import {Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

const TREE = "M0 1V.5M-.6.5L0-1L.6.5Z";
const PEAK = "M-1 .6L-.2-.75L.25 0L.5-.3L1 .6M-.2-.75L-.32-.1L-.05.25L-.15.6";
const WAVE = "M-1 0Q-.75-.3-.5 0T0 0T.5 0T1 0";

/**
 * A fixed nudge for each mark, so that the map looks drawn by hand.
 * @param {Spot} spot
 * @param {number} dx
 * @param {number} dy
 */
function nudged({ x, y }, dx, dy) {
  /** @type {(salt: number) => number} */
  const wobble = (salt) => ((Math.sin((x + dx) * 127.1 + (y + dy) * 311.7 + salt) * 43758.5) % 1) * 0.08;
  return { x: x + dx + wobble(0), y: y + dy + wobble(1) };
}

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function drawTerrain(painter, view) {
  const { land } = view;
  const cells = land.altitude.map((_, index) => spotOf(land, index));
  /** @type {(ground: string) => Spot[]} */
  const all = (ground) => cells.filter((spot) => groundAt(land, spot) === ground);
  painter.paint(contours(painter, land), { stroke: inks.muted, alpha: 0.2, width: 0.8 });
  for (const spot of all("open"))
    painter.paint(painter.circle(spot, 0.9 / painter.cell), { fill: inks.muted, alpha: 0.4 });

  const forest = outline(painter, all("forest"), 0.5);
  painter.paint(forest, { fill: `${inks.forest}e0` });
  painter.paint(forest, { stroke: inks.tree, alpha: 0.3, dash: [1, 3] });
  for (const spot of all("forest")) {
    const trees =
      painter.cell < 26
        ? [[0, 0, 0.24]]
        : [
            [-0.17, -0.12, 0.17],
            [0.17, 0.14, 0.2],
          ];
    for (const [dx, dy, size] of trees) {
      painter.paint(painter.symbol(TREE, nudged(spot, dx, dy), size), {
        stroke: inks.tree,
        alpha: 0.55,
        width: 0.9,
      });
    }
  }

  painter.paint(outline(painter, all("lake"), 0.5), { fill: inks.lake, stroke: `${inks.water}80` });
  for (const spot of all("lake")) {
    painter.paint(painter.symbol(WAVE, nudged(spot, 0, 0), 0.24), {
      stroke: inks.water,
      alpha: 0.5,
      width: 0.9,
    });
  }

  painter.paint(outline(painter, all("mountain"), 0.35), { fill: inks.mountain, stroke: `${inks.muted}90` });
  for (const spot of all("mountain")) {
    painter.paint(painter.symbol(PEAK, nudged(spot, 0, 0), 0.32), {
      stroke: inks.ink,
      alpha: 0.42,
      width: 0.9,
    });
  }
  drawRoads(painter, view, all("road"));
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Spot[]} roads
 */
function drawRoads(painter, { land, warrens }, roads) {
  const path = new Path2D();
  for (const { x, y } of roads) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const isJoined = groundAt(land, next) === "road" || warrens.some((warren) => isSame(warren, next));
      if (isJoined) painter.through([{ x, y }, next], path);
    }
  }
  const width = Math.max(3.5, painter.cell * 0.16);
  painter.paint(path, { stroke: inks.line, width });
  painter.paint(path, { stroke: inks.page, width: width - 1.8 });
}
