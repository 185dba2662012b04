/** Whether a palette can be read, and its meanings told apart. */

import * as culori from "../vendor/culori.js";
import { COLOURS } from "./current.js";

/** @import {ColourName, Palette} from "./current.js" */
/** @typedef {{pair: [ColourName, ColourName], words: string}} Warning */

/** WCAG 2's level AA for text. */
export const LEAST_CONTRAST = 4.5;
/** In CIEDE2000. About 2 can be seen side by side; small marks far apart need much more. */
const LEAST_DIFFERENCE = 10;

/** @type {ColourName[]} */
const GROUNDS = ["page", "raised"];
/** @type {ColourName[]} */
const MEANINGS = ["moss", "blood", "gold"];
/** @type {ColourName[]} */
const WRITTEN = ["ink", "muted", ...MEANINGS];

const FILTERS = {
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
const BLINDNESSES = /** @type {(keyof typeof FILTERS)[]} */ (Object.keys(FILTERS));
const ciede2000 = culori.differenceCiede2000();
const listed = new Intl.ListFormat("en-GB");

/** Rounded down, so that a figure that fails never reads as the limit itself. */
const figure = (/** @type {number} */ value) => (Math.floor(value * 10) / 10).toFixed(1);

/**
 * Machado's matrices describe linear light, but culori applies them to whatever is labelled "rgb".
 * @param {string} colour
 * @param {keyof typeof FILTERS} blindness
 */
function seenWith(colour, blindness) {
  const linear = FILTERS[blindness]({ ...culori.lrgb(colour), mode: "rgb" });
  return culori.clampRgb({ ...linear, mode: "lrgb" });
}

/**
 * @param {Palette} palette
 * @param {[ColourName, ColourName]} pair
 * @returns {Warning[]}
 */
function faintness(palette, pair) {
  const [text, ground] = pair;
  const ratio = culori.wcagContrast(palette[text], palette[ground]);
  if (ratio >= LEAST_CONTRAST) return [];
  const fault = `${COLOURS[text]} on ${COLOURS[ground]} is hard to read`;
  return [{ pair, words: `${fault}: contrast ${figure(ratio)}:1, below ${LEAST_CONTRAST}:1.` }];
}

/**
 * @param {Palette} palette
 * @param {[ColourName, ColourName]} pair
 * @returns {Warning[]}
 */
function merging(palette, pair) {
  const [one, other] = pair.map((name) => palette[name]);
  const plain = { who: "any eyesight", gap: ciede2000(one, other) };
  const simulated = BLINDNESSES.map((who) => ({
    who,
    gap: ciede2000(seenWith(one, who), seenWith(other, who)),
  }));
  const merged = (plain.gap < LEAST_DIFFERENCE ? [plain] : simulated).filter(
    ({ gap }) => gap < LEAST_DIFFERENCE,
  );
  if (!merged.length) return [];
  const fault = `${COLOURS[pair[0]]} and ${COLOURS[pair[1]]} look alike with ${listed.format(merged.map(({ who }) => who))}`;
  const gaps = listed.format(merged.map(({ gap }) => figure(gap)));
  return [{ pair, words: `${fault}: difference ${gaps}, below ${LEAST_DIFFERENCE}.` }];
}

/** @param {Palette} palette */
export function warningsFor(palette) {
  return [
    ...WRITTEN.flatMap((text) => GROUNDS.flatMap((ground) => faintness(palette, [text, ground]))),
    ...MEANINGS.flatMap((one, at) =>
      MEANINGS.slice(at + 1).flatMap((other) => merging(palette, [one, other])),
    ),
  ];
}
