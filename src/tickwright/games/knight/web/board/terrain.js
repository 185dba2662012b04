/** The squares, and what lies on them. */

import { centreOf, columnOf, iconOf, rowOf, SIDE } from "../view.js";
import { beside, RED } from "./painter.js";

/** @import {View} from "../view.js" */
/** @import {Context, Painter} from "./painter.js" */

const LIGHT = "#474282";
const DARK = "#322e63";
const PAINTS = ["#ff7ac6", "#57c7ff", "#ffd23f", "#7ed957"];

/**
 * A look that is not listed is its item's icon. Trails are faint, so that pawns stand out from them.
 * @type {Record<string, {emoji?: string, width?: number, alpha?: number, tint?: string}>}
 */
const LOOKS = {
  flame: { emoji: "🔥", width: 0.66, tint: "#ff7a1a" },
  wall: { width: 0.96 },
  hole: { width: 0.9 },
  footprints: { width: 0.44, alpha: 0.6, tint: "#ffffff" },
  spores: { width: 0.34, alpha: 0.7, tint: "#e08bff" },
  coin: { width: 0.56, tint: "#ffd23f" },
  gem: { width: 0.56, tint: "#57c7ff" },
  tornado: { width: 0.9 },
};

/**
 * @param {Context} context
 * @param {boolean} isBothColours
 */
function paintSquares(context, isBothColours) {
  for (let square = 0; square < SIDE * SIDE; square++) {
    const [left, top] = [columnOf(square) * 100, rowOf(square) * 100];
    const [own, other] = (columnOf(square) + rowOf(square)) % 2 ? [DARK, LIGHT] : [LIGHT, DARK];
    context.fillStyle = own;
    context.fillRect(left, top, 100, 100);
    context.fillStyle = other;
    if (isBothColours) context.fill(new Path2D(`M${left} ${top}m0 50l50-50h50L${left} ${top + 100}z`));
  }
  const danger = context.createLinearGradient(0, 660, 0, 800);
  danger.addColorStop(0, `${RED}00`);
  danger.addColorStop(1, `${RED}38`);
  context.fillStyle = danger;
  context.fillRect(0, 660, 800, 140);
}

/**
 * The squares change so seldom that they are a canvas of their own, under the one that moves.
 * @param {Context} context
 * @param {boolean} isBothColours
 */
export function drawSquares(context, isBothColours) {
  const scale = context.canvas.width / (SIDE * 100);
  context.setTransform(scale, 0, 0, scale, 0, 0);
  paintSquares(context, isBothColours);
}

/**
 * @param {Context} context
 * @param {string} colour
 */
function paintDab(context, colour) {
  Object.assign(context, { strokeStyle: colour, lineWidth: 20, lineCap: "round", lineJoin: "round" });
  context.stroke(new Path2D("M11 46L31 12L39 48L59 14"));
}

/**
 * @param {Painter} painter
 * @param {View} view
 */
export function drawSpots(painter, view) {
  for (const { item, look, square, beats } of view.spots) {
    const centre = centreOf(square);
    const fading = beats <= 1 ? 0.55 : 1;
    if (look === "paint") {
      const colour = PAINTS[square % PAINTS.length];
      const dab = painter.stampOf(colour, (context) => paintDab(context, colour), 0.7, 0.6);
      painter.stamp(dab, centre, { alpha: 0.3 * fading });
    } else if (look === "furrow") {
      for (const down of [-0.28, 0, 0.28])
        painter.box(beside(centre, 0, down), 0.9, 0.12, "#8a6a35", 0.7 * fading);
    } else {
      const { emoji = iconOf(view, item), width = 0.68, alpha = 1, tint } = LOOKS[look] ?? {};
      if (tint) painter.box(centre, 0.94, 0.94, tint, 0.16 * fading * alpha);
      painter.emoji(emoji, centre, width, { alpha: alpha * fading });
    }
  }
}
