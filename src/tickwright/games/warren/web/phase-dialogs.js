/** The moments that stop the night: inheritance, dawn's draft, and the end. */

import { button, capital, counted, el, fill, isPageKey } from "/static/kit.js";
import { giftIcon } from "./art.js";
import { progress } from "./board/motion.js";
import { ordinal } from "./chronicle.js";
import { farewell } from "./ending.js";

/** @import {Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

// A moment takes no input at first, so that a press meant for the night cannot choose a boon.
const GUARD_MS = 450;

/**
 * @param {View} view
 * @param {(gift: string) => unknown} press
 */
function giftCards(view, press) {
  return view.offers.map((gift, index) =>
    button(
      [
        giftIcon(gift),
        el("b", {}, capital(gift)),
        el("span", {}, view.cards.gifts[gift]),
        index < 9 && el("kbd", { "aria-hidden": "true" }, index + 1),
      ],
      () => press(gift),
      { class: "gift" },
    ),
  );
}

/** @type {(kicker: string, title: string, words: string, cards: HTMLElement[]) => HTMLElement[]} */
const offer = (kicker, title, words, cards) => [
  el("p", { class: "label" }, kicker),
  el("h2", { tabindex: -1 }, title),
  el("p", {}, words),
  el("div", { class: "offers" }, cards),
];

/**
 * @param {View} view
 * @param {Host} host
 */
function dawn(view, host) {
  const words = `Each night starts small again: ${view.troop.size} wake, and the rest sleep in the reserve, which has ${view.troop.reserve} to spend. Take one boon.`;
  const cards = giftCards(view, (gift) => host.act(`take ${gift}`));
  return offer(`Night ${view.night} of ${view.nights} survived`, "Dawn", words, cards);
}

/**
 * Nothing is spent until the choice is confirmed.
 * @param {View} view
 * @param {Host} host
 */
function inheritance(view, host) {
  const { names, picks, offers } = view;
  /** @type {string[]} */
  let chosen = [];
  async function inherit() {
    confirm.disabled = true;
    for (const gift of chosen) await host.act(`take ${gift}`);
    confirm.disabled = false;
  }
  const confirm = button("", inherit, { class: "button primary" });
  const cards = giftCards(view, (gift) => {
    show(chosen.includes(gift) ? chosen.filter((each) => each !== gift) : [...chosen, gift].slice(-picks));
  });
  /** @param {string[]} gifts */
  function show(gifts) {
    chosen = gifts;
    for (const [index, card] of cards.entries()) card.ariaPressed = String(chosen.includes(offers[index]));
    confirm.disabled = chosen.length < picks;
    confirm.textContent = confirm.disabled ? `Choose ${picks - chosen.length} more` : "Inherit, and begin";
  }
  show([]);
  const words = `The hunters remember the family’s habits. Choose ${counted(picks, "heirloom")}.`;
  return [
    ...offer(
      `The ${ordinal(names.generation)} generation`,
      `${names.leader} of ${names.family}`,
      words,
      cards,
    ),
    confirm,
  ];
}

export class PhaseDialogs {
  #content = el("div", { class: "telling" });
  #peek = button("", () => this.#setPeeking(!this.element.classList.contains("peeking")), {
    class: "tool peek",
  });
  element = el("section", { "aria-label": "Between the nights", hidden: true }, this.#content, this.#peek);
  #shown = "";
  #openedAt = -Infinity;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    // The second click of a double click would undo a choice.
    const guard = (/** @type {MouseEvent} */ event) => {
      if (progress(performance.now(), this.#openedAt, GUARD_MS) === 1 && event.detail < 2) return;
      event.stopPropagation();
      event.preventDefault();
    };
    this.element.addEventListener("click", guard, { capture: true });
    addEventListener("keydown", (event) => {
      if (this.element.hidden || event.repeat || !isPageKey(event)) return;
      const isOnTitle = event.key === "Enter" && event.target instanceof HTMLHeadingElement;
      const chosen = isOnTitle
        ? this.element.querySelector(".primary")
        : this.element.querySelectorAll(".gift")[Number(event.key) - 1];
      if (chosen instanceof HTMLElement) chosen.click();
    });
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const shown = [view.phase, view.night, view.picks].join();
    if (shown === this.#shown) return;
    const isOpening = this.element.hidden && isStep;
    this.#shown = shown;
    this.element.hidden = view.phase === "night";
    if (this.element.hidden) return;
    this.#openedAt = isOpening ? performance.now() : -Infinity;
    this.element.className = `moment ${view.phase}${isOpening ? " opening" : ""}`;
    fill(
      this.#content,
      view.ending
        ? farewell(view, view.ending, this.host)
        : (view.phase === "dawn" ? dawn : inheritance)(view, this.host),
    );
    this.#setPeeking(false);
    this.#content.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {boolean} isPeeking */
  #setPeeking(isPeeking) {
    this.element.classList.toggle("peeking", isPeeking);
    this.#content.hidden = isPeeking;
    this.#peek.textContent = isPeeking ? "Back" : "Look at the map";
  }
}
