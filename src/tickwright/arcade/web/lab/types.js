/** What the Lab's server sends. */

/** @import {Curve} from "../shell/survival.js" */
/** @typedef {{before: number, after: number, delta: number, low: number, high: number, word: string, spoken: string}} Effect */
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

export {};
