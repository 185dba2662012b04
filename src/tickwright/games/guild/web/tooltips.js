/** Tooltips, by pointer, focus or tap. Each opens toward the middle of the screen, and keeps up with the game. */

import { el } from "/static/kit.js";
import { renderInto, tips } from "./render.js";

/** @import {Child} from "./render.js" */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Anchor */

const GAP = 12;

export class Tooltips {
  element = el("div", { class: "tip", id: "guild-tip", role: "tooltip", hidden: true });
  /** @type {{content: () => Child, owner: Element} | null} */
  #shown = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch" && !event.buttons) this.#offer(event.target, around(event));
    });
    // Safari's click does not say that a finger made it.
    let isTouch = false;
    root.addEventListener(
      "pointerdown",
      ({ pointerType }) => {
        isTouch = pointerType === "touch";
      },
      { capture: true },
    );
    root.addEventListener("click", (event) => {
      // A tap on a button does what the button says, and a tooltip would cover the result.
      const isButton = event.target instanceof Element && event.target.closest("button");
      if (isTouch && !isButton) this.#offer(event.target, around(event));
    });
    root.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof Element && target.matches(":focus-visible"))) return;
      this.#offer(target, target.getBoundingClientRect());
    });
    root.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.hide());
    for (const type of ["pointerdown", "focusout", "wheel"]) {
      root.addEventListener(type, () => this.hide(), { capture: true, passive: true });
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && this.hide());
  }

  /**
   * @param {Element} owner
   * @param {() => Child} content
   * @param {Anchor} anchor
   */
  show(owner, content, anchor) {
    if (owner !== this.#shown?.owner) this.hide();
    this.#shown = { owner, content };
    owner.setAttribute("aria-describedby", this.element.id);
    this.element.hidden = false;
    renderInto(this.element, content());
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const left = anchor.left + anchor.right < innerWidth ? anchor.right + GAP : anchor.left - GAP - width;
    const top = anchor.top + anchor.bottom < innerHeight ? anchor.bottom + GAP : anchor.top - GAP - height;
    style.left = `${Math.max(4, Math.min(left, innerWidth - width - 4))}px`;
    style.top = `${Math.max(4, Math.min(top, innerHeight - height - 4))}px`;
  }

  /** @param {Element} [owner] Only if it is this one's. */
  hide(owner) {
    if (!this.#shown || (owner && owner !== this.#shown.owner)) return;
    this.#shown.owner.removeAttribute("aria-describedby");
    this.#shown = null;
    this.element.hidden = true;
  }

  refresh() {
    const content = this.#shown?.owner.isConnected && this.#shown.content();
    if (content) renderInto(this.element, content);
    else this.hide();
  }

  /**
   * @param {EventTarget | null} target
   * @param {Anchor} anchor
   */
  #offer(target, anchor) {
    let found = target instanceof Element ? target : null;
    // The map shows its own, room by room.
    if (found?.matches(".map")) return;
    while (found && !tips.has(found)) found = found.parentElement;
    const owner = found;
    if (owner) this.show(owner, () => tips.get(owner)?.(), anchor);
    else this.hide();
  }
}

/**
 * @param {{clientX: number, clientY: number}} point
 * @param {number} reach
 */
export const around = ({ clientX: x, clientY: y }, reach = 0) => ({
  left: x - reach,
  right: x + reach,
  top: y - reach,
  bottom: y + reach,
});
