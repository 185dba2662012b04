/** Above the board: the chunk's beats, and two bars that meet in the middle on each. */

import { button, counted, el, prefersCalm } from "/static/kit.js";
import { progress } from "./board/painter.js";
import { redraw } from "./redraw.js";

/** @import {View} from "./view.js" */

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** @param {NonNullable<View["chunk"]>} chunk */
function pips({ beats, rest }) {
  return Array.from({ length: beats + rest }, (_, index) => el("i", { class: index >= beats && "rest" }));
}

export class BeatMeter {
  #readout = button([], () => this.#toggleFacts(), { class: "readout", "aria-expanded": "false" });
  #facts = el("p", { class: "chunk-facts", hidden: true });
  #pips = el("div", { class: "pips", "aria-hidden": "true" });
  #count = el("p", { class: "count" });
  #bars = [el("i"), el("i")];
  #drum = el("b");
  element = el(
    "div",
    { class: "meter" },
    this.#readout,
    this.#pips,
    this.#count,
    this.#facts,
    el("div", { class: "pulse", "aria-hidden": "true" }, this.#bars, this.#drum),
  );

  #toggleFacts() {
    const isShown = !this.#facts.toggleAttribute("hidden");
    this.#readout.ariaExpanded = String(isShown);
    this.element.classList.toggle("detailed", isShown);
  }

  /**
   * @param {View} view
   * @param {boolean} hasBeaten
   */
  show({ chunk, beat, turns, practice }, hasBeaten) {
    const mood = chunk && (chunk.beat > chunk.beats ? "rest" : chunk.mood);
    if (this.element.dataset.mood !== (mood ?? "calm")) this.element.dataset.mood = mood ?? "calm";
    redraw(this.#readout, [chunk?.number, mood, !practice], () =>
      chunk ? [`Chunk ${chunk.number} `, el("b", {}, mood)] : [practice ? "Practice" : "One stream"],
    );
    this.#readout.toggleAttribute("disabled", !chunk);
    const facts =
      chunk &&
      `D ${chunk.difficulty}, beat ${seconds(chunk.beat_ms)}, gap ${seconds(chunk.gap_ms)}, menu ${chunk.menu.join(" ")}`;
    redraw(this.#facts, [facts], () => [facts]);
    redraw(this.#pips, [chunk?.beats, chunk?.rest], () => (chunk ? pips(chunk) : []));
    for (const [index, pip] of [...this.#pips.children].entries()) {
      pip.classList.toggle("done", index < (chunk?.beat ?? 0));
    }
    const count = turns ? `${counted(turns.moves_a_beat - turns.made, "move")} left` : `Beat ${beat.number}`;
    redraw(this.#count, [count], () => [count]);
    if (hasBeaten && !prefersCalm())
      this.#drum.animate({ scale: [2.3, 1] }, { duration: 240, easing: "ease-out" });
  }

  /**
   * @param {View} view
   * @param {number} clock
   */
  tick({ beat, phase }, clock) {
    const share = phase === "playing" ? progress(clock, beat.last, beat.next - beat.last) : 0;
    for (const bar of this.#bars) bar.style.transform = `scaleX(${share})`;
  }
}
