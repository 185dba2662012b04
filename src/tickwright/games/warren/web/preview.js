/** What a square is, and what choosing it would do: the chip's words. */

import { capital, counted } from "/static/kit.js";
import { groundAt, indexOf, inReach, isCommitted, isSame, percent, verdictAt } from "./view.js";

/** @import {Hunter, Spot, View} from "./view.js" */

/**
 * @typedef {object} Preview
 * @property {string} title
 * @property {string} detail
 * @property {string} [race] Our arrival time and theirs, or a fight's two sides.
 * @property {string} [reason] What the verdict rests on.
 * @property {string} [verdict]
 * @property {"moss" | "ink" | "blood"} tone
 * @property {string | null} action
 * @property {string} [verb] The action, on a button.
 */

/** @type {[string, Preview["tone"]][]} */
const VERDICTS = [
  ["no way there", "ink"],
  ["safer", "moss"],
  ["about as safe", "ink"],
  ["risky", "blood"],
  ["they get there first", "blood"],
];
const GOOD_ODDS = 0.9;

/**
 * @param {View} view
 * @param {Hunter} hunter
 * @returns {Preview}
 */
export function previewHunter(view, hunter) {
  const pack = view.hunters.filter((other) => isSame(other, hunter)).length;
  return {
    title: capital(hunter.kind) + (pack > 1 ? `, with ${pack - 1} more` : ""),
    detail: view.cards.hunters[hunter.kind],
    race: `Our attack ${view.panel.attack}, its strength ${hunter.strength}`,
    verdict: hunter.attack
      ? `${percent(hunter.odds)} to win`
      : `out of reach (${percent(hunter.odds)} to win)`,
    tone: hunter.odds >= GOOD_ODDS ? "moss" : "blood",
    action: hunter.attack,
    verb: "Attack",
  };
}

/**
 * What a forest square would give now, under rules that have cover.
 * @param {View} view
 * @param {Spot} spot
 */
function coverNote({ troop, hunters, land }, spot) {
  if (troop.cover_left === null) return "";
  if (troop.cover_left === 0) return " Cover is used up until we reach a warren.";
  const isLyingHere = troop.cover > 0 && isSame(spot, troop);
  if (!isLyingHere && hunters.some(({ gaze }) => gaze.includes(indexOf(land, spot))))
    return " A hunter sees this square now.";
  return ` We have ${counted(troop.cover_left, "tick")} of it.`;
}

/**
 * @param {View} view
 * @param {number} index
 */
function reasonFor({ survey }, index) {
  const [danger, spare] = [survey.dangers[index], survey.packs[index] - survey.ours[index]];
  if (danger >= 0 && survey.ours[danger] <= 1) return "They can catch us at once.";
  if (danger >= 0 && danger !== index)
    return `They could cut us off at the cross, ${counted(survey.ours[danger], "tick")} in.`;
  if (danger >= 0 || spare <= 0) return "The way is clear, but they could attack as we arrive.";
  if (survey.packs[index] >= survey.never)
    return "The way is clear, and these hunters could not attack us there.";
  return `The way is clear. They could attack there ${counted(spare, "tick")} after we arrive.`;
}

/**
 * @param {View} view
 * @param {Spot} spot
 * @returns {Preview}
 */
export function previewSquare(view, spot) {
  const warren = view.warrens.find((found) => isSame(found, spot));
  // A hunter out of reach does not hide the warren that it stands on.
  const hunter = [...inReach(view), ...(warren ? [] : view.hunters)].find((found) => isSame(found, spot));
  if (hunter) return previewHunter(view, hunter);

  const { survey, troop, land, cards } = view;
  const index = indexOf(land, spot);
  const ground = groundAt(land, spot) ?? "mountain";
  const title = warren
    ? `${warren.name}, ${warren.depth}`
    : ground === "open"
      ? "Open ground"
      : capital(ground);
  const cover = ground === "forest" ? coverNote(view, spot) : "";
  const water = ground === "lake" && troop.water_left ? ` We have ${troop.water_left} left.` : "";
  const detail = warren
    ? `${cards.warrens[warren.kind]} In all: +${warren.growth} a tick, noise ×${warren.noise}.`
    : cards.ground[ground] + cover + water;
  const code = verdictAt(view, spot);
  const [verdict, tone] = VERDICTS[code];
  if (code === 0) return { title, detail, verdict, tone, action: null };
  const theirs =
    survey.theirs[index] >= survey.never ? "out of their reach" : `a hunter needs ${survey.theirs[index]}`;
  if (isSame(spot, troop)) {
    const action = troop.stance === "moving" ? "hold" : null;
    return { title, detail, race: `We are here, ${theirs}`, tone: "ink", action, verb: "Hold" };
  }
  if (isCommitted(view)) {
    const action = isSame(spot, troop.goal) ? "continue" : null;
    return {
      title,
      detail,
      verdict: action ? "our goal" : "no turning back",
      tone: "ink",
      action,
      verb: "Run on",
    };
  }
  const race = `We need ${counted(survey.ours[index], "tick")}`;
  const action = isSame(spot, troop.goal) ? "continue" : `go ${spot.x} ${spot.y}`;
  return {
    title,
    detail,
    race,
    reason: reasonFor(view, index),
    verdict,
    tone,
    action,
    verb: warren ? "Run" : "Go",
  };
}
