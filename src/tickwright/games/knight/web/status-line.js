/** The strip under the board: one line of advice, and the few buttons that the moment calls for. */

import { button, capital, counted, el } from "/static/kit.js";
import { letterOf } from "./preview.js";
import { redraw } from "./redraw.js";

/** @import {View} from "./view.js" */

/**
 * A button that a key presses too.
 * @param {string} words
 * @param {string} key
 * @param {() => unknown} press
 */
export function keyed(words, key, press, isPrimary = false) {
  const props = { class: isPrimary ? "button primary" : "button", "aria-keyshortcuts": key };
  return button([words, el("kbd", { "aria-hidden": "true" }, key)], press, props);
}

/**
 * @param {View} view
 * @param {boolean} usesTouch
 */
function advice({ phase, knight, turns, has_won }, usesTouch) {
  if (phase === "ready") return "Move to begin.";
  if (phase === "over") return "";
  if (knight.rally.length) {
    return `${usesTouch ? "Tap the pawn" : "Press Space"}${turns ? "" : " on the beat"} to strike.`;
  }
  if (knight.form === "knight") return has_won ? "You have won. Go on for score, or retire." : "";
  const shift = usesTouch ? "" : " Shift goes one square.";
  return `${capital(knight.form)} for ${counted(knight.form_moves, "move")}.${shift}`;
}

export class StatusLine {
  #line = el("p", { class: "line" });
  #buttons = el("div", { class: "buttons" });
  element = el("div", { class: "prompt" }, this.#line, this.#buttons);

  /** @param {Record<"draft" | "wait" | "retire", () => unknown>} presses */
  constructor(presses) {
    this.presses = presses;
  }

  /**
   * @param {View} view
   * @param {{lesson?: string, pool?: string, usesTouch: boolean}} extras `pool` is named if it can be changed.
   */
  show(view, { lesson, pool, usesTouch }) {
    const words = lesson ?? advice(view, usesTouch);
    redraw(this.#line, [words], () => [words]);
    const canWait = view.phase === "playing" && !!view.turns;
    const canRetire = view.phase === "playing" && view.has_won;
    redraw(this.#buttons, [pool, canWait, canRetire], () => [
      pool && keyed(`Draft: ${pool}`, "G", this.presses.draft),
      canWait && keyed("Wait", letterOf("KeyZ"), this.presses.wait),
      canRetire && keyed("Retire", "T", this.presses.retire),
    ]);
  }

  /** @param {View} view */
  narrate({ ending }) {
    redraw(this.#line, [ending?.text], () => [ending && `The run is over: ${ending.text}.`]);
  }
}
