/** Warrens, hunters, the troop and those it has sent out. */

import { shapeOf } from "../art.js";
import { isExposed } from "../view.js";
import { inks } from "./colours.js";

/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/** @type {Record<string, number>} */
const DEPTH_WEIGHTS = { shallow: 0.025, mid: 0.06, deep: 0.115 };
const CROUCH = "M-.6-1H-1V1H-.6M.6-1H1V1H.6";
const CROSS = "M-1-1L1 1M1-1L-1 1";
const GOLDEN_ANGLE = 2.39996;
const MOST_DOTS = 21;

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function drawWarrens(painter, { warrens, troop }) {
  warrens.forEach((warren, number) => {
    const isHome = number === troop.warren;
    const width = Math.max(0.8, DEPTH_WEIGHTS[warren.depth] * painter.cell);
    const shape = painter.symbol(shapeOf(warren.kind), warren, 0.46);
    painter.paint(shape, {
      fill: isHome ? inks.home : inks.page,
      stroke: isHome ? inks.moss : inks.ink,
      width,
    });
    if (!isHome) painter.write(String(number + 1), painter.at(warren), { colour: inks.ink, scale: 0.95 });
  });
}

/**
 * A huddle of dots that thickens as the troop grows.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} size
 * @param {string} fill
 */
function drawHuddle(painter, { x, y }, size, fill) {
  const dots = Math.min(MOST_DOTS, Math.ceil(size < 6 ? size : 2.3 * Math.sqrt(size)));
  for (let dot = 0; dot < dots; dot++) {
    const reach = 0.25 * Math.sqrt((dot + 0.5) / Math.max(dots, 7));
    const spot = { x: x + reach * Math.cos(dot * GOLDEN_ANGLE), y: y + reach * Math.sin(dot * GOLDEN_ANGLE) };
    painter.paint(painter.circle(spot, dots > 10 ? 0.045 : 0.065), { fill });
  }
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Spot} spot
 */
export function drawTroop(painter, view, spot) {
  const { stance, size } = view.troop;
  if (view.phase === "fallen") {
    painter.paint(painter.symbol(CROSS, spot, 0.4), { stroke: inks.ink, width: 2.5 });
    return;
  }
  const colour = stance === "holding" && isExposed(view) ? inks.blood : inks.moss;
  if (stance === "moving")
    painter.paint(painter.circle(spot, 0.38), { fill: inks.home, stroke: inks.moss, width: 1.5 });
  if (stance === "holding") {
    painter.paint(painter.circle(spot, 0.4), { fill: inks.page });
    painter.paint(painter.symbol(CROUCH, spot, 0.4), { stroke: colour, width: 2 });
  }
  drawHuddle(painter, spot, size, colour);
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Spot | null} decoy Where it is drawn at this moment.
 */
export function drawSent(painter, view, decoy) {
  if (view.decoy && decoy) {
    painter.paint(painter.through([decoy, view.decoy.goal]), {
      stroke: inks.moss,
      alpha: 0.35,
      dash: [1, 5],
    });
    painter.paint(painter.circle(decoy, 0.3), { fill: inks.page, stroke: inks.moss, dash: [3, 3] });
    drawHuddle(painter, decoy, 3, inks.moss);
  }
  if (view.rearguard) {
    const post = { x: view.rearguard.x + 0.25, y: view.rearguard.y + 0.25 };
    painter.paint(painter.symbol(shapeOf("rearguard"), post, 0.36), {
      fill: inks.moss,
      stroke: inks.moss,
      width: 1.5,
    });
  }
}

/**
 * @param {Painter} painter
 * @param {Hunter} hunter
 * @param {Spot} spot
 * @param {Spot} troop
 */
export function drawAttention(painter, hunter, spot, troop) {
  if (hunter.target)
    painter.paint(painter.through([spot, hunter.target]), { stroke: inks.gold, alpha: 0.45, dash: [1, 5] });
  if (!hunter.sense) return;
  const dash = hunter.sense === "hears" ? [2, 5] : [];
  painter.paint(painter.through([spot, troop]), { stroke: inks.blood, alpha: 0.8, dash });
}

/**
 * @param {Painter} painter
 * @param {Hunter} hunter
 * @param {Spot} spot
 */
export function drawHunter(painter, hunter, spot) {
  painter.paint(painter.symbol(shapeOf(hunter.kind), spot, 0.31), { stroke: inks.page, width: 4 });
  painter.paint(painter.symbol(shapeOf(hunter.kind), spot, 0.31), { fill: inks.blood });
  if (hunter.attack) painter.paint(painter.circle(spot, 0.5), { stroke: inks.ink, width: 1.5 });
}
