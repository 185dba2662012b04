/** A question before a dialog closes on something unfinished. */

import { button, el } from "/static/kit.js";

/**
 * Escape, the cross and a press outside all ask. Escape again is the answer "stay".
 * @param {HTMLDialogElement} dialog
 * @param {() => string | null} consequence Null if nothing would be lost.
 */
export function askBeforeClosing(dialog, consequence) {
  /** @type {(() => void) | null} */
  let withdraw = null;

  /** @param {string} words */
  function ask(words) {
    const [parts, focused] = [[...dialog.children], document.activeElement];
    const stay = button("Stay", () => withdraw?.(), { class: "button primary" });
    const leave = button("Leave", () => dialog.close(), { class: "button" });
    const question = el(
      "div",
      { class: "leaving", role: "alertdialog", "aria-label": "Leave the draft?" },
      el("h2", {}, "Leave the draft?"),
      el("p", {}, words),
      el("div", { class: "buttons" }, stay, leave),
    );
    for (const part of parts) part.toggleAttribute("inert", true);
    dialog.append(question);
    stay.focus();
    withdraw = () => {
      withdraw = null;
      question.remove();
      for (const part of parts) part.removeAttribute("inert");
      if (focused instanceof HTMLElement) focused.focus();
    };
  }

  /** @param {Event} event */
  function intercept(event) {
    const words = consequence();
    if (!words) return;
    event.preventDefault();
    if (event instanceof KeyboardEvent && event.repeat) return;
    if (withdraw) withdraw();
    else ask(words);
  }

  // A browser lets a page cancel only one Escape in a row, unless the key itself is stopped.
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && intercept(event));
  dialog.addEventListener("cancel", intercept);
}
