/** The view that `view/` sends, and plain readings of it. No rule lives in the browser. */

/** @import {GameEvent} from "/static/types.js" */

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{width: number, height: number, ground: string, altitude: number[]}} Land */
/** @typedef {Spot & {name: string, kind: string, depth: string, noise: number, growth: number}} Warren */

/**
 * @typedef {Spot & {size: number, reserve: number, stance: "warren" | "moving" | "holding",
 *   warren: number | null, goal: Spot | null, earshot: number, watched: number, besieged: boolean,
 *   siege_range: number, scouting: number, cover: number, cover_left: number | null,
 *   route: Spot[], ticks_to_go: number | null, in_water: boolean, water_left: number | null,
 *   attunement: Record<string, number>, boons: string[], heirlooms: string[]}} Troop
 */

/**
 * @typedef {Spot & {number: number, kind: string, strength: number, odds: number, attack: string | null,
 *   sense: "hears" | "sees" | null, on_trail: boolean, mustering: boolean, gaze: number[], earshot: number,
 *   sector: number[] | null, target: Spot | null, next: Spot | null, reach: number[],
 *   intent: "searches" | "trails" | "lured" | "chases" | "musters" | "strikes" | "leaves" | null}} Hunter
 */

/**
 * @typedef {object} NextTick If the troop lets it pass.
 * @property {number} gain
 * @property {number} heard
 * @property {boolean} found
 * @property {{chance: "possible" | "expected", pack: number, odds: number} | null} fight
 * @property {boolean} is_quiet
 */

/** @typedef {{earlier: number, lived: boolean | null, got_further: boolean, words: string}} Twin */

/**
 * @typedef {object} Figures
 * @property {number} attack
 * @property {number} defence
 * @property {number} sweeper
 * @property {{sweepers: number, odds: number}[]} beats
 * @property {{now: number, starved: boolean, brood_every: number | null, next: number | null,
 *   next_in: number | null} | null} growth
 * @property {{gathered: number, needed: number} | null} muster
 * @property {number | null} estimate How many the hunters take the troop to be.
 * @property {number} head_start
 */

/**
 * @typedef {object} View
 * @property {"inheriting" | "night" | "dawn" | "fallen" | "outlasted"} phase
 * @property {number} night
 * @property {number} nights
 * @property {number} tick
 * @property {number} night_ticks
 * @property {boolean} commitment
 * @property {boolean} truce
 * @property {number} truce_ticks
 * @property {number} reinforce_every
 * @property {Land} land
 * @property {Warren[]} warrens
 * @property {Troop} troop
 * @property {Hunter[]} hunters
 * @property {(Spot & {goal: Spot, ticks_left: number}) | null} decoy
 * @property {Spot | null} rearguard
 * @property {(Spot & {fresh: number})[]} tracks
 * @property {number[] | null} belief
 * @property {{ours: number[], theirs: number[], packs: number[], never: number, previous: number[],
 *   dangers: number[], verdicts: string}} survey
 * @property {NextTick | null} next
 * @property {Figures} panel
 * @property {Record<string, {cost: number, objection: string | null}>} spends
 * @property {string[]} offers
 * @property {number} picks
 * @property {GameEvent[]} log
 * @property {Record<"gifts" | "spends" | "warrens" | "hunters" | "ground" | "basics" | "extras",
 *   Record<string, string>>} cards
 * @property {{family: string, leader: string, generation: number, frame: string}} names
 * @property {{sentence: string, twins: Twin[], last_move: {words: string, after: number} | null, dawns: number,
 *   heirlooms: number | null} | null} ending
 */

/** @type {Record<string, string>} */
const GROUNDS = { "^": "mountain", ".": "open", "=": "road", f: "forest", "~": "lake" };

/** @type {(one: Spot | null, other: Spot | null) => boolean} */
export const isSame = (one, other) => !!one && !!other && one.x === other.x && one.y === other.y;

/** @type {(land: Land, spot: Spot) => number} */
export const indexOf = (land, { x, y }) => y * land.width + x;

/** @type {(land: Land, index: number) => Spot} */
export const spotOf = (land, index) => ({ x: index % land.width, y: Math.floor(index / land.width) });

/** @type {(land: Land, spot: Spot) => boolean} */
export const isOnMap = (land, { x, y }) => x >= 0 && y >= 0 && x < land.width && y < land.height;

/** @type {(land: Land, spot: Spot) => string | null} */
export const groundAt = (land, spot) =>
  isOnMap(land, spot) ? GROUNDS[land.ground[indexOf(land, spot)]] : null;

/** @type {(view: View) => boolean} */
export const isExposed = (view) =>
  view.troop.watched > 0 || view.hunters.some((hunter) => hunter.sense === "sees");

/** @type {(view: View) => boolean} */
export const isCommitted = (view) => view.commitment && view.troop.stance === "moving";

/** @type {(view: View, spot: Spot) => number} From 0, no way there, to 4. 1 is safer. */
export const verdictAt = ({ survey, land }, spot) => Number(survey.verdicts[indexOf(land, spot)]);

/** @type {(view: View, spot: Spot) => boolean} Whether it is safer, while the troop has cause to look. */
export const isRecommended = (view, spot) =>
  verdictAt(view, spot) === 1 && view.troop.stance !== "moving" && view.next?.is_quiet === false;

/**
 * The hunters that can be attacked, weakest first.
 * @param {View} view
 */
export function inReach(view) {
  return view.hunters.filter((hunter) => hunter.attack).sort((one, other) => one.strength - other.strength);
}

/**
 * The troop's route to a spot, from its own cell. Empty if there is none.
 * @param {View} view
 * @param {Spot} goal
 */
export function routeTo({ land, survey, troop }, goal) {
  const route = [];
  for (let index = indexOf(land, goal); index >= 0; index = survey.previous[index]) {
    route.unshift(spotOf(land, index));
    if (index === indexOf(land, troop)) return route;
  }
  return [];
}

/**
 * Odds are never rounded to a certainty that they are not.
 * @param {number} odds
 */
export function percent(odds) {
  return `${odds > 0 && odds < 1 ? Math.max(1, Math.min(99, Math.round(odds * 100))) : odds * 100}%`;
}
