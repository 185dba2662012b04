/** Warrens, hunters, the troop and those it has sent out. */

import { isExposed } from "../view.js";
import { inks } from "./colours.js";

/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Pen} from "./pen.js" */

/** @type {Record<string, number>} */
const DEPTH_WEIGHTS = { shallow: 0.025, mid: 0.06, deep: 0.115 };
const CROUCH = "M-.6-1H-1V1H-.6M.6-1H1V1H.6";
const CROSS = "M-1-1L1 1M1-1L-1 1";
const GOLDEN_ANGLE = 2.39996;
const MOST_DOTS = 21;

/**
 * @param {Pen} pen
 * @param {View} view
 */
export function drawWarrens(pen, { warrens, troop }) {
  warrens.forEach((warren, number) => {
    const isHome = number === troop.warren;
    const width = Math.max(0.8, DEPTH_WEIGHTS[warren.depth] * pen.cell);
    const shape = pen.symbol(warren.kind, warren, 0.46);
    pen.paint(shape, { fill: isHome ? inks.home : inks.page, stroke: isHome ? inks.moss : inks.ink, width });
    if (!isHome) pen.write(String(number + 1), pen.at(warren), { colour: inks.ink, scale: 0.95 });
  });
}

/**
 * A huddle of dots that thickens as the troop grows.
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {number} size
 * @param {string} fill
 */
function drawHuddle(pen, { x, y }, size, fill) {
  const dots = Math.min(MOST_DOTS, Math.ceil(size < 6 ? size : 2.3 * Math.sqrt(size)));
  for (let dot = 0; dot < dots; dot++) {
    const reach = 0.25 * Math.sqrt((dot + 0.5) / Math.max(dots, 7));
    const spot = { x: x + reach * Math.cos(dot * GOLDEN_ANGLE), y: y + reach * Math.sin(dot * GOLDEN_ANGLE) };
    pen.paint(pen.circle(spot, dots > 10 ? 0.045 : 0.065), { fill });
  }
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Spot} spot
 */
export function drawTroop(pen, view, spot) {
  const { stance, size } = view.troop;
  if (view.phase === "fallen") {
    pen.paint(pen.symbol(CROSS, spot, 0.4), { stroke: inks.ink, width: 2.5 });
    return;
  }
  const colour = stance === "holding" && isExposed(view) ? inks.blood : inks.moss;
  if (stance === "moving")
    pen.paint(pen.circle(spot, 0.38), { fill: inks.home, stroke: inks.moss, width: 1.5 });
  if (stance === "holding") {
    pen.paint(pen.circle(spot, 0.4), { fill: inks.page });
    pen.paint(pen.symbol(CROUCH, spot, 0.4), { stroke: colour, width: 2 });
  }
  drawHuddle(pen, spot, size, colour);
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Spot | null} decoy Where it is drawn at this moment.
 */
export function drawSent(pen, view, decoy) {
  if (view.decoy && decoy) {
    pen.paint(pen.through([decoy, view.decoy.goal]), { stroke: inks.moss, alpha: 0.35, dash: [1, 5] });
    pen.paint(pen.circle(decoy, 0.3), { fill: inks.page, stroke: inks.moss, dash: [3, 3] });
    drawHuddle(pen, decoy, 3, inks.moss);
  }
  if (view.rearguard) {
    const post = { x: view.rearguard.x + 0.25, y: view.rearguard.y + 0.25 };
    pen.paint(pen.symbol("rearguard", post, 0.36), { fill: inks.moss, stroke: inks.moss, width: 1.5 });
  }
}

/**
 * @param {Pen} pen
 * @param {Hunter} hunter
 * @param {Spot} spot
 * @param {Spot} troop
 */
export function drawAttention(pen, hunter, spot, troop) {
  if (hunter.target)
    pen.paint(pen.through([spot, hunter.target]), { stroke: inks.gold, alpha: 0.45, dash: [1, 5] });
  if (!hunter.sense) return;
  const dash = hunter.sense === "hears" ? [2, 5] : [];
  pen.paint(pen.through([spot, troop]), { stroke: inks.blood, alpha: 0.8, dash });
}

/**
 * @param {Pen} pen
 * @param {Hunter} hunter
 * @param {Spot} spot
 */
export function drawHunter(pen, hunter, spot) {
  pen.paint(pen.symbol(hunter.kind, spot, 0.31), { stroke: inks.page, width: 4 });
  pen.paint(pen.symbol(hunter.kind, spot, 0.31), { fill: inks.blood });
  if (hunter.attack) pen.paint(pen.circle(spot, 0.5), { stroke: inks.ink, width: 1.5 });
}
