/** How the run stands: score, lives, tray and King. */

import { el, prefersCalm } from "/static/dom.js";
import { picture } from "./art.js";
import { redraw } from "./redraw.js";
import { figure } from "./view.js";

/** @import {View} from "./view.js" */

const MOST_HEARTS = 6;
const MOST_SLOTS = 12;

/**
 * @param {number} share
 * @param {number} [slots] Rule it into this many.
 */
export function gauge(share, slots = 1) {
  const bar = el("span", { class: "gauge" });
  bar.style.setProperty("--share", String(Math.min(1, share)));
  bar.style.setProperty("--slots", String(slots <= MOST_SLOTS ? slots : 1));
  return bar;
}

/** @param {HTMLElement} element */
function bump(element) {
  if (!prefersCalm()) element.animate({ scale: [1.18, 1] }, { duration: 160, easing: "ease-out" });
}

/** @param {View} view */
function hearts({ lives, most_lives }) {
  const row =
    most_lives > MOST_HEARTS
      ? [picture("❤️"), el("b", {}, `${lives}/${most_lives}`)]
      : Array.from({ length: most_lives }, (_, index) =>
          index < lives ? picture("❤️") : el("span", { class: "lost" }, picture("✖️")),
        );
  return el("p", { role: "img", "aria-label": `${lives} of ${most_lives} lives` }, row);
}

/** @param {string} words */
const label = (words) => el("span", { class: "label" }, words);

export class Hud {
  #score = el("b", { class: "points" });
  #combo = el("span", { class: "combo" });
  #lives = el("div", { class: "lives" });
  #tray = el("div", { class: "stat tray" });
  #king = el("div", { class: "stat king" });
  #rank = el("div", { class: "stat rank" });
  element = el(
    "section",
    { class: "hud", "aria-label": "How the run stands" },
    el("div", { class: "score" }, label("Score"), this.#score, this.#combo),
    this.#lives,
    this.#tray,
    this.#king,
    this.#rank,
  );

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const { score, tray, king_in, captured, mastery } = view;
    if (redraw(this.#score, [score], () => [figure(score)]) && isStep) bump(this.#score);
    if (redraw(this.#lives, [view.lives, view.most_lives], () => [hearts(view)]) && isStep) bump(this.#lives);
    redraw(this.#tray, [tray.count, tray.size, tray.left], () => [
      picture("🎁"),
      label("Next item"),
      el("b", {}, tray.left ? `${tray.count}/${tray.size}` : "none left"),
      gauge(tray.left ? tray.count / tray.size : 0, tray.size),
    ]);
    const king = view.pieces.find(({ kind }) => kind === "king");
    this.#king.hidden = king_in === null && !king && !view.has_won && view.ending?.cause !== "king";
    this.#king.classList.toggle("here", !!king);
    redraw(this.#king, [king_in, king?.health, view.has_won], () => {
      const [words, amount, share] = king
        ? ["The King", `${figure(king.health)} health`, king.health / (king.full ?? king.health)]
        : king_in === null
          ? ["The King", view.has_won ? "taken" : "got past", Number(view.has_won)]
          : ["King in", figure(king_in), captured / (captured + king_in || 1)];
      return [picture("👑"), label(words), el("b", {}, amount), gauge(share)];
    });
    const { tier, next } = mastery;
    redraw(this.#rank, [view.best], () => [
      picture("🏅"),
      label(tier),
      el("b", {}, `best ${figure(view.best)}`),
      gauge(next ? view.best / next.score : 1),
    ]);
  }

  /**
   * A combo runs out between views.
   * @param {View} view
   * @param {number} clock
   */
  tick({ combo, phase }, clock) {
    const count = phase === "playing" && clock <= combo.until ? combo.count : 0;
    redraw(this.#combo, [count], () => [count > 1 && `Combo ${count}`]);
  }
}
