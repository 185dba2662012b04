/** The moments that stop the night: inheritance, dawn's draft, and the end. */

import {
  button,
  capital,
  counted,
  el,
  fill,
  isPageKey,
  replayPageOf,
  startRun,
  startSequel,
  toast,
} from "/static/kit.js";
import { giftIcon } from "./art.js";
import { progress } from "./board/motion.js";
import { openChronicle, ordinal } from "./chronicle.js";

/** @import {Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

// A moment takes no input at first, so that a press meant for the night cannot choose a boon.
const GUARD_MS = 450;

/**
 * @param {View} view
 * @param {(gift: string) => void} take
 */
function draft(view, take) {
  const { names, troop } = view;
  const cards = view.offers.map((gift, index) =>
    button(
      [
        giftIcon(gift),
        el("b", {}, capital(gift)),
        el("span", {}, view.cards.gifts[gift]),
        index < 9 && el("kbd", { "aria-hidden": "true" }, index + 1),
      ],
      () => take(gift),
      { class: "gift" },
    ),
  );
  const [kicker, title, words] =
    view.phase === "dawn"
      ? [
          `Night ${view.night} of ${view.nights} survived`,
          "Dawn",
          `${troop.size} wake, and the reserve stands at ${troop.reserve}. Take one boon into the next night.`,
        ]
      : [
          `The ${ordinal(names.generation)} generation`,
          `${names.leader} of ${names.family}`,
          `The hunters remember the family’s habits. Choose ${counted(view.picks, "heirloom")}.`,
        ];
  return [
    el("p", { class: "label" }, kicker),
    el("h2", { tabindex: -1 }, title),
    el("p", {}, words),
    el("div", { class: "offers" }, cards),
  ];
}

/** @param {NonNullable<View["ending"]>["twins"]} twins */
function twinLine(twins) {
  if (!twins.length) return el("p", { class: "hint" }, "They never ran, so there is no twin who ran sooner.");
  const fates = twins.map(({ earlier, lived }) =>
    el(
      "li",
      {},
      `${counted(earlier, "tick")} earlier`,
      el(
        "b",
        { class: lived ? "moss" : lived === null ? "hint" : "blood" },
        lived ? "lived" : lived === null ? "before dusk" : "fell too",
      ),
    ),
  );
  return el(
    "div",
    { class: "twins" },
    el("h3", {}, "The twin who made the last move sooner"),
    el("ul", {}, fates),
  );
}

/**
 * @param {View} view
 * @param {NonNullable<View["ending"]>} ending
 * @param {Host} host
 */
function farewell({ phase, names }, { sentence, twins, heirlooms }, host) {
  const run = host.run();
  const hasHeir = heirlooms !== null;
  const fate = hasHeir
    ? `The line goes on, with ${counted(heirlooms, "heirloom")}.`
    : phase === "fallen"
      ? `With no dawn seen, the line of ${names.family} ends here.`
      : `The line of ${names.family} is free.`;
  const onward = () =>
    (hasHeir ? startSequel(run) : startRun({ game: run.game, preset: run.preset })).catch(toast);
  return [
    el("p", { class: "label" }, `${names.family}, ${ordinal(names.generation)} generation`),
    el("h2", { tabindex: -1 }, phase === "fallen" ? "The troop falls" : "The hunt is outlasted"),
    el("p", { class: "sentence" }, sentence),
    phase === "fallen" && twinLine(twins),
    el("p", { class: "hint" }, fate),
    el(
      "div",
      { class: "buttons" },
      button(hasHeir ? "Next generation" : "Begin a new line", onward, { class: "button primary" }),
      el("a", { class: "button", href: replayPageOf(run) }, "Watch what they believed"),
      button("Chronicle", () => openChronicle(host)),
    ),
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

  /**
   * @param {Host} host
   * @param {(action: string) => void} order
   */
  constructor(host, order) {
    this.host = host;
    this.order = order;
    const guard = (/** @type {Event} */ event) => {
      if (progress(performance.now(), this.#openedAt, GUARD_MS) === 1) return;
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
        : draft(view, (gift) => this.order(`take ${gift}`)),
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
