/** The replay viewer's controls: play, step, seek and speed. */

import { button, el, fill, icon, isPageKey } from "./dom.js";
import { toast } from "./notices.js";

/** @import {Film} from "./film.js" */
/** @import {Screen} from "./types.js" */

const FRAME_MS = 320;
const SPEEDS = [0.5, 1, 2, 4, 8];

export class Transport {
  #wanted = 0;
  #shown = -1;
  #isLoading = false;
  #isPlaying = false;
  #timer = 0;

  /**
   * @param {Film} film
   * @param {Screen} screen
   */
  constructor(film, screen) {
    this.film = film;
    this.screen = screen;
    this.toggle = button("", () => this.play(!this.#isPlaying), { class: "tool primary" });
    this.slider = el("input", { type: "range", min: 0, max: film.last, value: 0, "aria-label": "Seek" });
    this.slider.oninput = () => this.#jump(this.slider.valueAsNumber);
    this.place = el("span", { class: "place" });
    const choices = SPEEDS.map((speed) => el("option", { value: speed, selected: speed === 1 }, `${speed}×`));
    this.speed = el("select", { "aria-label": "Speed" }, choices);
    this.element = el(
      "footer",
      { class: "transport" },
      this.#stepper(-1, "Step back", "step-back"),
      this.toggle,
      this.#stepper(1, "Step forward", "step-forward"),
      el("div", { class: "seek" }, this.#marks(), this.slider),
      this.place,
      this.speed,
    );
    addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("visibilitychange", () => document.hidden && this.play(false));
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    this.#isPlaying = isPlaying;
    fill(this.toggle, icon(isPlaying ? "pause" : "play")).ariaLabel = isPlaying ? "Pause" : "Play";
    clearTimeout(this.#timer);
    if (isPlaying) this.#seek(this.#wanted < this.film.last ? this.#shown + 1 : 0);
  }

  /** @param {number} frame */
  #jump(frame) {
    this.play(false);
    this.#seek(frame);
  }

  /**
   * While one frame loads, only the latest wish is kept, so that dragging stays quick.
   * @param {number} frame
   */
  async #seek(frame) {
    this.#wanted = Math.max(0, Math.min(frame, this.film.last));
    this.slider.valueAsNumber = this.#wanted;
    if (this.#isLoading) return;
    this.#isLoading = true;
    const frameMs = FRAME_MS / Number(this.speed.value);
    try {
      while (this.#shown !== this.#wanted) await this.#show(this.#wanted, frameMs);
    } catch (problem) {
      toast(problem);
      this.play(false);
    }
    this.#isLoading = false;
    if (this.#shown === this.film.last) this.play(false);
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#seek(this.#shown + 1), frameMs);
  }

  /**
   * @param {number} frame
   * @param {number} frameMs
   */
  async #show(frame, frameMs) {
    const { view, events } = await this.film.still(frame);
    const isStep = frame === this.#shown + 1 && frame > 0;
    this.screen.show(view, isStep ? events : [], isStep ? Math.min(frameMs, FRAME_MS) * 0.9 : 0);
    this.#shown = frame;
    this.place.textContent = `${frame} / ${this.film.last}`;
  }

  /**
   * @param {number} step
   * @param {string} label
   * @param {string} name
   */
  #stepper(step, label, name) {
    return button(icon(name), () => this.#jump(this.#wanted + step), { class: "tool", "aria-label": label });
  }

  #marks() {
    const marks = this.film.marks.map(({ frame, type, text }) => {
      const mark = el("i", { "data-type": type, "data-tip": text, onclick: () => this.#jump(frame) });
      mark.style.left = `${(100 * frame) / Math.max(1, this.film.last)}%`;
      return mark;
    });
    return el("div", { class: "marks", "aria-hidden": "true" }, marks);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isPageKey(event) || event.target instanceof HTMLSelectElement) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) this.#jump(this.#wanted + step * (event.shiftKey ? 10 : 1));
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.play(!this.#isPlaying);
    else return;
    event.preventDefault();
  }
}
