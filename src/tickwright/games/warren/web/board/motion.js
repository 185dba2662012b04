/** The moments between two views: where things are drawn on the way, and what flashes. */

import { isSame, routeTo } from "../view.js";
import { inks } from "./colours.js";

/** @import {ColourName, GameEvent} from "/static/types.js" */
/** @import {Hunter, Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/** @type {Record<string, [ink: ColourName, radius: number, word?: string]>} */
const SIGNS = {
  attack: ["ink", 2.2, "killed"],
  defence: ["ink", 3, "held"],
  fall: ["blood", 5],
  rearguard_fight: ["ink", 2, "fight"],
  decoy_caught: ["blood", 1.6, "caught"],
  located: ["blood", 3, "found"],
  arrival: ["blood", 1.6, "new hunter"],
  return: ["blood", 1.6, "new hunter"],
  shelter: ["moss", 1.2],
  growth: ["moss", 1.4],
  dig: ["moss", 1.6],
  scout: ["gold", 8],
};
// Further than this in one tick is a new hunter under an old number, not a walk.
const LONGEST_WALK = 8;

/**
 * How far an animation has come, from 0 to 1. One that began after now has met a clock that was set back,
 * and is over.
 * @type {(now: number, began: number, ms: number) => number}
 */
export const progress = (now, began, ms) => (began <= now && now < began + ms ? (now - began) / ms : 1);

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/**
 * @param {Spot[]} path
 * @param {number} share
 */
function along(path, share) {
  const reached = share * (path.length - 1);
  const from = path[Math.floor(reached)];
  const to = path[Math.ceil(reached)];
  return { x: mix(from.x, to.x, reached % 1), y: mix(from.y, to.y, reached % 1) };
}

/**
 * Hunters who share a cell stand a little apart.
 * @param {View} view
 * @param {Hunter} hunter
 */
function standing(view, hunter) {
  const pack = view.hunters.filter((other) => isSame(other, hunter));
  const angle = (2 * Math.PI * pack.indexOf(hunter)) / pack.length + 0.8;
  const gap = pack.length > 1 ? 0.24 : 0;
  return { x: hunter.x + gap * Math.cos(angle), y: hunter.y + gap * Math.sin(angle) };
}

/**
 * @param {View} before
 * @param {View} view
 * @param {number} share How far the change has come, from 0 to 1.
 */
export function poseBetween(before, view, share) {
  const planned = before.troop.route.findIndex((spot) => isSame(spot, view.troop));
  const route =
    planned < 0 ? routeTo(before, view.troop) : [before.troop, ...before.troop.route.slice(0, planned + 1)];
  const walked = route.length ? route : [view.troop];
  const passed = walked[Math.floor(share * (walked.length - 1))];
  const earshot = mix(before.troop.earshot, view.troop.earshot, share);
  return {
    hour: mix(before.tick, view.tick, share) / view.night_ticks,
    troop: { ...along(walked, share), earshot, passed },
    decoy: view.decoy && along([before.decoy ?? before.troop, view.decoy], share),
    hunters: view.hunters.map((hunter) => {
      const was = before.hunters.find(({ number }) => number === hunter.number);
      const hasWalked = was && Math.abs(was.x - hunter.x) + Math.abs(was.y - hunter.y) <= LONGEST_WALK;
      return along([...(hasWalked ? [standing(before, was)] : []), standing(view, hunter)], share);
    }),
  };
}

/** @param {GameEvent} event */
export const hasSign = (event) => event.type in SIGNS;

/**
 * A ring that spreads from where something happened.
 * @param {Painter} painter
 * @param {GameEvent} event
 * @param {number} age From 0 to 1.
 */
export function drawSign(painter, event, age) {
  const [ink, radius, word] = SIGNS[event.type];
  const colour = inks[ink];
  const spot = { x: event.x, y: event.y };
  const reach = 0.4 + radius * (1 - (1 - age) ** 3);
  painter.paint(painter.circle(spot, reach), { stroke: colour, alpha: 1 - age, width: 1 + 3 * (1 - age) });
  const [x, y] = painter.at(spot);
  if (word && painter.shows(spot))
    painter.write(word, [x, y - painter.cell * (0.7 + age * 0.6)], { colour, alpha: 1 - age ** 3 });
}
