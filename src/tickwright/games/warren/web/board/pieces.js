/** Warrens, hunters, and those that the troop has sent out. */

import { shapeOf } from "../art.js";
import { inks } from "./colours.js";
import { huddled } from "./crowd.js";

/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/** @type {Record<string, number>} */
const DEPTH_WEIGHTS = { shallow: 0.025, mid: 0.06, deep: 0.115 };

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
    if (!isHome && painter.shows(warren))
      painter.write(String(number + 1), painter.at(warren), { colour: inks.ink, scale: 0.95 });
  });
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
    for (const dot of [0, 1, 2, 3])
      painter.paint(painter.circle(huddled(decoy, dot), 0.052), { fill: inks.moss });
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
