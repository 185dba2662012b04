/** What lies over the land and under the figures: light, belief, gazes, noise, tracks and routes. */

import { shapeOf } from "../art.js";
import { indexOf, routeTo, spotOf } from "../view.js";
import { inks } from "./colours.js";
import { outline } from "./outlines.js";

/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/** @type {Record<string, number[]>} */
const GAZE_DASHES = { sweeper: [], tracker: [7, 4], listener: [1, 4], hound: [9, 3, 1, 3] };
const CROSS = "M-1-1L1 1M1-1L-1 1";
const BRACKETS = "M-1-.5V-1H-.5M.5-1H1V-.5M1 .5V1H.5M-.5 1H-1V.5";

/**
 * Sunset from the left, a blue midnight, and dawn from the right.
 * @param {Painter} painter
 * @param {number} hour The share of the night that has passed.
 */
export function drawLight({ context, width, height }, hour) {
  const dusk = Math.max(0, 1 - hour / 0.3);
  const dawn = Math.max(0, (hour - 0.72) / 0.28) ** 1.5;
  context.fillStyle = `rgb(4 8 22 / ${inks.nightfall * (1 - dusk) * (1 - dawn)})`;
  context.fillRect(0, 0, width, height);
  const glow = context.createLinearGradient(0, 0, width, 0);
  glow.addColorStop(0, `rgb(226 132 66 / ${0.1 * dusk + 0.03 * dawn})`);
  glow.addColorStop(1, `rgb(232 196 128 / ${0.02 * dusk + 0.15 * dawn})`);
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);
}

/**
 * A square in each cell, larger and brighter where the hunters are surer.
 * @param {Painter} painter
 * @param {View} view
 */
export function drawBelief(painter, { belief, land }) {
  belief?.forEach((mass, index) => {
    if (mass < 0.0005) return;
    const heat = mass ** 0.3;
    const spot = spotOf(land, index);
    painter.paint(painter.symbol(shapeOf("sweeper"), spot, Math.min(0.66, 0.1 + heat * 0.75)), {
      fill: inks.gold,
      alpha: 0.1 + heat * 0.5,
    });
  });
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Hunter} hunter
 * @param {boolean} isPicked
 */
export function drawGaze(painter, { land }, hunter, isPicked) {
  const seen = outline(
    painter,
    hunter.gaze.map((index) => spotOf(land, index)),
    0.18,
  );
  painter.paint(seen, { fill: inks.blood, alpha: isPicked ? 0.15 : 0.05 });
  painter.paint(seen, { stroke: inks.blood, alpha: isPicked ? 0.8 : 0.3, dash: GAZE_DASHES[hunter.kind] });
  for (const column of isPicked ? (hunter.sector ?? []) : []) {
    const border = painter.through([
      { x: column - 0.5, y: -0.5 },
      { x: column - 0.5, y: land.height },
    ]);
    painter.paint(border, { stroke: inks.blood, alpha: 0.6, dash: [2, 6] });
  }
}

/**
 * How far the troop is heard, how much further by a listener, and the siege.
 * @param {Painter} painter
 * @param {View} view
 * @param {Spot & {earshot: number}} troop Where it is drawn at this moment.
 */
export function drawRings(painter, view, troop) {
  const noise = painter.diamond(troop, troop.earshot);
  painter.paint(noise, { fill: inks.moss, alpha: 0.06 });
  painter.paint(noise, { stroke: inks.moss, alpha: 0.75, dash: [5, 4] });
  const listener = view.hunters.find((hunter) => hunter.kind === "listener");
  if (listener)
    painter.paint(painter.diamond(troop, listener.earshot), {
      stroke: inks.moss,
      alpha: 0.45,
      dash: GAZE_DASHES.listener,
    });
  if (!view.troop.besieged || view.truce) return;
  painter.paint(painter.diamond(troop, view.troop.siege_range), { stroke: inks.blood, width: 1.5 });
  painter.paint(painter.diamond(troop, view.troop.siege_range + 0.12), {
    stroke: inks.blood,
    width: 4,
    alpha: 0.6,
    dash: [0, 9],
  });
}

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function drawTracks(painter, { tracks }) {
  for (const { x, y, fresh } of tracks) {
    for (const side of [-0.09, 0.09]) {
      painter.paint(painter.circle({ x: x + side, y: y + side }, 0.06), {
        fill: inks.moss,
        alpha: 0.15 + 0.6 * fresh,
      });
    }
  }
}

/**
 * The route under way, and the one being considered.
 * @param {Painter} painter
 * @param {View} view
 * @param {Spot} troop
 * @param {{spot: Spot, showsRoute: boolean, isDanger: boolean} | null} aim
 */
export function drawRoutes(painter, view, troop, aim) {
  if (view.troop.goal) {
    const route = [troop, ...view.troop.route];
    painter.paint(painter.through(route), { stroke: inks.moss, width: 2 });
    painter.paint(painter.circle(view.troop.goal, 0.16), { fill: inks.moss });
  }
  if (!aim) return;
  const stroke = aim.isDanger ? inks.blood : inks.ink;
  if (aim.showsRoute) {
    painter.paint(painter.through(routeTo(view, aim.spot)), { stroke, width: 2.5, dash: [2, 6] });
    const goal = indexOf(view.land, aim.spot);
    const danger = view.survey.dangers[goal];
    if (danger >= 0 && danger !== goal)
      painter.paint(painter.symbol(CROSS, spotOf(view.land, danger), 0.26), { stroke: inks.blood, width: 3 });
  }
  painter.paint(painter.symbol(BRACKETS, aim.spot, 0.62), { stroke, width: 1.5 });
}
