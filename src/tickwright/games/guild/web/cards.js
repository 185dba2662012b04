/** The one card over the map: a lesson, a system that has opened, what came of a decision, or one that waits. */

import { el } from "/static/kit.js";
import { picture } from "./art.js";
import { askingsOf, outcomesOf, placeOf } from "./notices.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";
import { lessonFor, Tutorial } from "./tutorial.js";

/** @import {GameEvent, Host} from "/static/types.js" */
/** @import {Notice} from "./notices.js" */
/** @import {Ui, View} from "./view.js" */

/** How long a card stays while the game runs. Any longer, and it would hold up those behind it. */
const READING_MS = 15_000;
const MOST_PASSING = 2;
/** @type {Notice} There must still be a way to carry on, once what the game paused for is settled. */
const SETTLED = { art: "lantern", title: "Decided", text: "The party waits for your word." };

export class Cards {
  element = el("div", { class: "cards", role: "status" });
  /** @type {Notice[]} */
  #queue = [];
  /** @type {Notice | undefined} */
  #shown;
  #shownAt = 0;
  /** @type {WeakSet<Notice>} Those whose window the player has gone to. */
  #seen = new WeakSet();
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
   * It pauses before the next step is asked for, so no step passes a decision by.
   * @param {GameEvent[]} events
   * @param {View} last
   * @param {boolean} pauses
   * @returns {Notice[]} What it has taken on to tell.
   */
  hear(events, last, pauses) {
    const { host, ui } = this;
    if (ui.isLocked) {
      this.draw();
      return [];
    }
    const hasTicked = ui.view.time !== last.time;
    if (hasTicked && !host.paused()) this.#moveOn();
    const outcomes = outcomesOf(events);
    // What the player's own order changed is no surprise: only the clue that it earned is told.
    const askings = askingsOf(events, last, ui.view).filter(({ system, text }) =>
      hasTicked ? pauses || system : text,
    );
    const news = [
      ...outcomes,
      ...askings.map((notice) => (hasTicked ? notice : { ...notice, isPassing: true })),
    ];
    this.#enqueue(news, !hasTicked);
    if (hasTicked && pauses && !host.paused() && news.some(({ isPassing }) => !isPassing)) {
      host.setPaused(true);
      this.#hasPaused = true;
    }
    if (this.#hasPaused && !this.#queue.length) this.#queue.push(SETTLED);
    this.draw(events);
    return news;
  }

  /** The game is running, so the player has seen enough of what it paused for. */
  #moveOn() {
    if (this.#hasPaused)
      this.#queue = this.#queue.slice(1).filter(({ system, isPassing }) => system || isPassing);
    else if (this.#shown === this.#queue[0] && performance.now() > this.#shownAt + READING_MS)
      this.#queue.shift();
    this.#hasPaused = false;
  }

  /**
   * @param {Notice[]} news
   * @param {boolean} isAnswer The answer to an order goes first.
   */
  #enqueue(news, isAnswer) {
    const waiting = this.ui.view.waiting.map(placeOf);
    const isLive = (/** @type {Notice} */ notice) => !notice.isDecision || waiting.includes(placeOf(notice));
    const replaced = news.filter(({ isDecision }) => isDecision).map(placeOf);
    const kept = this.#queue.filter(
      (notice) => notice !== SETTLED && !(notice.isDecision && replaced.includes(placeOf(notice))),
    );
    const stale = [...kept, ...news].filter(({ isPassing }) => isPassing).slice(0, -MOST_PASSING);
    const queue = isAnswer ? [...news, ...kept] : [...kept, ...news];
    this.#queue = queue.filter(
      (notice) => isLive(notice) && (news.includes(notice) || !stale.includes(notice)),
    );
  }

  /** @param {{window: string, page?: string}} place The player has gone there. */
  notice(place) {
    if (this.#shown?.window && placeOf(this.#shown) === placeOf(place)) this.#seen.add(this.#shown);
  }

  /** The player wants the room that it takes. */
  putAside() {
    if (this.#shown) this.#seen.add(this.#shown);
    this.draw();
  }

  /** @param {GameEvent[]} events */
  draw(events = []) {
    const { ui, host } = this;
    this.#lessons ??= new Tutorial(host.run().id);
    const lesson = this.#lessons.current(ui, events);
    const notice = ui.isLocked ? undefined : (this.#queue[0] ?? lesson);
    const go = notice?.go ?? (this.#queue.length > 1 ? "Next" : this.#hasPaused ? "Carry on" : "Got it");
    const isSeen = Boolean(notice && this.#seen.has(notice));
    if (notice === this.#shown && `${go} ${isSeen}` === this.#facts) return;
    if (notice !== this.#shown) this.#shownAt = performance.now();
    [this.#shown, this.#facts] = [notice, `${go} ${isSeen}`];
    renderInto(this.element, notice && this.#card(notice, go, isSeen));
  }

  /**
   * @param {Notice} notice
   * @param {string} go
   * @param {boolean} isSeen
   */
  #card(notice, go, isSeen) {
    const { art, title, text, window = "", page = "", hero } = notice;
    const lesson = lessonFor(this.ui.view, notice);
    const look = () => {
      this.ui.heroId = hero ?? this.ui.heroId;
      this.ui.open(window, page);
    };
    // The second click of two would dismiss a card that nobody has read.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.dismiss();
    return h(
      "div.card",
      { class: isSeen && "is-seen" },
      h(
        "div.told",
        { tabindex: 0 },
        picture(art),
        h("p", {}, h("b", {}, title), " ", text, lesson && h("span.hint", {}, lesson)),
      ),
      h(
        "div.choices",
        {},
        window && action("Show me", look),
        h("button.act.main", { type: "button", onclick }, go),
      ),
    );
  }

  dismiss() {
    const notice = this.#shown;
    if (!notice) return;
    if (!this.#queue.shift()) this.#lessons?.skip(notice);
    if (notice.go || (this.#hasPaused && !this.#queue.length)) {
      this.#hasPaused = false;
      this.host.setPaused(false);
    }
    this.draw();
  }
}
