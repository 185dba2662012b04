/** A one-line form that says how its last sending went. */

import { capital, el, singleClicks } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} verb
 * @param {(text: string) => Promise<string>} send Gives the words for a success.
 */
export function lineForm(label, input, verb, send) {
  const result = el("p", { role: "status" });
  let isSending = false;

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      result.textContent = await send(input.value);
      result.className = "hint";
    } catch (problem) {
      result.textContent = capital(messageOf(problem));
      result.className = "problem";
    }
    isSending = false;
  }

  const fields = [el("label", {}, label, input), el("button", { class: "button" }, verb)];
  return singleClicks(el("form", { class: "line-form", onsubmit: submit }, fields, result));
}
