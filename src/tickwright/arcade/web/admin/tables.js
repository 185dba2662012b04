/** How the playtest's figures are set out: times, bars, tables and their sections. */

import { counted, el, svg } from "../shell/dom.js";
import { figure, minutes, percent } from "../shell/figures.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {GameInfo} from "../types.js" */

const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const DIGITS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const tenths = new Intl.NumberFormat("en", DIGITS).format;
export const signedTenths = new Intl.NumberFormat("en", { ...DIGITS, signDisplay: "exceptZero" }).format;

/** @param {string} time */
export const when = (time) => time && el("time", { datetime: time }, TIME.format(new Date(time)));

/**
 * @param {GameInfo | undefined} game
 * @param {number} time
 */
export function gameTime(game, time) {
  if (game?.clock === "realtime") return minutes(time);
  return counted(Math.round(time), game?.clock === "turns" ? "turn" : "tick");
}

/** @param {...number} shares Laid end to end. The second is drawn hollow. */
export function bar(...shares) {
  const parts = shares.map((share, index) =>
    svg("rect", { x: `${index ? 100 * shares[0] : 0}%`, width: `${100 * share}%`, height: "100%" }),
  );
  return svg("svg", { class: "meter", "aria-hidden": "true" }, ...parts);
}

/**
 * @param {number} part
 * @param {number} all
 */
export const share = (part, all) =>
  el("span", { class: "share" }, bar(all && part / all), all ? percent(part / all) : "–");

/**
 * @param {string} caption
 * @param {Child[]} headings
 * @param {(Child | Child[])[][]} rows Each begins with its own heading.
 */
export function table(caption, headings, rows) {
  const lines = rows.map(([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, first),
      rest.map((cell) => el("td", {}, typeof cell === "number" ? figure(cell) : cell)),
    ),
  );
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((text) => el("th", { scope: "col" }, text)),
    ),
  );
  const props = { class: "sheet", role: "group", "aria-label": caption, tabindex: 0 };
  return el("div", props, el("table", {}, head, el("tbody", {}, lines)));
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export const section = (title, ...content) => el("section", {}, el("h2", {}, title), ...content);
