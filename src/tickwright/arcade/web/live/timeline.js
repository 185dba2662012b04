/** The client's own game clock, and the streamed future that it plays. */

/** @import {GameEvent} from "../types.js" */
/** @typedef {{t: number, events: GameEvent[], view: unknown}} StreamFrame */
/** @typedef {{after: number, frames: StreamFrame[], until: number, stops: boolean}} Stream */

/** A page that hangs for longer than this loses the time, so that no burst of frames follows. */
const LONGEST_STEP_MS = 250;

export class Timeline {
  isRunning = false;
  /** The end of the stream. The clock waits there for more. */
  until = 0;
  /** Whether the game stops at `until`. Its last frame is shown only once the server confirms it. */
  stops = false;
  /** The stamp of the first unanswered press. Later frames were foretold without it, and are held back. */
  holdAfter = Infinity;
  /** @type {StreamFrame[]} */
  #frames = [];
  #time = 0;
  #since = 0;
  #latest = 0;

  /** It never passes a frame that is about to be shown, so a press is stamped with what was on the screen. */
  now() {
    const next = this.#frames[0]?.t ?? Infinity;
    const beforeNext = next > this.holdAfter ? Infinity : next - 1;
    this.#latest = Math.max(this.#latest, Math.min(Math.floor(this.#reading()), beforeNext));
    return this.#latest;
  }

  /** Whether the clock has run out of stream. */
  isSpent() {
    return this.#reading() >= this.#limit();
  }

  /** Move the clock on, and give up the frames whose time has come. */
  advance() {
    this.#time = this.#reading();
    this.#since = performance.now();
    return this.takeUpTo(Math.min(this.#time, this.holdAfter));
  }

  /** @param {number} t */
  takeUpTo(t) {
    return this.#frames.splice(0, this.#frames.findLastIndex((frame) => frame.t <= t) + 1);
  }

  /** @param {Stream} stream */
  extend({ after, frames, until, stops }) {
    // Time spent waiting at the old end is lost, not jumped over.
    this.#time = this.#reading();
    this.#since = performance.now();
    this.#frames = [...this.#frames.filter((frame) => frame.t <= after), ...frames];
    this.until = until;
    this.stops = stops;
  }

  /** Drop what was foretold before a press, an ending included. */
  forget() {
    this.until = this.#limit();
    this.stops = false;
    this.#frames = [];
  }

  start() {
    this.#since = performance.now();
    this.isRunning = true;
  }

  stop() {
    this.#time = this.now();
    this.isRunning = false;
  }

  /** @param {number} t Stop there, with no future. */
  standAt(t) {
    this.isRunning = this.stops = false;
    this.#time = this.#latest = this.until = t;
    this.#frames = [];
  }

  /** @param {number} ms How far this clock has got ahead of the server's. */
  holdBack(ms) {
    this.#time -= ms;
  }

  #limit() {
    return this.stops ? this.until - 1 : this.until;
  }

  #reading() {
    const passed = this.isRunning ? performance.now() - this.#since : 0;
    const step = Math.max(0, Math.min(passed, LONGEST_STEP_MS));
    return Math.min(this.#time + step, this.#limit());
  }
}
