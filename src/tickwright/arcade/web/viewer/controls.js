/** The replay viewer's controls: play, step, seek and speed. */

import { button, el, fill, icon, isPageKey } from "../shell/dom.js";
import { minutes } from "../shell/figures.js";
import { toast } from "../shell/notices.js";

/** @import {Screen} from "../types.js" */
/** @import {Clip} from "./address.js" */
/** @import {Cursor} from "./cursor.js" */
/** @import {FrameLoader} from "./frame-loader.js" */
/** @import {Playhead} from "./playhead.js" */

const FRAME_MS = 320;
const REALTIME_STEP_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 8, 16];

export class Controls {
  /** The frame that is shown, or is about to be. */
  frame = 0;
  /** @type {Clip | null} Playing keeps to it. */
  clip = null;
  onclip = () => {};
  /** Whether it plays on in a hidden tab. */
  playsUnseen = false;
  #shown = -1;
  #isLoading = false;
  #timer = 0;
  #band = el("div", { class: "clip-band", hidden: true });
  #tools = el("div", { class: "transport-tools" });

  /**
   * @param {FrameLoader} frames
   * @param {Screen} screen
   * @param {Playhead} playhead
   * @param {Cursor} cursor
   */
  constructor(frames, screen, playhead, cursor) {
    this.playhead = playhead;
    this.frames = frames;
    this.screen = screen;
    this.cursor = cursor;
    this.toggle = button("", () => this.play(!this.playhead.isPlaying), { class: "tool primary" });
    this.slider = el("input", { type: "range", min: 0, max: frames.last, value: 0, "aria-label": "Seek" });
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.place = el("span", { class: "place" });
    const choices = SPEEDS.map((speed) => el("option", { value: speed, selected: speed === 1 }, `${speed}×`));
    this.speed = el("select", { "aria-label": "Speed" }, choices);
    this.speed.onchange = () => this.#pace(this.playhead.isPlaying);
    this.seek = el(
      "div",
      { class: "seek" },
      el("div", { class: "clip-rail" }, this.#band),
      this.slider,
      this.#marks(),
    );
    this.element = el(
      "footer",
      { class: "transport" },
      this.#stepper(-1, "Step back", "step-back"),
      this.toggle,
      this.#stepper(1, "Step forward", "step-forward"),
      el("div", { class: "timeline-row" }, this.seek, this.place),
      this.speed,
      this.#tools,
    );
    addEventListener("keydown", (event) => this.#press(event));
    // Some browsers press a button when Space lifts.
    addEventListener("keyup", (event) => event.key === " " && isPageKey(event) && event.preventDefault());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && !this.playsUnseen && this.play(false),
    );
  }

  /**
   * @param {string} label
   * @param {string} name An icon's.
   * @param {() => unknown} press
   */
  addTool(label, name, press) {
    const props = { class: "tool", "aria-label": label, "data-tip": label };
    return this.#tools.appendChild(button([icon(name), el("span", {}, label)], press, props));
  }

  /** @param {number} frame How far along the timeline it lies, for CSS. */
  share(frame) {
    return `${100 * Math.min(frame / Math.max(1, this.frames.last), 1)}%`;
  }

  /** @param {number} frame What the timeline calls it. */
  async nameOf(frame) {
    return this.frames.duration ? minutes((await this.frames.still(frame)).t) : `frame ${frame}`;
  }

  /** @param {Clip | null} clip */
  setClip(clip) {
    this.clip = clip;
    this.#band.hidden = !clip;
    if (clip)
      Object.assign(this.#band.style, {
        left: this.share(clip.from),
        width: this.share(clip.to - clip.from),
      });
    this.onclip();
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    fill(this.toggle, icon(isPlaying ? "pause" : "play")).ariaLabel = isPlaying ? "Pause" : "Play";
    this.#pace(isPlaying);
    const { from, to } = this.stretch();
    if (isPlaying && (this.#shown < 0 || this.frame < from || this.frame >= to)) this.#seek(from);
  }

  /** @param {number} frame */
  jump(frame) {
    this.play(false);
    return this.#seek(frame);
  }

  /** What is played: the clip, or else the whole run. */
  stretch() {
    return this.clip ?? { from: 0, to: this.frames.last };
  }

  /** In ms, at the chosen speed. Waiting for the cursor or for a press adds to it. */
  async lengthOfStretch() {
    const { from, to } = this.stretch();
    const [first, last] = await Promise.all([this.frames.still(from), this.frames.still(to)]);
    return (this.frames.duration ? last.t - first.t : (to - from) * FRAME_MS) / this.playhead.speed;
  }

  /** @param {boolean} isPlaying */
  #pace(isPlaying) {
    this.playhead.set(isPlaying, Number(this.speed.value));
    this.cursor.wake();
    this.#awaitNext();
  }

  #awaitNext() {
    clearTimeout(this.#timer);
    if (!this.playhead.isPlaying || this.#isLoading || this.#shown < 0) return;
    this.#timer = setTimeout(() => {
      if (this.#shown < this.stretch().to) this.#seek(this.#shown + 1);
      else this.play(false);
    }, this.playhead.wait());
  }

  /**
   * While one frame loads, only the latest wish is kept, so that dragging stays quick.
   * @param {number} frame
   */
  async #seek(frame) {
    this.frame = Math.max(0, Math.min(frame, this.frames.last));
    this.slider.valueAsNumber = this.frame;
    clearTimeout(this.#timer);
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#shown !== this.frame) await this.#show(this.frame);
    } catch (problem) {
      toast(problem);
      this.play(false);
    }
    this.#isLoading = false;
    // What the cursor did after the last frame, as before a player left, is still played.
    if (this.#shown === this.clip?.to) this.play(false);
    this.#awaitNext();
  }

  /** @param {number} frame */
  async #show(frame) {
    const { frames, playhead } = this;
    const { view, events, t, input, waits } = await frames.still(frame);
    const next = frame < frames.last ? await frames.still(frame + 1) : null;
    const isStep = frame === this.#shown + 1 && frame > 0 && this.#shown >= 0;
    // A frame that the clock does not lead away from stays for a fixed while, or while the cursor moves.
    const nextAt = waits || !next ? t : next.t;
    const moving = this.cursor.enter({ t, input }, next, frames.isRealtime && !waits, isStep);
    playhead.enter(t, nextAt, Math.max(waits && next ? FRAME_MS : nextAt - t, moving), isStep);
    const stepMs = frames.duration ? REALTIME_STEP_MS : FRAME_MS * 0.9;
    this.screen.show(view, isStep ? events : [], isStep ? stepMs / Math.max(playhead.speed, 1) : 0);
    this.#shown = frame;
    this.element.dataset.frame = String(frame);
    this.slider.ariaValueText = this.place.textContent = frames.duration
      ? `${minutes(t)} / ${minutes(frames.duration)}`
      : `${frame} / ${frames.last}`;
  }

  /**
   * @param {number} step
   * @param {string} label
   * @param {string} name
   */
  #stepper(step, label, name) {
    return button(icon(name), () => this.jump(this.frame + step), { class: "tool", "aria-label": label });
  }

  #marks() {
    const marks = this.frames.marks.map((each) => {
      const mark = el("i", {
        "data-type": each.type,
        "data-tip": each.text,
        onclick: () => this.#visit(each),
      });
      mark.style.left = this.share(each.frame);
      return mark;
    });
    return el("div", { class: "marks", "aria-hidden": "true" }, marks);
  }

  /** @param {FrameLoader["marks"][number] | undefined} mark Its words are said, since only a mouse can hover. */
  #visit(mark) {
    if (!mark) return;
    this.jump(mark.frame);
    if (mark.text) toast(mark.text);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isPageKey(event) || (event.target instanceof HTMLSelectElement && event.key !== " ")) return;
    const { marks } = this.frames;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) this.jump(this.frame + step * (event.shiftKey ? 10 : 1));
    else if (event.key === "PageDown") this.#visit(marks.find(({ frame }) => frame > this.frame));
    else if (event.key === "PageUp") this.#visit(marks.findLast(({ frame }) => frame < this.frame));
    else if (event.key === " ") this.play(!this.playhead.isPlaying);
    else return;
    event.preventDefault();
  }
}
