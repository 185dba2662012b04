/** An action as the screen would put it, for a replay's turning points. */

import { isSame } from "./view.js";

/** @import {Spot, View} from "./view.js" */

/**
 * @param {string} action
 * @param {View} view
 * @returns {Spot | undefined}
 */
export function targetOf(action, view) {
  const [, x, y] = /^go (\d+) (\d+)$/.exec(action) ?? [];
  return x ? { x: Number(x), y: Number(y) } : view.hunters.find((hunter) => hunter.attack === action);
}

/**
 * @param {string} action
 * @param {View} view
 */
export function wordsFor(action, view) {
  const hunter = view.hunters.find((each) => each.attack === action);
  if (hunter) return `attack the ${hunter.kind} of strength ${hunter.strength}`;
  const spot = targetOf(action, view);
  if (!spot) return action;
  const warren = view.warrens.find((each) => isSame(each, spot));
  if (warren) return `run for ${warren.name}`;
  const [east, south] = [spot.x - view.troop.x, spot.y - view.troop.y];
  const ways = [
    south && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`,
    east && `${Math.abs(east)} ${east > 0 ? "east" : "west"}`,
  ];
  return `go ${ways.filter(Boolean).join(" and ")}`;
}
