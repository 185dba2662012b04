/** The strip under the board: one line of advice, and the few buttons that the moment calls for. */

import { button, capital, counted, el } from "/static/kit.js";
import { letterOf } from "./preview.js";
import { redraw } from "./redraw.js";
import { hasKing } from "./view.js";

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
function advice(view, usesTouch) {
  const { phase, knight, turns, has_won, king_phases, king_phase } = view;
  if (phase === "ready") return "Move to begin.";
  if (phase !== "playing") return "";
  if (knight.rally.length) {
    return `${usesTouch ? "Tap the pawn" : "Press Space"}${turns ? "" : " on the beat"} to strike.`;
  }
  if (king_phases.length && hasKing(view)) return king_phases[king_phase].text;
  if (knight.form === "knight") return has_won ? "You have won. Play on for score." : "";
  const shift = usesTouch ? "" : " Shift goes one square.";
  return `${capital(knight.form)} for ${counted(knight.form_moves, "move")}.${shift}`;
}

export class StatusLine {
  #line = el("p", { class: "line" });
  #buttons = el("div", { class: "buttons" });
  element = el("div", { class: "prompt" }, this.#line, this.#buttons);

  /** @param {Record<"draft" | "wait" | "askToRetire" | "retire" | "stay", () => unknown>} presses */
  constructor(presses) {
    this.presses = presses;
  }

  /**
   * @param {View} view
   * @param {{lesson?: string, pool?: string, usesTouch: boolean, isRetiring: boolean}} extras `pool` is named if it can be changed.
   */
  show(view, { lesson, pool, usesTouch, isRetiring }) {
    const words = (isRetiring ? "End the run now?" : lesson) ?? advice(view, usesTouch);
    redraw(this.#line, [words], () => [words]);
    const isPlayed = view.phase === "playing" && !isRetiring;
    const [canWait, canRetire] = [isPlayed && !!view.turns, isPlayed && view.has_won];
    redraw(this.#buttons, [pool, canWait, canRetire, isRetiring], () => [
      pool && keyed(`Draft: ${pool}`, "G", this.presses.draft),
      // "Play on" takes the place of Retire, so that a double click does not end the run.
      isRetiring && keyed("Yes", "Y", this.presses.retire),
      isRetiring && keyed("Play on", "N", this.presses.stay),
      canWait && keyed("Wait", letterOf("KeyZ"), this.presses.wait),
      canRetire && keyed("Retire", "T", this.presses.askToRetire),
    ]);
  }

  /** @param {View} view */
  narrate({ ending }) {
    redraw(this.#line, [ending?.text], () => [ending && `The run is over: ${ending.text}.`]);
  }
}
