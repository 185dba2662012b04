/** Pausing a real-time run: what pauses it, the cover over the board, and the count-in. */

import { button, el, isPageKey } from "../shell/dom.js";

/** @import {Frame} from "../play/frame.js" */
/** @import {Realtime} from "./realtime.js" */

const COUNT_FROM = 3;
const COUNT_MS = 200;
const TYPED_IN = "input, textarea, select, [contenteditable]";

export class Pausing {
  /** The count-in's timer, from the press that resumes until the clock runs. */
  #counting = 0;

  /**
   * @param {Frame} frame
   * @param {Realtime} run
   * @param {import("../types.js").Screen} screen
   */
  constructor(frame, run, screen) {
    this.screen = screen;
    this.frame = frame;
    this.run = run;
    document.body.classList.add("realtime");
    this.tool = frame.addTool("Pause", "pause", () => this.#toggle());
    frame.tools.prepend(this.tool);
    run.onchange = () => this.#draw();
    run.onframe = () => document.querySelector("dialog[open]") && run.pause();
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
  }

  #leave() {
    if (this.run.isMoving() || this.#counting) this.#pause();
  }

  #toggle() {
    if (!this.run.client.isReady) return;
    if (this.run.isPaused && !this.#counting) this.#count(COUNT_FROM);
    else this.#pause();
  }

  #pause() {
    this.run.pause();
    this.#draw();
  }

  /** @param {number} left */
  #count(left) {
    if (left === 0) return this.run.resume();
    this.frame.cover("Ready", el("p", { class: "count-in", "aria-hidden": "true" }, left));
    this.#counting = setTimeout(() => this.#count(left - 1), COUNT_MS);
  }

  #draw() {
    const { frame, run } = this;
    clearTimeout(this.#counting);
    this.#counting = 0;
    // Hidden in place, so that the other tools stay where they are.
    this.tool.style.visibility = run.client.isOver ? "hidden" : "";
    // Without a connection, the cover already says why.
    if (!run.client.isReady) return;
    if (!run.isPaused) return frame.uncover();
    const resume = button("Resume", () => this.#toggle(), { class: "button primary" });
    const keys = el("p", { class: "hint" }, el("kbd", {}, "P"), " or ", el("kbd", {}, "Esc"));
    frame.cover("Paused", resume, keys, this.screen.whilePaused?.());
    resume.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!["p", "P", "Escape"].includes(event.key) || event.repeat || event.defaultPrevented) return;
    if (!isPageKey(event) || (event.target instanceof Element && event.target.matches(TYPED_IN))) return;
    event.preventDefault();
    this.#toggle();
  }
}
