/** Passing messages, dialogs and tooltips. */

import { button, el, fill, icon } from "./dom.js";

/** @import {Child} from "./dom.js" */

const TOAST_MS = 4000;
const READING_MS_A_LETTER = 70;
const toasts = el("div", { class: "toasts", role: "status" });
const tooltip = el("div", { class: "tooltip", "aria-hidden": "true", hidden: true });
document.body.append(toasts, tooltip);

/** @param {unknown} problem */
export const messageOf = (problem) => (problem instanceof Error ? problem.message : String(problem));

/** @param {unknown} message Text or an error. */
export function toast(message) {
  const note = el("p", {}, messageOf(message));
  fill(toasts, note);
  setTimeout(() => note.remove(), Math.max(TOAST_MS, messageOf(message).length * READING_MS_A_LETTER));
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function openDialog(title, ...content) {
  const close = button(icon("x"), () => askToClose(dialog), { class: "tool", "aria-label": "Close" });
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el("div", { class: "dialog-head" }, el("h2", {}, title), close),
    el("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  closeFromOutside(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * As Escape does, so that a dialog with something to lose can cancel it.
 * @param {HTMLDialogElement} dialog
 */
function askToClose(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/**
 * What `closedby="any"` does, which Safari lacks. A drag that began inside closes nothing.
 * @param {HTMLDialogElement} dialog
 */
function closeFromOutside(dialog) {
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let beganOutside = false;
  dialog.onpointerdown = (event) => {
    beganOutside = isOutside(event);
  };
  // The second click of the double click that opened it lands outside too.
  dialog.onclick = (event) => {
    if (beganOutside && isOutside(event) && event.detail < 2) askToClose(dialog);
  };
}

/** @param {Event} event */
function showTip(event) {
  const owner = event.target instanceof Element ? event.target.closest("[data-tip]") : null;
  const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
  const isWanted = event.type === "focusin" ? owner?.matches(":focus-visible") : !isTouch;
  tooltip.hidden = !(owner && isWanted);
  if (!owner || tooltip.hidden) return;
  tooltip.textContent = owner.getAttribute("data-tip");
  const box = owner.getBoundingClientRect();
  const left = box.left + (box.width - tooltip.offsetWidth) / 2;
  const above = box.top - tooltip.offsetHeight - 8;
  tooltip.style.left = `${Math.max(8, Math.min(left, innerWidth - tooltip.offsetWidth - 8))}px`;
  tooltip.style.top = `${above > 8 ? above : box.bottom + 8}px`;
}

addEventListener("pointerover", showTip);
addEventListener("focusin", showTip);
for (const type of ["focusout", "keydown", "pointerdown", "scroll"]) {
  addEventListener(type, () => tooltip.toggleAttribute("hidden", true));
}
