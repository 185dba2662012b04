/** The buttons that open and close the windows. With a sheet, they are its tabs. */

import { el } from "/static/kit.js";
import { picture } from "../art.js";
import { ARROWS } from "../controls.js";
import { action } from "../parts.js";
import { h, renderInto } from "../render.js";

/** @import {Pane} from "../view.js" */

export class Dock {
  element = el("div", { class: "dock", "aria-label": "Windows" });
  #drawnFrom = "";

  /** @param {(id: string) => void} toggle */
  constructor(toggle) {
    this.toggle = toggle;
    this.element.onkeydown = (event) => this.#stepTabs(event);
  }

  /**
   * @param {Pane[]} panes
   * @param {string[]} open
   * @param {string[]} asking Those in which a decision waits.
   * @param {boolean} isTabs
   */
  draw(panes, open, asking, isTabs) {
    const facts = JSON.stringify([panes.map(({ id }) => id), open, asking, isTabs]);
    if (facts === this.#drawnFrom) return;
    this.#drawnFrom = facts;
    this.element.role = isTabs ? "tablist" : "group";
    const buttons = panes.map(({ id, title, art }) => {
      const isOpen = open.includes(id);
      const state = isTabs ? { role: "tab", "aria-selected": isOpen } : { "aria-pressed": isOpen };
      const label = [
        picture(art),
        h("span", {}, title),
        asking.includes(id) && h("b", { "aria-hidden": true }, "!"),
      ];
      return action(label, () => this.toggle(id), { key: id, class: "docked", "data-window": id, ...state });
    });
    renderInto(this.element, buttons);
  }

  /** @param {string} id */
  focus(id) {
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-window=${id}]`))?.focus();
  }

  /** @param {KeyboardEvent} event */
  #stepTabs(event) {
    const way = this.element.role === "tablist" && ARROWS[event.key]?.x;
    if (!way) return;
    event.stopPropagation();
    const tabs = [...this.element.querySelectorAll("button")];
    const at = tabs.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = tabs[(at + way + tabs.length) % tabs.length];
    next.focus();
    if (next.ariaSelected !== "true") next.click();
  }
}
