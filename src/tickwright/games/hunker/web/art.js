/** The drawings of art.svg, on a board and in a line of text. */

import { el, svg } from "/static/kit.js";

/** @import {Amounts, Design} from "./view.js" */

/** A tile's side, and a drawing's. */
export const TILE = 100;
const SHEET = import.meta.resolve("./art.svg");

/** @type {Record<string, string>} */
const ALIASES = { planted: "sprout", growth: "sprout", vigour: "herb", sleep: "moon", thrift: "rations" };
/** @type {Record<string, string>} What a thing looks like, by its effects. The first that it has decides. */
const LOOKS = {
  barrier: "barrier",
  ward: "ward",
  trap: "trap",
  alarm: "alarm",
  smoke: "smoke",
  lure: "lure",
  nutrition: "stew",
  throwing: "bow",
  reach: "spear",
  yield: "axe",
  flame: "torch",
  damage: "blade",
  push: "shield",
  footing: "snowshoes",
  armour: "vest",
  comfort: "pillow",
  insulation: "cloak",
  light: "torch",
  carrying: "sled",
  keeping: "chest",
  stealth: "camouflage",
  noise: "horn",
  poison: "flask",
  fishing: "rod",
  healing: "salve",
  heat: "warmer",
  durability: "iron",
};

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
export const effectPicture = (effect) => picture(LOOKS[effect] ?? effect);

/** @param {Design} thing */
export const lookOf = (thing) =>
  LOOKS[Object.keys(LOOKS).find((effect) => thing.effects.some(({ name }) => name === effect)) ?? ""] ??
  "unknown";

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
