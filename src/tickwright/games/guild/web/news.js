/** A line or two at the map's edge, for what is worth knowing and asks nothing. The journal keeps it all. */

import { el } from "/static/kit.js";
import { picture } from "./art.js";
import { h, renderInto } from "./render.js";

/** @import {GameEvent} from "/static/types.js" */

/** @type {Record<string, string>} The picture for each kind of event, the weightiest first. */
const KINDS = {
  death: "death",
  camp_lost: "lost_camp",
  scar: "scar",
  nickname: "star",
  build: "relic",
  trait: "trait",
  friends: "friend",
  badge: "badge",
  stairs: "stairs",
  detour: "detour",
};
const MOST_LINES = 2;
const READING_MS = 7000;

export class News {
  element = el("ol", { class: "news", "aria-live": "polite", "aria-label": "News" });
  /** @type {{event: GameEvent, until: number}[]} */
  #lines = [];

  /**
   * A line goes only when the game shows something else, so a paused game keeps it and draws nothing.
   * @param {GameEvent[]} events
   * @param {boolean} hasJumped Whether the viewer has gone to another moment.
   */
  hear(events, hasJumped) {
    const now = performance.now();
    const weight = (/** @type {GameEvent} */ { type }) => Object.keys(KINDS).indexOf(type);
    const fresh = events.filter(({ type, text }) => type in KINDS && text);
    const kept = this.#lines.filter(({ until }) => until > now && !hasJumped);
    if (!fresh.length && kept.length === this.#lines.length) return;
    fresh.sort((a, b) => weight(a) - weight(b));
    this.#lines = [...fresh.map((event) => ({ event, until: now + READING_MS })), ...kept].slice(
      0,
      MOST_LINES,
    );
    renderInto(
      this.element,
      this.#lines.map(({ event: { t, type, text } }) =>
        h("li", { key: `${t} ${text}` }, picture(KINDS[type]), h("span", {}, text)),
      ),
    );
  }
}
