/** The one card over the map: a lesson, a system that has opened, or what the game has paused for. */

import { el } from "/static/kit.js";
import { picture } from "./art.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";
import { Tutorial } from "./tutorial.js";

/** @import {GameEvent, Host} from "/static/types.js" */
/** @import {Ui} from "./view.js" */
/** @typedef {{art: string, title: string, text?: string, window?: string, page?: string, hero?: number, go?: string, about?: string, system?: string}} Notice */

/** @type {Record<string, Notice>} */
const SYSTEMS = {
  dread: { art: "👁️", title: "Resolve and Dread", window: "hero", page: "mood" },
  hauntings: { art: "👻", title: "Hauntings" },
  relics: { art: "🏺", title: "Relics" },
  needs: { art: "🍞", title: "Hunger and thirst", window: "stores", page: "supplies" },
  couriers: { art: "📦", title: "Couriers", window: "stores", page: "courier" },
  pride: { art: "🚪", title: "Pride and Confidence", window: "hero", page: "mood" },
  puzzles: { art: "🧩", title: "Puzzles" },
  bands: { art: "lantern", title: "Separate bands" },
};
/** @type {Record<string, Notice>} */
const ASKINGS = {
  haunting: { art: "👻", title: "A haunting", window: "journal" },
  puzzle: { art: "🧩", title: "A puzzle", window: "journal" },
  known: { art: "💡", title: "Found out", window: "journal" },
  relic: { art: "🏺", title: "A find", window: "relics" },
  ambush: { art: "📦", title: "Ambushed", window: "stores", page: "courier" },
  doubt: { art: "🕯️", title: "Losing heart", window: "hero", page: "why" },
  recruit: { art: "👋", title: "A new apprentice", window: "hero", page: "priorities" },
};
const OTHER = { art: "🕯️", title: "News" };

/** @param {string} system */
export const cardOf = (system) => SYSTEMS[system] ?? OTHER;

/**
 * @param {GameEvent} event
 * @returns {Notice}
 */
function noticeOf({ type, text, system, riddle, hero }) {
  const page = riddle === undefined ? {} : { page: `riddle ${riddle}`, about: `riddle ${riddle}` };
  return { ...(system ? cardOf(system) : (ASKINGS[type] ?? OTHER)), ...page, text, hero, system };
}

export class Cards {
  element = el("div", { class: "cards", role: "status" });
  /** @type {Notice[]} */
  #queue = [];
  /** @type {Notice | undefined} */
  #shown;
  /** @type {Tutorial | undefined} */
  #lessons;
  /** Whether it was a card that paused the game, and not the player. */
  #hasPaused = false;
  #facts = "";

  /**
   * @param {Ui} ui
   * @param {Host} host
   */
  constructor(ui, host) {
    this.ui = ui;
    this.host = host;
  }

  /**
   * @param {GameEvent[]} events
   * @param {boolean} pauses
   * @param {boolean} hasTicked
   */
  hear(events, pauses, hasTicked) {
    const { host, ui } = this;
    if (this.#hasPaused && hasTicked && !host.paused()) {
      // The player pressed Play instead, and has seen enough of these.
      this.#hasPaused = false;
      this.#queue = this.#queue.slice(1).filter(({ system }) => system);
    }
    const asking = events.filter(({ asks, system }) => asks && (pauses || system));
    this.#queue.push(...asking.map(noticeOf));
    if (asking.length && pauses && !host.paused() && !ui.isLocked) {
      host.setPaused(true);
      this.#hasPaused = true;
    }
    // A ghost that has been settled needs no card, but there must still be a way to carry on.
    const isLive = (/** @type {Notice} */ { about }) =>
      !about || ui.view.waiting.some(({ page }) => page === about);
    this.#queue = this.#queue.filter(isLive);
    if (this.#hasPaused && !this.#queue.length)
      this.#queue.push({ ...OTHER, title: "Settled", text: ui.view.journal.at(-1)?.[2] });
    this.draw(events);
  }

  /** @param {GameEvent[]} events */
  draw(events = []) {
    const { ui, host } = this;
    this.#lessons ??= new Tutorial(host.run().id);
    const lesson = this.#lessons.current(ui, events);
    const notice = ui.isLocked ? undefined : (this.#queue[0] ?? lesson);
    const go = notice?.go ?? (this.#queue.length > 1 ? "Next" : this.#hasPaused ? "Carry on" : "Got it");
    if (notice === this.#shown && go === this.#facts) return;
    [this.#shown, this.#facts] = [notice, go];
    const look = () => {
      ui.heroId = notice?.hero ?? ui.heroId;
      ui.open(notice?.window ?? "", notice?.page ?? "");
    };
    renderInto(
      this.element,
      notice &&
        h(
          "div.card",
          {},
          picture(notice.art),
          h("p", {}, h("b", {}, notice.title), notice.text),
          h(
            "div.choices",
            {},
            notice.window && action("Show me", look),
            action(go, () => this.dismiss(), { class: "act main" }),
          ),
        ),
    );
  }

  dismiss() {
    const notice = this.#shown;
    if (!notice) return;
    if (!this.#queue.shift()) this.#lessons?.skip();
    if (notice.go || (this.#hasPaused && !this.#queue.length)) {
      this.#hasPaused = false;
      this.host.setPaused(false);
    }
    this.draw();
  }
}
