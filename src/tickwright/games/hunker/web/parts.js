/** Small pieces and phrases that the panels share. */

import { counted, el, fill } from "/static/kit.js";

/** @import {Child} from "/static/types.js" */
/** @import {Amounts, View} from "./view.js" */

/** @param {string} words For a screen reader, where the eye has a picture. */
export const spoken = (words) => el("span", { class: "spoken" }, words);

/** @param {string | number} key */
export const keyCap = (key) => el("kbd", { "aria-hidden": "true" }, key);

/**
 * @param {View} view
 * @param {number} turns
 */
export function duration(view, turns) {
  const minutes = Math.round((60 * turns) / view.turns_an_hour);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return hours ? `${hours}h${rest ? String(rest).padStart(2, "0") : ""}` : `${rest}min`;
}

/** @param {View} view A run that starts past the last day still has its night to live through. */
export const toTheThaw = ({ day, days }) =>
  days ? `${counted(Math.max(days - day, 0) + 1, "night")} to the thaw` : "Endless winter";

/** @param {Amounts} amounts */
export const gained = (amounts) =>
  Object.entries(amounts)
    .map(([name, amount]) => `+${amount} ${name}`)
    .join(", ");

/**
 * @param {number} amount
 * @param {number} most
 */
export function meter(amount, most) {
  const bar = el("span", { class: "meter", "aria-hidden": "true" });
  bar.style.setProperty("--share", `${(100 * amount) / most}%`);
  bar.style.setProperty("--notches", String(most <= 20 ? most : 1));
  return bar;
}

/**
 * Like `fill`, but the focus stays on the control with the same `data-key`.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  const heir = focused && element.querySelector(`[data-key="${focused}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}

/**
 * What tonight's siege would do to one who stayed indoors, or nothing.
 * @param {View} view
 */
export function siegeOutlook({ tonight: { sitting_out } }) {
  if (!sitting_out) return "";
  const { walls, door, stolen, harm, is_fatal } = sitting_out;
  if (is_fatal) return "As things stand, you would not live through sitting it out.";
  const losses = Object.entries({ walls, door, food: stolen, health: harm }).filter(([, lost]) => lost);
  return `Sat out, it would cost ${losses.map(([name, lost]) => `${lost} ${name}`).join(", ") || "nothing"}.`;
}

/**
 * What going to bed now would cost, or nothing.
 * @param {View} view
 */
export function nightWarning({ tonight }) {
  if (!tonight.harm) return "";
  const lacks = [
    tonight.fuel_short && `the fire ${tonight.siege_fuel ? "may be" : "is"} ${tonight.fuel_short} fuel short`,
    tonight.food_short && `you are ${tonight.food_short} food short`,
  ];
  const would = tonight.siege_fuel && tonight.fuel_short ? "might" : "would";
  const cost = tonight.is_fatal ? `You ${would} not wake.` : `You ${would} lose ${tonight.harm} health.`;
  return `Tonight ${lacks.filter(Boolean).join(" and ")}. ${cost}`;
}
