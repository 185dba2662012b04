/** What is always in sight: the day, the body, tonight's bill and the stores. */

import { capital, el, fill, prefersCalm } from "/static/kit.js";
import { picture } from "./art.js";
import { duration, meter, siegeOutlook, toTheThaw } from "./parts.js";

/** @import {Child} from "/static/types.js" */
/** @import {View} from "./view.js" */

const LOW_SHARE = 0.3;
const CHANGE_MS = 1600;

/**
 * @param {string} name
 * @param {string} art
 * @param {string} reading
 * @param {{amount: number, most: number, about: string}} entry
 */
function gauge(name, art, reading, { amount, most, about }) {
  return el(
    "div",
    { class: `gauge ${name}${amount <= most * LOW_SHARE ? " low" : ""}`, "data-tip": about },
    picture(art),
    el("span", { class: "name" }, name),
    el("b", {}, reading),
    meter(amount, most),
  );
}

/** @param {View} view */
function vitals(view) {
  const { day, days, ledger, today } = view;
  const left = view.is_dark ? 0 : view.day_turns - view.turn;
  const light = { amount: left, most: view.day_turns, about: "Steps outside and work inside both use it." };
  return [
    el(
      "div",
      {
        class: "day",
        "data-tip": `${toTheThaw(view)}. The colder it is, the more warmth and fuel it takes.`,
      },
      el("h2", {}, `Day ${day}`, el("small", {}, days ? ` of ${days}` : " of ∞")),
      el("p", {}, picture(today.weather), el("span", {}, `${capital(today.weather)}, `), `cold ${view.cold}`),
    ),
    gauge("daylight", left ? "clear" : "moon", left ? duration(view, left) : "Dark", light),
    ...["health", "warmth"].map((name) => gauge(name, name, String(ledger[name].amount), ledger[name])),
  ];
}

/** @param {View} view */
function bill(view) {
  /** @type {(art: string, isBad: unknown, tip: string, ...words: Child[]) => HTMLElement} */
  const item = (art, isBad, tip, ...words) =>
    el("li", { class: isBad ? "bad" : "", "data-tip": tip }, picture(art), el("span", {}, ...words));
  const state = (/** @type {number} */ short) => el("b", {}, short ? `${short} short` : "covered");
  const { fuel, fuel_short, siege_fuel, food, food_short, harm, is_fatal, rot, raiders, siege, sitting_out } =
    view.tonight;
  const spare = siege_fuel ? ` Of this, ${siege_fuel} burns only if the walls fall.` : "";
  const toll =
    sitting_out && (sitting_out.is_fatal ? "fight it" : sitting_out.harm ? "breach" : "sit it out");
  return [
    item(
      "fire",
      fuel_short,
      `Wood counts once it is in the hearth.${spare}`,
      `${siege_fuel ? `${fuel - siege_fuel}–` : ""}${fuel} fuel `,
      state(fuel_short),
    ),
    item("food", food_short, "Supper is eaten from your stores.", `${food} food `, state(food_short)),
    rot > 0 &&
      item(
        "rations",
        true,
        "Fresh food rots. Cook it, preserve it or store it.",
        `${rot} food `,
        el("b", {}, "rots"),
      ),
    harm > 0 &&
      item("health", true, "If you slept now.", `−${harm} `, el("b", {}, is_fatal ? "fatal" : "health")),
    raiders.length > 0 &&
      item(
        "siege",
        true,
        `${capital(siege)}. ${siegeOutlook(view)}`,
        `Siege ×${raiders.length} `,
        el("b", {}, toll || view.tonight.quarter),
      ),
  ];
}

export class Hud {
  #vitals = el("div", { class: "vitals" });
  #bill = el("ul");
  element = el(
    "section",
    { class: "hud", "aria-label": "You, and tonight" },
    this.#vitals,
    el("div", { class: "tonight" }, el("h3", {}, "Tonight"), this.#bill),
  );
  stores = el("ul", { class: "stores", "aria-label": "Stores" });
  /** @type {View["ledger"] | null} */
  #before = null;

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const { ledger } = view;
    fill(this.#vitals, vitals(view));
    fill(this.#bill, view.ending ? el("li", {}, "The winter is over.") : bill(view));
    const names = [...Object.keys(ledger).filter((name) => ledger[name].is_good), "walls", "door"];
    fill(
      this.stores,
      names.map((name) => this.#store(name, ledger[name], isStep)),
    );
    this.#before = ledger;
  }

  /**
   * @param {string} name
   * @param {View["ledger"][string]} entry
   * @param {boolean} isStep
   */
  #store(name, { amount, about }, isStep) {
    const change = isStep ? amount - (this.#before?.[name].amount ?? amount) : 0;
    const sign =
      change !== 0 && el("i", { "aria-hidden": "true" }, change > 0 ? `+${change}` : `−${-change}`);
    if (sign && !prefersCalm()) sign.animate({ scale: [1.6, 1, 1, 1, 1] }, CHANGE_MS);
    const props = {
      class: amount ? "" : "none",
      "data-store": name,
      "data-tip": `${capital(name)}. ${about}`,
    };
    return el("li", props, picture(name), el("b", {}, amount), el("span", {}, name), sign);
  }
}
