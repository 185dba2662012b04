/** For any judged game: which judge is ruling, and the wait for a model. */

import { button, el, isPageKey } from "../shell/dom.js";

/** @import {Frame} from "../play/frame.js" */
/** @import {Judge, Waiting} from "../types.js" */

/** An answer that comes sooner than this shows no wait at all. */
const PATIENCE_MS = 300;
const BEAT_MS = 250;

/**
 * Name the judge in the top bar.
 * @param {Frame} frame
 * @param {string} name
 * @param {string} role
 */
export function nameJudge(frame, name, role = "Judge") {
  const [label, value] = frame.judge.children;
  label.textContent = role;
  value.textContent = name;
  frame.judge.dataset.tip = `${role}: ${name}.${frame.judge.href ? " Press to choose another." : ""}`;
  frame.judge.hidden = false;
}

export class Judging {
  #words = el("span", { class: "wait-words" });
  #count = el("span", { class: "hint", "aria-hidden": "true" });
  #progress = el("progress", { "aria-label": "Time used of the judge's limit" });
  #cancel = button(["Cancel", el("kbd", { "aria-hidden": "true" }, "Esc")], () => this.cancel());
  #strip = el("div", { class: "wait", hidden: true }, this.#words, this.#count, this.#cancel, this.#progress);
  /** Always in the page, since a live region that appears with its text is not read out. */
  #spoken = el("span", { class: "spoken", role: "status" });
  /** @type {number | undefined} */
  #timer;
  /** @type {Element | null} */
  #hadFocus = null;

  /**
   * @param {Frame} frame
   * @param {() => void} cancel
   */
  constructor(frame, cancel) {
    this.frame = frame;
    this.cancel = cancel;
    frame.judge.after(this.#strip, this.#spoken);
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !this.#strip.hidden && isPageKey(event)) cancel();
    });
  }

  /**
   * @param {Judge} judge
   * @param {Waiting | null} waiting
   */
  show(judge, waiting) {
    if (judge.gave_way && !waiting) nameJudge(this.frame, "built-in", "Stand-in");
    else nameJudge(this.frame, judge.name);
    this.stop();
    if (!waiting) return;
    this.#hadFocus = document.activeElement;
    const began = performance.now() - waiting.waited * 1000;
    this.#timer = setTimeout(() => this.#beat(waiting, began), PATIENCE_MS - waiting.waited * 1000);
  }

  stop() {
    clearTimeout(this.#timer);
    if (document.activeElement === this.#cancel && this.#hadFocus instanceof HTMLElement) {
      this.#hadFocus.focus({ preventScroll: true });
    }
    this.#strip.hidden = true;
    this.#spoken.textContent = "";
  }

  /**
   * @param {Waiting} waiting
   * @param {number} began
   */
  #beat(waiting, began) {
    if (this.#strip.hidden) {
      this.#words.textContent = `Asking ${waiting.judge}`;
      this.#spoken.textContent = `Asking ${waiting.judge}. Escape cancels, and the built-in judge rules.`;
      this.#progress.max = waiting.limit;
      this.#strip.hidden = false;
    }
    this.#progress.value = (performance.now() - began) / 1000;
    this.#count.textContent = `${Math.floor(this.#progress.value)} of ${Math.ceil(waiting.limit)} s`;
    this.#timer = setTimeout(() => this.#beat(waiting, began), BEAT_MS);
  }
}
