/** The strip above the board: which night it is, and how long until dawn. */

import { counted, el, fill } from "/static/kit.js";

/** @import {View} from "./view.js" */

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
export function showClock(element, view) {
  const { tick, night_ticks: length, troop, panel } = view;
  const ticks = Array.from({ length }, (_, index) => {
    const kinds = [
      index < tick && "past",
      (index + 1) % view.reinforce_every === 0 && "arrival",
      index >= length - view.truce_ticks && "truce",
    ];
    return el("i", { class: kinds.filter(Boolean).join(" ") });
  });
  const tip = "Each mark is a tick. A tall one brings another hunter. In the last few, they leave.";
  const growth = panel.growth?.now ? ` +${panel.growth.now}` : "";
  fill(
    element,
    el("h2", {}, `Night ${view.night}`, el("small", {}, `of ${view.nights}`)),
    el("div", { class: "ticks", "data-tip": tip, "aria-hidden": "true" }, ticks),
    el("p", { class: "left gold" }, tick < length ? `${counted(length - tick, "tick")} to dawn` : "Dawn"),
    el(
      "p",
      { class: "brief" },
      el("b", { class: "moss" }, `${troop.size}${growth}`),
      ` · reserve ${troop.reserve}`,
    ),
  );
}
