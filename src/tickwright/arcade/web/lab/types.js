/** What the Lab's server sends. */

/** @import {Curve} from "../shell/survival.js" */
/** @import {Changes} from "./dials.js" */
/** @typedef {{before: number, after: number, delta: number, low: number, high: number, word: string, spoken: string}} Effect */
/** @typedef {{bot: string, score: string, metrics: Record<string, string>, first_dials: string[], targets: number, preset_folder: string}} Bench */

/**
 * @typedef {object} Preview Each pair is the preset's, then the variant's.
 * @property {number} games
 * @property {number} of
 * @property {number[]} marks
 * @property {Curve[]} curves
 * @property {Record<string, number>[]} outcomes
 * @property {Record<string, Effect>} effects
 * @property {string} typical_seed
 * @property {string} try The variant's id in the list of tries.
 */

/**
 * @typedef {object} Try
 * @property {string} id
 * @property {number} time
 * @property {string} preset
 * @property {Changes} dials
 * @property {Changes} was The preset's values of the same dials.
 * @property {boolean} is_current Whether the game's code and the preset are as they were.
 * @property {{preview?: {bot: string, games: number, effects: Record<string, Effect>}, curve?: string, targets?: string, audit?: string}} briefs
 */

/**
 * @typedef {object} StudyStatus
 * @property {"idle" | "working" | "done" | "failed" | "cancelled"} state
 * @property {"curve" | "targets" | "audit"} kind
 * @property {string} game
 * @property {string} try
 * @property {string} step
 * @property {number | null} share
 * @property {number} seconds
 * @property {string} [error]
 */

/** @typedef {{mean: number, low: number | null, high: number | null}} Estimate */
/** @typedef {{dial: string, bot: string, seeds: number, values: (number | boolean)[], metrics: Record<string, {points: Estimate[], marks: number[]}>}} DialCurve */
/** @typedef {{name: string, wanted: string, value: string, interval: string, sample: string, word: string, ok: boolean, blamed: string}} Verdict */
/** @typedef {{brief: string, seeds: string, held_out: boolean, cut: number, all_seeing: string[], verdicts: Verdict[]}} Judgement */
/** @typedef {{heading: string, subjects: string[], text: string, replay: string | null}} Finding */
/** @typedef {{heading: string, tried: string, not_tried: string}} Check */
/** @typedef {{brief: string, runs: number, seconds: number, scale: string, findings: Finding[], accepted: number, checks: Check[], notes: string[]}} Audit */
/** @typedef {{game: string, preset: string, bot: string, dials: Changes}} Order */

export {};
