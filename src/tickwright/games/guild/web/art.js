/** The pictures, by name. All are drawn in `art/`. */

import { CURIOS } from "./art/curios.js";
import { CLOTHS, GEAR, GEMS, METALS, SLOTS } from "./art/gear.js";
import { HAUNTED, WISHED } from "./art/ghosts.js";
import { apprentice, LOOKS } from "./art/heroes.js";
import { MONSTERS } from "./art/monsters.js";
import { address } from "./art/pen.js";
import { BUILDS, RELICS } from "./art/relics.js";
import { SAME_AS, SIGNS } from "./art/signs.js";
import { h } from "./render.js";

/** @import {Pose} from "./art/heroes.js" */
/** @import {Drawing} from "./art/pen.js" */
/** @import {Sheet} from "./view.js" */

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  ...Object.fromEntries(Object.entries(GEAR).map(([shape, draw]) => [shape, draw("steel", "red")])),
  ...Object.fromEntries(
    Object.entries(SLOTS).map(([slot, [shape, paint]]) => [slot, GEAR[shape](paint, "red")]),
  ),
  ...SIGNS,
  ...MONSTERS,
  ...HAUNTED,
  ...WISHED,
  ...RELICS,
  ...BUILDS,
  ...CURIOS,
};
/** @type {Map<string, {src: string, held: HTMLImageElement}>} The browser reads again any that no image holds. */
const pictures = new Map();

/**
 * @param {string} key
 * @param {() => Drawing} draw
 */
function kept(key, draw) {
  let found = pictures.get(key);
  if (!found) {
    const src = address(draw());
    found = { src, held: Object.assign(new Image(), { src }) };
    pictures.set(key, found);
  }
  return found.src;
}

/** @type {(tag: string, src: string) => import("./render.js").VNode} */
const image = (tag, src) => h(tag, { src, alt: "", draggable: false });

/** @param {string} name New content has a stand-in until it is drawn. */
export const addressOf = (name) => kept(name, () => DRAWINGS[SAME_AS[name] ?? name] ?? SIGNS.sparkle);

/** @param {string} name */
export const picture = (name) => image("img.emoji", addressOf(name));

/** @param {{slot: string, shape?: string, metal?: string, gem?: string | null, id?: number}} item */
export function gearPicture({ slot, shape = "", metal = "", gem, id = 0 }) {
  const draw = GEAR[shape] ?? GEAR[SLOTS[slot]?.[0] ?? "pack"];
  const paint = METALS[metal] ?? CLOTHS[id % CLOTHS.length];
  const src = kept([slot, shape, paint, gem].join(), () => draw(paint, GEMS[gem ?? ""] ?? paint));
  return image("img.emoji", src);
}

/** @param {string} name */
export const colourOf = (name) => `var(--${name}, var(--ink))`;

/** @param {Pick<Sheet, "ranks">} sheet The class in which it has most ranks. */
export const callingOf = ({ ranks }) => Object.keys(ranks).reduce((a, b) => (ranks[b] > ranks[a] ? b : a));

/**
 * @param {Pick<Sheet, "name" | "ranks">} sheet
 * @param {Pose} pose A hero's status.
 */
export function figureAddress(sheet, pose = "well") {
  const calling = callingOf(sheet);
  const look = [...sheet.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % LOOKS.length;
  return kept([calling, look, pose].join(), () => apprentice(calling, look, pose));
}

/** @type {(sheet: Pick<Sheet, "name" | "ranks">, pose?: Pose) => import("./render.js").VNode} */
export const figure = (sheet, pose = "well") => image(`img.figure.pose-${pose}`, figureAddress(sheet, pose));
