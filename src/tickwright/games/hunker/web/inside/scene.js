/** Playing inside: the surface at hand, the ruling, and the ways to leave the room. */

import { button, capital, el, fill, icon, isTouch } from "/static/kit.js";
import { picture } from "../art.js";
import { keyCap, refill } from "../parts.js";
import { InsideBoard } from "./board.js";
import { IdeaBox } from "./idea-box.js";
import { oddsBar, rulingCard } from "./ruling.js";
import { surfaceStates } from "./states.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Cards} from "../cards.js" */
/** @import {Act, Prompt, View} from "../view.js" */

/** A ruling cannot be taken for this long, so that the press that asked for it cannot also commit to it. */
const READING_MS = 600;

export class InsideScene {
  board = new InsideBoard({
    visit: (surface) => this.#visit(surface),
    goOut: () => this.act("out"),
    walk: (x, y) => this.act(`walk ${x} ${y}`),
  });
  #idea = new IdeaBox((text) => this.#say(text, true));
  #head = el("div", { class: "surface" });
  #ruling = el("div", { class: "ruling", tabindex: -1, role: "group", "aria-label": "The ruling" });
  #choices = el("div", { class: "choices" });
  #decision = el("div", { class: "decision" });
  #exits = el("div", { class: "exits" });
  #sheet = el("div", { class: "sheet" }, this.#head, this.#idea.element, this.#ruling, this.#choices);
  element = el(
    "section",
    { class: "desk", "aria-label": "Inside" },
    this.#sheet,
    this.#decision,
    this.#exits,
  );
  /** @type {View | null} */
  #view = null;
  #wasTyped = false;
  #isUnread = false;
  #readingTimer = 0;

  /**
   * @param {Act} act
   * @param {Cards} cards
   * @param {boolean} isWatching
   */
  constructor(act, cards, isWatching) {
    this.act = act;
    this.cards = cards;
    this.isWatching = isWatching;
    // On a phone the desk rises over the board, clear of the on-screen keyboard.
    this.#idea.box.addEventListener("focus", () => this.element.classList.add("raised"));
    this.#idea.box.addEventListener("input", () => cards.kind === "roll" && cards.close());
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} isStep
   * @param {string} runId
   */
  show(view, events, isStep, runId) {
    const before = this.#view;
    const hasDraft = !before && !this.isWatching && this.#idea.restore(runId);
    this.#view = view;
    const { ruling, room } = view;
    const surface = view.intent?.surface ?? room.at_hand;
    const isOffer = ruling?.verdict === "attempt";
    if (this.#wasTyped && events.some(({ type }) => type === "attempt")) this.#idea.clear();
    this.board.show(view, isStep);
    this.element.classList.toggle("raised", Boolean(view.intent));
    this.#idea.element.hidden = !surface || isOffer || this.isWatching;
    if (surface) this.#idea.show(view, surface);
    refill(this.#head, this.#heading(view, surface));
    const isQuoted = view.intent && (isOffer || this.isWatching);
    const words = isQuoted && el("p", { class: "said" }, `“${view.intent?.text}”`);
    fill(this.#ruling, words, ruling && rulingCard(view, ruling));
    const plain = isOffer ? [] : surface ? this.#suggestions(view, surface) : this.#overview(view);
    refill(this.#choices, this.#prompts(view), plain);
    const answers = [
      button(["Walk away", keyCap("Esc")], () => this.act("decline")),
      button(["Commit", keyCap("Enter")], () => this.act("commit"), { class: "button primary" }),
    ];
    this.#allowReading(isOffer ? answers : []);
    fill(this.#decision, isOffer && [oddsBar(ruling.odds), ...(this.isWatching ? [] : answers)]);
    refill(this.#exits, this.isWatching ? [] : this.#ways(view));
    this.#sheet.scrollTop = 0;
    if (this.isWatching || view.scene !== "inside" || view.asking) return;
    if (ruling && (isOffer || isTouch())) this.#ruling.focus({ preventScroll: true });
    // After the card of a roll or a dawn has had its say about the focus.
    else if (ruling || hasDraft || before?.ruling) queueMicrotask(() => this.#invite());
  }

  /** @param {HTMLButtonElement[]} answers */
  #allowReading(answers) {
    const hold = (/** @type {boolean} */ isUnread) => {
      this.#isUnread = isUnread;
      for (const answer of answers) answer.disabled = isUnread;
    };
    clearTimeout(this.#readingTimer);
    hold(answers.length > 0);
    if (answers.length) this.#readingTimer = setTimeout(() => hold(false), READING_MS);
  }

  /**
   * @param {string} key
   * @param {string | undefined} way
   * @returns {unknown} False if the key means nothing here.
   */
  press(key, way) {
    const view = this.#view;
    if (!view) return false;
    const surface = Object.keys(view.room.surfaces)[Number(key) - 1];
    const isOffer = view.ruling?.verdict === "attempt";
    if (surface) return this.#visit(surface);
    if (way && key.startsWith("arrow")) return view.room.ways.includes(way) && this.act(`step ${way}`);
    if (key === "enter") return isOffer ? this.#isUnread || this.act("commit") : this.#idea.box.focus();
    if (key === "escape") return view.ruling && this.act("decline");
    if (key === "o") return this.act("out");
    return key === "z" && this.#sleep();
  }

  /** @param {string} surface */
  async #visit(surface) {
    const room = this.#view?.room;
    if (!room) return;
    const isThere = room.at_hand === surface && !this.#view?.ruling;
    if (isThere && !this.isWatching) this.cards.close();
    if (isThere || (await this.act(`walk ${room.surfaces[surface].spot.join(" ")}`))) this.#invite();
  }

  /** A finger must ask for the keyboard itself. */
  #invite() {
    if (!isTouch() && this.cards.kind !== "dawn") this.#idea.box.focus();
  }

  /**
   * @param {string} text
   * @param {boolean} isTyped
   */
  #say(text, isTyped, surface = this.#view?.room.at_hand) {
    this.#wasTyped = isTyped;
    if (isTouch()) this.#idea.box.blur();
    this.act({ type: "say", surface, text });
  }

  #sleep() {
    const sleep = () => this.act("sleep");
    const view = this.#view;
    const isDoubtful = view && (view.tonight.harm > 0 || view.turn === 0);
    if (isDoubtful && this.cards.kind !== "warning") this.cards.warn(view, sleep);
    else sleep();
  }

  /**
   * @param {View} view
   * @param {string | null} surface
   */
  #heading(view, surface) {
    if (!surface)
      return [el("h2", {}, "The cabin"), el("p", { class: "hint" }, "Walk to a surface to try an idea.")];
    const { full, isUrgent } = surfaceStates(view)[surface];
    const lower = () => (view.ruling ? this.act("decline") : this.element.classList.remove("raised"));
    return [
      el("h2", {}, surface),
      button(icon("x"), lower, { class: "tool lower", "aria-label": "Back to the room" }),
      el("p", { class: "hint purpose" }, view.room.surfaces[surface].about),
      el("p", { class: isUrgent ? "bad" : "standing" }, full),
    ];
  }

  /**
   * @param {View} view
   * @param {string} surface
   */
  #suggestions(view, surface) {
    const { suggestions } = view.room.surfaces[surface];
    if (this.isWatching || !suggestions.length) return [];
    const props = { class: "suggestion", disabled: Boolean(view.asking) };
    return [
      el("h3", {}, "Or something plain"),
      ...suggestions.map((text) => button(text, () => this.#say(text, false), props)),
    ];
  }

  /**
   * What the judge offers in place of the words, and the part of them that it left.
   * @param {View} view
   */
  #prompts({ ruling, later, room, asking }) {
    const left = ruling ? ruling.verdict !== "attempt" && ruling.later : later;
    /** @type {(lead: string, prompt: Prompt) => HTMLElement} */
    const offer = (lead, { surface, text }) => {
      const where = surface === room.at_hand ? "" : ` at the ${surface}`;
      const label = [el("b", {}, `${lead}${where}: `), text];
      // Words that were only carried to another surface are done with once they are committed to.
      return button(label, () => this.#say(text, Boolean(ruling), surface), {
        class: "prompt",
        disabled: Boolean(asking),
      });
    };
    if (this.isWatching) return [];
    const lead = ruling?.verdict === "attempt" ? "Or" : "Try";
    return [...(ruling?.instead ?? []).map((prompt) => offer(lead, prompt)), left && offer("Next", left)];
  }

  /** @param {View} view */
  #overview(view) {
    const states = surfaceStates(view);
    return Object.entries(view.room.surfaces).map(([name, { about }], index) =>
      button(
        [
          picture(name),
          el("b", {}, capital(name)),
          keyCap(index + 1),
          el("small", { class: "about" }, about),
          el("small", { class: states[name].isUrgent ? "state bad" : "state" }, states[name].brief),
        ],
        () => this.#visit(name),
        { class: "place-to-go" },
      ),
    );
  }

  /** @param {View} view */
  #ways({ tonight, asking, ending }) {
    const disabled = Boolean(asking || ending);
    const note = tonight.harm ? `−${tonight.harm} health` : tonight.siege && "siege";
    return [
      button([picture("door"), "Go outside", keyCap("O")], () => this.act("out"), {
        disabled,
        "data-key": "out",
      }),
      button(
        [picture("moon"), el("span", {}, "Sleep ", note && el("small", { class: "bad" }, note)), keyCap("Z")],
        () => this.#sleep(),
        { disabled, "data-key": "sleep" },
      ),
    ];
  }
}
