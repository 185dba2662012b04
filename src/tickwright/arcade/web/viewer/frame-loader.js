/** A run's frames, fetched a reel at a time so that a long run opens at once. */

import { call } from "../shell/api.js";

/** @import {GameEvent} from "../types.js" */
/**
 * @typedef {object} Still
 * @property {unknown} view
 * @property {GameEvent[]} events
 * @property {number} t Its game time in ms, which is 0 in a turn-based run.
 * @property {number} input How many inputs the run has had.
 * @property {boolean} waits Whether the clock stands still after it.
 */

const REEL = 20;
const KEPT_REELS = 40;
const BUSY_WAITS_MS = [1000, 2000, 4000, 8000, 15_000];
/** The page's own stands still while a video is made. */
const realTimeout = setTimeout.bind(window);

/**
 * Read, and wait out a server that says it is busy.
 * @param {string} path
 */
export async function patiently(path) {
  for (const wait of BUSY_WAITS_MS) {
    try {
      return await call(path);
    } catch (problem) {
      const { status } = /** @type {{status?: number}} */ (problem);
      if (status !== 429 && status !== 503) throw problem;
      await new Promise((resolve) => realTimeout(resolve, wait));
    }
  }
  return call(path);
}

export class FrameLoader {
  /** @type {Map<number, Promise<Still[]>>} */
  #reels = new Map();

  /**
   * @param {string} runId
   * @param {{length: number, marks: {frame: number, type: string, text: string}[], duration?: number}} index
   * @param {boolean} isRealtime
   */
  constructor(runId, { length, marks, duration }, isRealtime) {
    this.isRealtime = isRealtime;
    this.runId = runId;
    this.last = length - 1;
    this.marks = marks;
    this.duration = duration;
  }

  /**
   * @param {number} frame
   * @returns {Promise<Still>}
   */
  async still(frame) {
    const number = Math.floor(frame / REEL);
    const reel = await this.#reel(number);
    if ((number + 1) * REEL <= this.last) this.#reel(number + 1);
    const still = reel[frame % REEL];
    return this.duration === undefined ? { ...still, t: 0, input: frame, waits: true } : still;
  }

  /** @param {number} number */
  #reel(number) {
    const reel =
      this.#reels.get(number) ?? patiently(`runs/${this.runId}/frames?start=${number * REEL}&count=${REEL}`);
    reel.catch(() => this.#reels.delete(number));
    this.#reels.delete(number);
    this.#reels.set(number, reel);
    for (const stale of [...this.#reels.keys()].slice(0, -KEPT_REELS)) this.#reels.delete(stale);
    return reel;
  }
}
