/** A run's frames, fetched a reel at a time so that a long run opens at once. */

import { call } from "./api.js";

/** @import {GameEvent} from "./types.js" */
/**
 * @typedef {object} Still
 * @property {unknown} view
 * @property {GameEvent[]} events
 * @property {number} [t] In a real-time run, its game time.
 * @property {boolean} [waits] In a real-time run, whether the clock stands still after it.
 */

const REEL = 20;
const KEPT_REELS = 40;

export class Film {
  /** @type {Map<number, Promise<Still[]>>} */
  #reels = new Map();

  /**
   * @param {string} runId
   * @param {{length: number, marks: {frame: number, type: string, text: string}[], duration?: number}} index
   */
  constructor(runId, { length, marks, duration }) {
    this.runId = runId;
    this.last = length - 1;
    this.marks = marks;
    this.duration = duration;
  }

  /** @param {number} frame */
  async still(frame) {
    const number = Math.floor(frame / REEL);
    const reel = await this.#reel(number);
    if ((number + 1) * REEL <= this.last) this.#reel(number + 1);
    return reel[frame % REEL];
  }

  /** @param {number} number */
  #reel(number) {
    const reel =
      this.#reels.get(number) ?? call(`runs/${this.runId}/frames?start=${number * REEL}&count=${REEL}`);
    reel.catch(() => this.#reels.delete(number));
    this.#reels.delete(number);
    this.#reels.set(number, reel);
    for (const stale of [...this.#reels.keys()].slice(0, -KEPT_REELS)) this.#reels.delete(stale);
    return reel;
  }
}
