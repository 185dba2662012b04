/** The card over the board: the first morning, a roll, a warning, each dawn, and the ending. */

import {
  button,
  capital,
  counted,
  el,
  fill,
  isTouch,
  replayPageOf,
  startSequel,
  toast,
} from "/static/kit.js";
import { chips, picture } from "./art.js";
import { designCard, oddsBar, RESULTS } from "./inside/ruling.js";
import { keyCap, nightWarning, siegeOutlook, toTheThaw } from "./parts.js";

/** @import {Child, GameEvent, Host} from "/static/types.js" */
/** @import {Act, Amounts, View} from "./view.js" */

/** @type {Record<string, string>} What a night's events look like. */
const NIGHT_ART = {
  relief: "siege",
  night: "fire",
  hurt: "health",
  batter: "walls",
  catch: "hare",
  ripe: "crop",
  blight: "sprout",
  stunted: "sprout",
  rot: "food",
  lesson: "lore",
  dish: "stew",
  dressed: "salve",
};

export class Cards {
  element = el("section", { "aria-label": "What happened", "aria-live": "polite", hidden: true });
  /** Which card is up, if any. */
  kind = "";
  /** @type {GameEvent[] | null} Since the night began. With a model, dawn comes in a later view. */
  #night = null;
  /** @type {Amounts} */
  #odds = {};

  /**
   * @param {Host} host
   * @param {Act} act
   */
  constructor(host, act) {
    this.host = host;
    this.act = act;
    this.element.addEventListener("click", () => this.kind === "roll" && this.close());
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} isStep
   */
  show(view, events, isStep) {
    for (const event of events) {
      if (event.type === "relief" || event.type === "night") this.#night ??= [];
      if (event.type !== "dawn" && event.type !== "notice") this.#night?.push(event);
    }
    const attempt = events.find(({ type }) => type === "attempt");
    if (view.ending) this.#end(view, view.ending);
    else if (isStep && events.some(({ type }) => type === "dawn")) this.#dawn(view);
    else if (attempt && view.scene === "inside") this.#roll(view, attempt, events);
    else if (!this.host.watching && this.host.run().inputs === 0) this.#begin(view);
    else this.close();
    if (!view.asking) this.#night = null;
    this.#odds = view.ruling?.odds ?? {};
  }

  close() {
    this.kind = "";
    this.element.hidden = true;
  }

  /**
   * @param {View} view
   * @param {() => void} sleep
   */
  warn(view, sleep) {
    const { is_fatal, harm } = view.tonight;
    this.#open(
      "warning",
      el("h2", {}, is_fatal ? "A last night" : harm ? "A hard night" : "So soon?"),
      el("p", {}, nightWarning(view) || "The whole day is still ahead of you."),
      el("div", { class: "buttons" }, this.#onward("Not yet"), button(["Sleep anyway", keyCap("Z")], sleep)),
    );
  }

  /**
   * @param {string} kind
   * @param {...(Child | Child[])} content
   */
  #open(kind, ...content) {
    this.kind = kind;
    this.element.className = `card ${kind}`;
    fill(this.element, ...content).hidden = false;
    this.element.scrollTop = 0;
    const first = this.element.querySelector("[tabindex], .primary");
    if (first instanceof HTMLElement && !this.host.watching) first.focus({ preventScroll: true });
  }

  /** @param {string} label */
  #onward(label) {
    return (
      !this.host.watching && button([label, keyCap("Enter")], () => this.close(), { class: "button primary" })
    );
  }

  /** @param {View} view */
  #begin(view) {
    this.#open(
      "dawn",
      el("p", { class: "label" }, "The first snow"),
      el("h2", {}, toTheThaw(view)),
      el(
        "p",
        { class: "tale" },
        "Keep the fire fed, and yourself. There are no recipes: say what you want to try.",
      ),
      view.today.omen && el("p", {}, view.today.omen),
      el(
        "div",
        { class: "buttons" },
        this.#onward("Begin"),
        view.may_go_endless && button("Endless winter", () => this.act("endless")),
      ),
    );
  }

  /** @param {View} view */
  #dawn(view) {
    const { today, tonight, day } = view;
    const line = (/** @type {string} */ art, /** @type {string} */ words, isBad = false) =>
      el("li", { class: isBad ? "bad" : "" }, picture(art), words);
    const night = (this.#night ?? []).filter(({ text }) => text);
    this.#open(
      "dawn",
      el("p", { class: "label" }, toTheThaw(view)),
      el("h2", {}, `Dawn of day ${day}`),
      el(
        "ul",
        {},
        night.map(({ type, text }) => line(NIGHT_ART[type] ?? "moon", text, type === "hurt")),
      ),
      today.omen && el("p", { class: "tale" }, today.omen),
      el(
        "ul",
        { class: "ahead" },
        line(today.weather, `${capital(today.weather)}, cold ${view.cold}. ${today.news}`),
        tonight.blight > 0 && line("sprout", "Blight will reach the plot tonight.", true),
        tonight.siege && line("siege", `Siege tonight: ${tonight.siege}. ${siegeOutlook(view)}`, true),
      ),
      el("div", { class: "buttons" }, this.#onward("Get up")),
    );
  }

  /**
   * @param {View} view
   * @param {GameEvent} attempt
   * @param {GameEvent[]} events
   */
  #roll(view, { result, narration, costs, gains, thing }, events) {
    const made = view.things.find(({ id }) => id === thing);
    const isRisky = this.#odds.success < 100;
    const discoveries = events.filter(({ type }) => type === "discovery");
    this.#open(
      "roll",
      isRisky && oddsBar(this.#odds, result),
      el(
        "div",
        { class: `outcome ${result}${isRisky ? " rolled" : ""}` },
        el("h2", {}, isRisky ? RESULTS[result] : "Done"),
        el("p", { class: "tale" }, narration),
        made && designCard(made, `${result === "partial" ? "flawed: " : ""}${counted(made.uses, "use")}`),
        discoveries.map(({ text }) => el("p", { class: "good" }, text)),
        el("p", { class: "chips" }, chips(gains, "+"), chips(costs, "−")),
      ),
      el("small", { class: "hint" }, `${isTouch() ? "Tap" : "Click"} to see the room.`),
    );
  }

  /**
   * @param {View} view
   * @param {NonNullable<View["ending"]>} ending
   */
  #end(view, { title, story, is_won, cause, saviour, missed }) {
    const run = this.host.run();
    const opensEndless = is_won && !this.host.watching;
    this.#open(
      "ending",
      picture(is_won ? "sprout" : "frost"),
      el("h2", { tabindex: -1 }, title),
      el(
        "div",
        {
          class: "story",
          tabindex: 0,
          role: "group",
          "aria-label": `The story of ${counted(view.day, "day")}`,
        },
        cause && el("p", { class: "bad" }, cause),
        saviour &&
          el(
            "div",
            { class: "moral" },
            el("h3", {}, is_won ? "The idea that saved you" : "Your best idea"),
            el("p", { class: "tale" }, `“${saviour.words}”`),
            el("p", {}, el("b", {}, `${saviour.name}. `), saviour.did),
          ),
        missed &&
          el(
            "div",
            { class: "moral" },
            el("h3", {}, "What might have saved you"),
            el("p", { class: "tale" }, missed),
          ),
        story.map((paragraph) => el("p", { class: "tale" }, paragraph)),
      ),
      opensEndless &&
        el("p", { class: "good" }, "Endless winter is open: choose it on your next first morning."),
      !this.host.watching &&
        el(
          "div",
          { class: "buttons" },
          button("Another winter", () => startSequel(run).catch(toast), { class: "button primary" }),
          el("a", { class: "button", href: replayPageOf(run) }, "Watch the replay"),
        ),
    );
  }
}
