/** Words on the map. Each takes the nearest free place, the most needed first; one with no room is left out. */

import { indexOf, isExposed, isRecommended, isSame, percent } from "../view.js";
import { inks } from "./colours.js";
import { radiusOf } from "./crowd.js";
import { bedOf } from "./troop-figure.js";

/** @import {Spot, View} from "../view.js" */
/** @import {poseBetween} from "./motion.js" */
/** @import {Painter} from "./painter.js" */
/** @typedef {{x: number, y: number, halfWidth: number, halfHeight: number}} Box */
/** @typedef {{text: string, spot: Spot, colour: string, side: -1 | 1, scale?: number}} Label -1 prefers above. */

const FIGURE_RADIUS = 0.47;
/** @type {Record<string, string>} */
const INTENT_WORDS = { strikes: "strikes!", chases: "chases", trails: "on trail", lured: "lured" };

/**
 * @param {View} view
 * @param {ReturnType<typeof poseBetween>} pose
 * @param {boolean} hasCaptions Whether to name things, as on a newcomer's first map.
 * @returns {Generator<Label>}
 */
function* wanted(view, pose, hasCaptions) {
  const { troop, belief, warrens } = view;
  const exposed = isExposed(view);
  const unseen = troop.cover ? " in cover" : " hidden";
  const hiding = troop.stance === "holding" ? (exposed ? " exposed" : unseen) : "";
  const colour = hiding && exposed ? inks.blood : inks.moss;
  const size = `${hasCaptions ? "YOU " : ""}${troop.size}${hiding}`;
  if (view.phase !== "fallen") yield { text: size, spot: pose.troop, colour, side: -1, scale: 1.25 };
  if (view.phase !== "night") return;
  // Of hunters who share a cell, one speaks for all.
  const hunters = view.hunters
    .map((hunter, index) => ({ hunter, spot: pose.hunters[index] }))
    .filter(({ hunter }) => view.hunters.find((other) => isSame(other, hunter)) === hunter);
  for (const { hunter, spot } of hunters) {
    const pack = view.hunters.filter((other) => isSame(other, hunter)).length;
    if (hunter.attack) yield { text: percent(hunter.odds), spot, colour: inks.ink, side: -1 };
    if (pack > 1) yield { text: `×${pack}`, spot, colour: inks.blood, side: 1 };
  }
  for (const spot of warrens) {
    if (isRecommended(view, spot)) yield { text: "safer", spot, colour: inks.moss, side: -1 };
  }
  if (troop.in_water && troop.water_left !== null) {
    const colour = troop.water_left ? inks.water : inks.blood;
    yield { text: `water ${troop.water_left}`, spot: pose.troop, colour, side: 1 };
  }
  if (troop.watched)
    yield { text: `watched ${troop.watched}`, spot: pose.troop, colour: inks.blood, side: 1 };
  for (const { hunter, spot } of hunters) {
    const doing = INTENT_WORDS[hunter.intent ?? ""] ?? (hunter.mustering ? "muster" : hunter.sense);
    if (doing || hasCaptions)
      yield { text: doing ?? "hunter", spot, colour: inks.blood, side: 1, scale: 0.9 };
  }
  if (view.decoy && pose.decoy)
    yield { text: `decoy ${view.decoy.ticks_left}`, spot: pose.decoy, colour: inks.moss, side: 1 };
  if (view.rearguard) yield { text: "rearguard", spot: view.rearguard, colour: inks.moss, side: 1 };
  for (const [number, spot] of warrens.entries()) {
    const mass = belief?.[indexOf(view.land, spot)] ?? 0;
    if (hasCaptions && number !== troop.warren)
      yield { text: `${spot.kind} warren`, spot, colour: inks.muted, side: -1 };
    if (mass >= 0.01 && !hasCaptions) yield { text: percent(mass), spot, colour: inks.gold, side: 1 };
  }
  if (troop.reserve && troop.stance !== "moving")
    yield {
      text: `${troop.reserve} asleep`,
      spot: bedOf(view, pose.troop),
      colour: inks.muted,
      side: 1,
      scale: 0.9,
    };
}

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < one.halfWidth + other.halfWidth &&
  Math.abs(one.y - other.y) < one.halfHeight + other.halfHeight;

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {ReturnType<typeof poseBetween>} pose
 * @param {boolean} hasCaptions
 */
export function drawLabels(painter, view, pose, hasCaptions) {
  /** @type {(spot: Spot) => number} */
  const radiusAt = (spot) =>
    Math.max(FIGURE_RADIUS, spot === pose.troop ? radiusOf(view.troop.size) : 0) * painter.cell;
  const taken = [pose.troop, ...pose.hunters, ...view.warrens].map((spot) => {
    const [x, y] = painter.at(spot);
    return { x, y, halfWidth: radiusAt(spot), halfHeight: radiusAt(spot) };
  });
  for (const { text, spot, colour, side, scale = 1 } of wanted(view, pose, hasCaptions)) {
    if (!painter.shows(spot)) continue;
    const radius = radiusAt(spot);
    const { halfWidth, halfHeight } = painter.measure(text, scale);
    const [x, y] = painter.at(spot);
    const places = [
      [0, side],
      [0, -side],
      [-side, 0],
      [side, 0],
      [1, side],
      [-1, side],
      [0, 1.5 * side],
      [0, -1.5 * side],
    ].map(([across, down]) => ({
      x: Math.max(halfWidth, Math.min(x + across * (radius + halfWidth + 2), painter.width - halfWidth)),
      y: Math.max(halfHeight, Math.min(y + down * (radius + halfHeight + 2), painter.height - halfHeight)),
      halfWidth,
      halfHeight,
    }));
    const place = places.find((box) => !taken.some((other) => overlap(box, other)));
    if (!place) continue;
    taken.push(place);
    painter.write(text, [place.x, place.y], { colour, scale });
  }
}
