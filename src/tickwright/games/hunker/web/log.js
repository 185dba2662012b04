/** What has happened, the latest first. It outlasts a reload, for as long as the tab is open. */

import { el } from "/static/kit.js";

/** @import {GameEvent} from "/static/types.js" */

const KEPT = 80;
const UNLOGGED = ["mark", "strike", "ruling"];
const KEY = "hunker.log";

export class Log {
  #list = el("ol");
  element = el(
    "section",
    { class: "log", "aria-label": "Log", tabindex: 0 },
    el("h3", {}, "Log"),
    this.#list,
  );
  /** @type {{type: string, text: string}[]} */
  #lines = [];

  /**
   * @param {GameEvent[]} events
   * @param {boolean} isStep
   * @param {string | null} runId None in the viewer, where a jump leaves the log behind.
   */
  show(events, isStep, runId) {
    const told = events.filter(({ type, text }) => text && !UNLOGGED.includes(type));
    if (!isStep) {
      const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
      this.#lines = runId && saved.runId === runId ? saved.lines : [];
      this.#list.replaceChildren();
    }
    const fresh = isStep ? told.map(({ type, text }) => ({ type, text })) : this.#lines;
    for (const { type, text } of fresh) this.#list.prepend(el("li", { "data-type": type }, text));
    while (this.#list.children.length > KEPT) this.#list.lastChild?.remove();
    if (!isStep || !fresh.length) return;
    this.#lines = [...this.#lines, ...fresh].slice(-KEPT);
    if (runId) sessionStorage.setItem(KEY, JSON.stringify({ runId, lines: this.#lines }));
  }
}
