/** One window's frame. */

import { button, el, icon, prefersCalm } from "/static/kit.js";
import { addressOf } from "../art.js";
import { renderInto } from "../render.js";

/** @import {Pane, Ui} from "../view.js" */

const BECKON_MS = 600;

export class Window {
  /** @type {unknown[] | null} */
  #drawnFrom = null;

  /**
   * @param {Pane} pane
   * @param {() => void} close
   * @param {() => void} resize It has two sizes.
   */
  constructor(pane, close, resize) {
    this.pane = pane;
    const art = el("img", { class: "emoji", src: addressOf(pane.art), alt: "", draggable: "false" });
    const moves = `Move the ${pane.title} window with the arrow keys`;
    this.grip = el("button", { type: "button", class: "grip", "aria-label": moves }, art, pane.title);
    const shut = button(icon("x"), close, { class: "shut", "aria-label": `Close ${pane.title}` });
    this.resizer = button([], resize, { class: "resizer", "aria-label": `Enlarge ${pane.title}` });
    this.body = el("div", { class: "body", tabindex: -1 });
    const props = {
      class: `window ${pane.id}`,
      id: `guild-${pane.id}`,
      "aria-label": pane.title,
      hidden: true,
    };
    this.element = el(
      "section",
      props,
      el("div", { class: "frame" }, el("header", {}, this.grip, this.resizer, shut), this.body),
    );
  }

  /** Draws the eye to it, as it may have been open already. */
  beckon() {
    const tab = this.body.querySelector(".page-tab[aria-pressed=true]");
    tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // Once there are clues, the ghost's story has been read, and they matter more.
    this.body.querySelector(".guess.is-tried")?.parentElement?.scrollIntoView({ block: "nearest" });
    const glow = { boxShadow: ["inset 0 0 0 5px var(--gold)", "inset 0 0 0 5px transparent"] };
    if (!prefersCalm()) this.element.animate(glow, BECKON_MS);
  }

  /**
   * @param {Ui} ui
   * @param {boolean} isForced
   * @returns {boolean} Whether there was anything to draw.
   */
  draw(ui, isForced) {
    if (this.element.hidden) return false;
    const [reads, last] = [this.pane.reads(ui), this.#drawnFrom];
    if (!isForced && reads.length === last?.length && reads.every((each, at) => each === last[at]))
      return false;
    this.#drawnFrom = reads;
    const hadFocus = this.body.contains(document.activeElement);
    renderInto(this.body, this.pane.draw(ui));
    // What had the focus may have been settled, and gone.
    if (hadFocus && !this.body.contains(document.activeElement)) this.body.focus();
    return true;
  }
}
