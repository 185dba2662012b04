/** How the run stands: score, lives, tray and King. */

import { el, prefersCalm, whole } from "/static/kit.js";
import { picture } from "./art.js";
import { redraw } from "./redraw.js";

/** @import {View} from "./view.js" */

const MOST_HEARTS = 6;
const MOST_SLOTS = 12;

/** An icon, a name, an amount and a bar. */
export class Gauge {
  #name = el("span", { class: "label" });
  #amount = el("b");
  #bar = el("span", { class: "gauge" });

  /**
   * @param {string} emoji
   * @param {string} kind
   */
  constructor(emoji, kind) {
    this.element = el("div", { class: `stat ${kind}` }, picture(emoji), this.#name, this.#amount, this.#bar);
  }

  /**
   * @param {string} name
   * @param {string} amount
   * @param {number} share
   * @param {number} slots Rule the bar into this many.
   */
  show(name, amount, share, slots = 1) {
    redraw(this.#name, [name], () => [name]);
    if (!redraw(this.#amount, [amount, share], () => [amount])) return;
    this.#bar.style.setProperty("--share", String(Math.min(1, share)));
    this.#bar.style.setProperty("--slots", String(slots <= MOST_SLOTS ? slots : 1));
  }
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

export class Hud {
  #score = el("b", { class: "points" });
  #combo = el("span", { class: "combo" });
  #lives = el("div", { class: "lives" });
  #tray = new Gauge("🎁", "tray");
  #king = new Gauge("👑", "king");
  #rank = new Gauge("🏅", "rank");
  element = el(
    "section",
    { class: "hud", "aria-label": "How the run stands" },
    el("div", { class: "score" }, el("span", { class: "label" }, "Score"), this.#score, this.#combo),
    this.#lives,
    this.#tray.element,
    this.#king.element,
    this.#rank.element,
  );

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const { score, tray, best, mastery } = view;
    if (redraw(this.#score, [score], () => [whole(score)]) && isStep) bump(this.#score);
    if (redraw(this.#lives, [view.lives, view.most_lives], () => [hearts(view)]) && isStep) bump(this.#lives);
    const { practice, bounces } = view;
    if (practice)
      this.#tray.show(
        "Bounces",
        `${bounces}/${practice.bounces}`,
        bounces / practice.bounces,
        practice.bounces,
      );
    else if (tray.left)
      this.#tray.show("Item tray", `${tray.count}/${tray.size}`, tray.count / tray.size, tray.size);
    else this.#tray.show("Item tray", "none", 0);
    this.#showKing(view);
    this.#rank.show(mastery.tier, `best ${whole(best)}`, mastery.next ? best / mastery.next.score : 1);
  }

  /** @param {View} view */
  #showKing({ pieces, king_in, captured, has_won, ending, king_phase, king_phases }) {
    const [gauge, king] = [this.#king, pieces.find(({ kind }) => kind === "king")];
    gauge.element.toggleAttribute(
      "hidden",
      king_in === null && !king && !has_won && ending?.cause !== "king",
    );
    gauge.element.classList.toggle("here", !!king);
    gauge.element.classList.toggle("coming-soon", king_in !== null);
    if (king && king_phases.length) {
      const left = king_phases.length - 1 - king_phase + king.health / (king.full ?? king.health);
      const name = `${king_phases[king_phase].name} ${king_phase + 1}/${king_phases.length}`;
      gauge.show(name, whole(king.health), left / king_phases.length, king_phases.length);
    } else if (king) gauge.show("The King", whole(king.health), king.health / (king.full ?? king.health));
    else if (king_in === null) gauge.show("The King", has_won ? "taken" : "got past", Number(has_won));
    else gauge.show("King in", whole(king_in), captured / (captured + king_in || 1));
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
