/** The card of whichever item or pawn was last pointed at. Its keywords explain themselves. */

import { button, capital, el, fill } from "/static/kit.js";
import { picture } from "./art.js";
import { portrait } from "./board/piece-art.js";
import { redraw } from "./redraw.js";
import { iconOf } from "./view.js";

/** @import {Piece, View} from "./view.js" */

export const LIFE_TEXT = "Capture its carrier to heal.";

const DWELL_MS = 70;

/**
 * A tile's listeners. The pointer must rest a moment, so that it can cross other tiles to reach the card.
 * @param {() => void} inspect
 */
export function inspecting(inspect) {
  let timer = 0;
  const onpointerenter = () => {
    timer = setTimeout(inspect, DWELL_MS);
  };
  return { onpointerenter, onpointerleave: () => clearTimeout(timer), onfocus: inspect };
}

/**
 * A card as one line of a list.
 * @param {import("./view.js").Card} card
 */
export const cardRow = ({ icon, name, text }) =>
  el("li", {}, picture(icon), el("p", {}, el("b", {}, `${name}:`), " ", text));

/**
 * The meanings of the rarer keywords on these cards, which are those that keep their capital.
 * @param {View} view
 * @param {string[]} ids
 */
export function keywordRows({ cards, keywords }, ids) {
  const used = ids.flatMap((id) =>
    cards[id].keywords.filter((word) => cards[id].text.includes(` ${word}`) || word === "Transform"),
  );
  return [...new Set(used)].map((word) => el("li", { class: "hint" }, `${word}: ${keywords[word]}`));
}

export class CardPanel {
  #head = el("div", { class: "card-head" });
  #text = el("p");
  #meaning = el("p", { class: "meaning" });
  element = el("div", { class: "card" }, this.#head, this.#text, this.#meaning);

  /** @param {string} hint Stands in until there is a card to show. */
  constructor(hint) {
    fill(this.#text, el("span", { class: "hint" }, hint));
  }

  /**
   * @param {View} view
   * @param {string} id
   */
  showItem(view, id) {
    const { name, text, tags } = view.cards[id] ?? { name: "A life", text: LIFE_TEXT, tags: [] };
    this.#show(view, () => picture(iconOf(view, id)), name, tags.join(" · "), text);
  }

  /**
   * A plain pawn has no card, so that crossing the board does not sweep away the one being read.
   * @param {View} view
   * @param {Piece} piece
   */
  showPiece(view, piece) {
    const { cargo, colour, kind, special } = piece;
    if (cargo) this.showItem(view, cargo);
    else if (colour) this.#show(view, () => portrait(piece), capital(colour), "Pawn", view.colours[colour]);
    else if (kind === "king") this.#show(view, () => portrait(piece), "The King", "Tank", view.king_text);
    else if (special) this.showItem(view, special);
  }

  /**
   * @param {View} view
   * @param {() => Element} face
   * @param {string} name
   * @param {string} kind
   * @param {string} text
   */
  #show({ keywords }, face, name, kind, text) {
    const heading = () => [face(), el("b", {}, name), el("span", { class: "hint" }, kind)];
    if (!redraw(this.#head, [name], heading)) return;
    const meaningOf = (/** @type {string} */ word) => [el("b", {}, `${word}: `), keywords[word]];
    const unexplained = new Set(Object.keys(keywords));
    const words = text.split(/([A-Za-z]+)/).map((word) => {
      const keyword = [...unexplained].find((each) => capital(word).startsWith(each));
      if (!keyword) return word;
      unexplained.delete(keyword);
      const explain = () => fill(this.#meaning, meaningOf(keyword));
      return button(word, explain, { class: "keyword", onpointerenter: explain, onfocus: explain });
    });
    fill(this.#text, words);
    // Keywords are listed from the plainest on, so the last is the likeliest to be new.
    const rarest = Object.keys(keywords).findLast((keyword) => !unexplained.has(keyword));
    fill(this.#meaning, rarest ? meaningOf(rarest) : []);
  }
}
