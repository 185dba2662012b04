/** Figures as people read them, and what the Lab's server sends. */

/** @typedef {{at: number[], share: number[], low: number[], high: number[]}} Curve */
/** @typedef {{before: number, after: number, delta: number, low: number, high: number, word: string}} Effect */
/** @typedef {{bot: string, score: string, metrics: Record<string, string>, first_dials: string[]}} Bench */

/**
 * @typedef {object} Preview Each pair is the preset's, then the variant's.
 * @property {number} games
 * @property {number} of
 * @property {number[]} marks
 * @property {Curve[]} curves
 * @property {Record<string, number>[]} outcomes
 * @property {Record<string, Effect>} effects
 * @property {string} typical_seed
 */

/** @type {Intl.NumberFormatOptions} */
const DIGITS = { maximumSignificantDigits: 3, maximumFractionDigits: 0, roundingPriority: "morePrecision" };

export const figure = new Intl.NumberFormat("en", DIGITS).format;
export const signed = new Intl.NumberFormat("en", { ...DIGITS, signDisplay: "exceptZero" }).format;

/** @param {number} share */
export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);
