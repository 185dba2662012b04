/** The drawings of art.svg, on a board and in a line of text. */

import { el, icon, svg } from "/static/kit.js";

/** @import {Amounts, Design} from "./view.js" */

/** A tile's side, and a drawing's. */
export const TILE = 100;
const SHEET = import.meta.resolve("./art.svg");

/** @type {Record<string, string>} */
const ALIASES = { planted: "sprout", growth: "sprout", vigour: "herb", sleep: "moon", thrift: "rations" };
/** @type {Record<string, string>} */
const EFFECT_ICONS = {
  damage: "sword",
  reach: "move-horizontal",
  push: "chevrons-right",
  light: "lamp",
  insulation: "shirt",
  nutrition: "soup",
  keeping: "archive",
  trap: "triangle-alert",
  barrier: "brick-wall",
  lure: "magnet",
  ward: "sparkles",
  yield: "axe",
  durability: "shield",
};
const GROUND_LOOKS = ["barrier", "ward", "trap", "lure"];

/** @type {Set<string>} */
const drawn = new Set();

export async function loadArt() {
  const response = await fetch(SHEET);
  if (!response.ok) throw new Error("The game's pictures could not be loaded.");
  for (const [, id] of (await response.text()).matchAll(/ id="([^"]+)/g)) drawn.add(id);
}

/** @param {string} name New content has a stand-in until it is given a drawing. */
export function sprite(name, x = 0, y = 0, size = TILE) {
  const id = ALIASES[name] ?? name;
  const href = `${SHEET}#${drawn.has(id) ? id : "unknown"}`;
  return svg("use", { href, transform: `translate(${x} ${y}) scale(${size / TILE})` });
}

/** @param {string} name */
export const picture = (name) =>
  svg("svg", { class: "picture", viewBox: `0 0 ${TILE} ${TILE}`, "aria-hidden": "true" }, sprite(name));

/** @param {string} effect */
export const effectIcon = (effect) => icon(EFFECT_ICONS[effect] ?? "hand");

/** @param {Design} thing */
export const groundLook = (thing) =>
  GROUND_LOOKS.find((look) => thing.effects.some(({ name }) => name === look)) ?? "trap";

/**
 * @param {Amounts} amounts
 * @param {string} sign
 */
export function chips(amounts, sign) {
  return Object.entries(amounts).map(([name, amount]) =>
    el(
      "span",
      { class: "chip" },
      picture(name),
      name === "sleep" ? "the day ends" : `${sign}${amount} ${name}`,
    ),
  );
}
