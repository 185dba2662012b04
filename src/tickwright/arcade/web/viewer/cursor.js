/** The player's cursor, drawn over the replay in step with its frames. */

import { el, prefersCalm, svg } from "../shell/dom.js";
import { OFF_BOARD, PRESSED, pixelOf, unpack } from "./cursor-track.js";

/** @import {Screen} from "../types.js" */
/** @import {Playhead} from "./playhead.js" */
/** @typedef {{t: number, input: number}} Moment Its time is in ms. */

const RIPPLE_MS = 450;
/** A board may still be sliding into place for this long after a frame. */
const SETTLE_MS = 700;
const ARROW = "M1 1v17l4.6-4.2 3 6.7 3-1.4-3-6.6H15z";

/** @type {(a: Moment, b: Moment) => number} */
const compare = (a, b) => a.t - b.t || a.input - b.input;

export class Cursor {
  element = el(
    "div",
    { class: "replay-cursor", "aria-hidden": "true", hidden: true },
    svg("svg", { viewBox: "0 0 17 22" }, svg("path", { d: ARROW })),
  );
  isOn = true;
  /** The sample on the screen, and the first of this frame's. */
  #at = -1;
  #first = 0;
  /** @type {number[]} When each of this frame's samples is due. */
  #dues = [];
  #request = 0;
  #settledAt = 0;

  /**
   * @param {string[]} parts
   * @param {number} msAUnit Of game time.
   * @param {Screen} screen
   * @param {HTMLElement} main
   * @param {Playhead} playhead
   */
  constructor(parts, msAUnit, screen, main, playhead) {
    this.samples = parts.flatMap(unpack);
    for (const sample of this.samples) sample.t *= msAUnit;
    this.samples.sort(compare);
    this.screen = screen;
    this.main = main;
    this.playhead = playhead;
    document.body.append(this.element);
    for (const type of ["resize", "scroll", "wheel", "pointerup", "keyup"])
      addEventListener(type, () => this.wake(), { capture: true, passive: true });
  }

  /**
   * @param {Moment} moment This frame's.
   * @param {Moment | null} next The next one's.
   * @param {boolean} isTimed Whether game time runs with real time during this frame.
   * @param {boolean} isStep Whether it was played into. A press just before it is then still shown.
   * @returns {number} How long the frame must stay for the cursor to finish moving.
   */
  enter(moment, next, isTimed, isStep) {
    this.#first = this.#firstFrom(moment);
    if (isStep) this.#passTo(this.#first - 1);
    this.#at = this.#first - 1;
    let played = 0;
    const own = this.samples.slice(this.#first, next ? this.#firstFrom(next) : undefined);
    this.#dues = own.map(({ t, gap }) => {
      played += gap;
      return isTimed ? t - moment.t : played;
    });
    this.wake();
    return this.isOn && !isTimed ? played : 0;
  }

  wake() {
    this.#settledAt = performance.now() + SETTLE_MS;
    if (this.samples.length) this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const elapsed = this.playhead.elapsed();
    if (elapsed > 0) this.#passTo(this.#first + this.#dues.findLastIndex((due) => due <= elapsed));
    const sample = this.samples[this.#at];
    const point = this.isOn && sample ? pixelOf(sample, this.screen, this.main) : null;
    this.element.hidden = !point;
    if (point) {
      this.element.style.translate = `${point.x}px ${point.y}px`;
      this.element.classList.toggle("pressed", Boolean(sample.flags & PRESSED));
      this.element.classList.toggle("off-board", Boolean(sample.flags & OFF_BOARD));
    }
    const isMoving = this.isOn && (this.playhead.isPlaying || performance.now() < this.#settledAt);
    this.#request = isMoving ? requestAnimationFrame(() => this.#draw()) : 0;
  }

  /** @param {number} index A press on the way leaves a ripple, since it may last less than a screen's frame. */
  #passTo(index) {
    const isPressed = (/** @type {number} */ at) => this.samples[at]?.flags & PRESSED;
    let press = index;
    while (press > this.#at && !(isPressed(press) && !isPressed(press - 1))) press--;
    const point = this.isOn && press > this.#at && pixelOf(this.samples[press], this.screen, this.main);
    this.#at = index;
    if (!point) return;
    const ripple = el("div", { class: "replay-press" });
    ripple.style.translate = `${point.x}px ${point.y}px`;
    document.body.append(ripple);
    if (!prefersCalm()) ripple.animate({ opacity: [1, 0], width: ["12px", "52px"] }, RIPPLE_MS);
    setTimeout(() => ripple.remove(), RIPPLE_MS - 30);
  }

  /** @param {Moment} moment */
  #firstFrom(moment) {
    let [low, high] = [0, this.samples.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(this.samples[middle], moment) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
