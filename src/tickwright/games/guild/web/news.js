/** A line or two at the map's edge, for what is worth knowing and asks nothing. The journal keeps it all. */

import { el } from "/static/kit.js";
import { picture } from "./art.js";
import { h, renderInto } from "./render.js";

/** @import {GameEvent} from "/static/types.js" */

/** @type {Record<string, string>} The picture for each kind of event. */
const KINDS = {
  death: "death",
  fall: "fall",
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
/** More are dropped, the oldest first, so that the news never falls far behind. CSS shows only the first one or two. */
const MOST_LINES = 4;
const READING_MS = 5000;

export class News {
  element = el("ol", { class: "news", "aria-live": "polite", "aria-label": "News" });
  /** @type {GameEvent[]} */
  #lines = [];
  #firstUntil = 0;

  /**
   * A line goes only as the game moves on, so a paused game keeps it and draws nothing.
   * @param {GameEvent[]} events
   * @param {boolean} hasJumped Whether the viewer has gone to another moment.
   */
  hear(events, hasJumped) {
    const [now, before] = [performance.now(), this.#lines];
    const fresh = events.filter(({ type }) => type in KINDS);
    const kept = hasJumped ? [] : before.slice(now > this.#firstUntil ? 1 : 0);
    if (!fresh.length && kept.length === before.length) return;
    const byText = new Map([...kept, ...fresh].map((event) => [event.text, event]));
    this.#lines = [...byText.values()].slice(-MOST_LINES);
    if (this.#lines[0] !== before[0]) this.#firstUntil = now + READING_MS;
    renderInto(
      this.element,
      this.#lines.map(({ type, text }) => h("li", { key: text }, picture(KINDS[type]), h("span", {}, text))),
    );
  }
}
