/** What each hunter is about to do: an arrow where that is plain, and else a dot on each square that it could reach. */

import { isSame, spotOf } from "../view.js";
import { inks } from "./colours.js";

/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/**
 * @param {Painter} painter
 * @param {Spot} from
 * @param {Spot} to
 */
function arrow(painter, from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(spot: Spot, turn: number, length: number) => Spot} */
  const off = ({ x, y }, turn, length) => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  return painter.through(
    [off(to, 2.6, 0.26), to, off(to, -2.6, 0.26)],
    painter.through([off(from, 0, 0.38), to]),
  );
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Hunter} hunter
 * @param {number} alpha They fade in as the hunter comes to rest.
 */
export function drawIntent(painter, { land, troop }, hunter, alpha) {
  for (const index of hunter.reach)
    painter.paint(painter.circle(spotOf(land, index), 0.075), { fill: inks.blood, alpha: 0.75 * alpha });
  if (!hunter.next) return;
  const isStriking = hunter.intent === "strikes";
  const stroke = hunter.intent === "leaves" ? inks.muted : inks.blood;
  const end = isSame(hunter.next, hunter) ? isStriking && !isSame(hunter, troop) && troop : hunter.next;
  if (end) painter.paint(arrow(painter, hunter, end), { stroke, width: isStriking ? 3.5 : 2, alpha });
}
