/** The replay viewer's controls: play, step, seek and speed. */

import { button, el, fill, icon, isPageKey } from "./dom.js";
import { toast } from "./notices.js";

/** @import {Film} from "./film.js" */
/** @import {Playhead} from "./playhead.js" */
/** @import {Screen} from "./types.js" */

const FRAME_MS = 320;
const REALTIME_STEP_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** @param {number} ms */
const minutes = (ms) => `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

export class Transport {
  #wanted = 0;
  #shown = -1;
  #isLoading = false;
  #timer = 0;

  /**
   * @param {Film} film
   * @param {Screen} screen
   * @param {Playhead} playhead
   */
  constructor(film, screen, playhead) {
    this.playhead = playhead;
    this.film = film;
    this.screen = screen;
    this.toggle = button("", () => this.play(!this.playhead.isPlaying), { class: "tool primary" });
    this.slider = el("input", { type: "range", min: 0, max: film.last, value: 0, "aria-label": "Seek" });
    this.slider.oninput = () => this.#jump(this.slider.valueAsNumber);
    this.place = el("span", { class: "place" });
    const choices = SPEEDS.map((speed) => el("option", { value: speed, selected: speed === 1 }, `${speed}×`));
    this.speed = el("select", { "aria-label": "Speed" }, choices);
    this.speed.onchange = () => this.#pace(this.playhead.isPlaying);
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
    fill(this.toggle, icon(isPlaying ? "pause" : "play")).ariaLabel = isPlaying ? "Pause" : "Play";
    this.#pace(isPlaying);
    if (isPlaying && (this.#shown < 0 || this.#wanted === this.film.last)) this.#seek(0);
  }

  /** @param {boolean} isPlaying */
  #pace(isPlaying) {
    this.playhead.set(isPlaying, Number(this.speed.value));
    this.#awaitNext();
  }

  #awaitNext() {
    clearTimeout(this.#timer);
    if (!this.playhead.isPlaying || this.#isLoading || this.#shown < 0) return;
    this.#timer = setTimeout(() => this.#seek(this.#shown + 1), this.playhead.wait());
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
    clearTimeout(this.#timer);
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#shown !== this.#wanted) await this.#show(this.#wanted);
    } catch (problem) {
      toast(problem);
      this.play(false);
    }
    this.#isLoading = false;
    if (this.#shown === this.film.last) this.play(false);
    this.#awaitNext();
  }

  /** @param {number} frame */
  async #show(frame) {
    const { film, playhead } = this;
    const { view, events, t = 0, waits = true } = await film.still(frame);
    const isStep = frame === this.#shown + 1 && frame > 0;
    // A frame that the clock does not lead away from stays for a fixed while.
    const nextAt = waits || frame === film.last ? t : ((await film.still(frame + 1)).t ?? t);
    playhead.enter(t, nextAt, waits ? FRAME_MS : nextAt - t, isStep);
    const stepMs = film.duration ? REALTIME_STEP_MS : FRAME_MS * 0.9;
    this.screen.show(view, isStep ? events : [], isStep ? stepMs / Math.max(playhead.speed, 1) : 0);
    this.#shown = frame;
    this.place.textContent = film.duration
      ? `${minutes(t)} / ${minutes(film.duration)}`
      : `${frame} / ${film.last}`;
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
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement))
      this.play(!this.playhead.isPlaying);
    else return;
    event.preventDefault();
  }
}
