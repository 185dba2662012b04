/** Announcements. They stand above the board, and hide none of it. */

import { capital, el, fill } from "/static/kit.js";
import { picture } from "./art.js";
import { portrait } from "./board/piece-art.js";
import { LIFE_TEXT } from "./card-panel.js";
import { iconOf } from "./view.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {View} from "./view.js" */
/** @typedef {{face: Element, title: string, words: string, tone: string}} News */

const SHOWN_MS = 3200;
/** The more pressing comes later, and is not pushed aside by the less. */
const TONES = ["stranger", "taken", "carrier", "royal"];

/** @param {string} text The card has the rest. */
const firstSentence = (text) => text.split(/(?<=\.) /)[0];

/**
 * @param {View} view
 * @param {GameEvent} event
 * @returns {News | undefined}
 */
function newsOf(view, { type, item }) {
  const { name = "A life", text = LIFE_TEXT } = view.cards[item] ?? {};
  const face = () => picture(iconOf(view, item));
  if (type === "drop")
    return { face: face(), title: `Carrier: ${name}`, words: "Capture the golden pawn!", tone: "carrier" };
  if (type === "take") return { face: face(), title: name, words: firstSentence(text), tone: "taken" };
  if (type === "win")
    return { face: picture("🏆"), title: "You win!", words: "The King is taken.", tone: "royal" };
  if (type !== "king" && type !== "phase") return undefined;
  const title = type === "king" ? "The King" : view.king_phases[view.king_phase].name;
  const words = type === "king" ? firstSentence(view.king_text) : view.king_phases[view.king_phase].text;
  return { face: picture("👑"), title, words, tone: "royal" };
}

export class Banner {
  element = el("div", { class: "banner", role: "status" });
  #timer = 0;
  /** @type {Set<string>} The kinds of piece that have been introduced. */
  #met = new Set();

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} isStep
   */
  show(view, events, isStep) {
    if (!isStep || view.phase === "over") return this.#clear();
    const told = events.flatMap((event) => newsOf(view, event) ?? []);
    const news = told.sort((first, second) => TONES.indexOf(first.tone) - TONES.indexOf(second.tone)).at(-1);
    if (news) this.#announce(news);
    else if (!this.element.dataset.tone) this.#introduce(view);
  }

  /** @param {View} view */
  #introduce({ pieces, colours, keywords }) {
    for (const piece of pieces) {
      const isTank = piece.kind === "pawn" && piece.health > 1;
      const name = capital(piece.colour || (piece.kind === "skull" ? "skull" : isTank ? "tank" : ""));
      if (!name || this.#met.has(name)) continue;
      this.#met.add(name);
      const words = firstSentence(colours[piece.colour ?? ""] ?? keywords[name]);
      return this.#announce({ face: portrait(piece), title: name, words, tone: "stranger" });
    }
  }

  /** @param {News} news */
  #announce({ face, title, words, tone }) {
    fill(this.element, el("div", {}, face, el("b", {}, title), el("span", {}, words))).dataset.tone = tone;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#clear(), SHOWN_MS);
  }

  #clear() {
    delete fill(this.element).dataset.tone;
  }
}
