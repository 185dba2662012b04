/** The King has fallen, and the clock waits: retire, or go on. */

import { el, fill, minutes, whole } from "/static/kit.js";
import { picture } from "./art.js";
import { keyed } from "./status-line.js";

/** @import {Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

// The fireworks are seen first, and a press that was meant for the King presses no button.
const FIREWORKS_MS = 1700;

export class Finale {
  element = el("section", { class: "ending finale", "aria-label": "The King is taken", hidden: true });
  #timer = 0;

  /**
   * @param {Host} host
   * @param {() => void} onResume
   */
  constructor(host, onResume) {
    this.host = host;
    this.onResume = onResume;
  }

  /** @param {"retire" | "continue"} action */
  async choose(action) {
    if (!this.element.hidden && (await this.host.act(action)) && action === "continue") this.onResume();
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show({ phase, score, duration_ms, items, cards }, isStep) {
    if (phase !== "won") {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.element.toggleAttribute("hidden", true);
    } else if (!this.#timer) {
      const title = el("h2", { tabindex: -1 }, "The King is taken");
      const sheet = el(
        "div",
        { class: "sheet won" },
        picture("🏆"),
        title,
        el("p", { class: "final" }, el("b", { class: "points" }, whole(score))),
        el("p", { class: "hint" }, `Won in ${minutes(duration_ms)}`),
        el(
          "p",
          { class: "spoils" },
          items.map(({ id }) => picture(cards[id].icon)),
        ),
        el("p", {}, "The win is yours either way. Go on to raise your score, until the pawns get past."),
        el(
          "div",
          { class: "buttons" },
          keyed("Retire", "T", () => this.choose("retire")),
          keyed("Go on", "C", () => this.choose("continue"), true),
        ),
      );
      const appear = () => {
        fill(this.element, sheet).hidden = false;
        title.focus({ preventScroll: true });
      };
      this.#timer = setTimeout(appear, isStep ? FIREWORKS_MS : 0);
    }
  }
}
