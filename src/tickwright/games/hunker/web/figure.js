/** The player, holding and wearing what they have made. */

import { svg } from "/static/kit.js";
import { lookOf, sprite } from "./art.js";

/** @import {View} from "./view.js" */

/** @type {Record<string, number[]>} Where each goes on the figure, and its size. */
const BEHIND = { sled: [52, 42, 58], cloak: [6, 22, 88], camouflage: [14, 24, 72] };
/** @type {Record<string, number[]>} */
const WORN = { vest: [32, 42, 36], horn: [52, 58, 26] };
/** @type {Record<string, number[]>} Only the first of these that the player has is in hand. */
const RIGHT_HAND = {
  spear: [-24, 4, 80],
  blade: [-8, 24, 52],
  bow: [-18, 22, 62],
  axe: [-12, 20, 58],
  rod: [-4, 14, 62],
};
/** @type {Record<string, number[]>} */
const LEFT_HAND = { shield: [56, 42, 44], torch: [54, 14, 58] };

/** @param {View} view */
export function playerFigure({ things, scene }) {
  const looks = new Set(things.filter(({ tile }) => tile === null).map(lookOf));
  const drawn = (/** @type {Record<string, number[]>} */ places) =>
    Object.entries(places)
      .filter(([look]) => looks.has(look) && (look !== "sled" || scene === "outside"))
      .map(([look, [x, y, size]]) => sprite(look, x, y, size));
  const shoes =
    looks.has("snowshoes") && svg("g", { transform: "translate(16 82) scale(.68 .2)" }, sprite("snowshoes"));
  return svg(
    "g",
    { class: "figure" },
    ...drawn(BEHIND),
    shoes,
    sprite("you"),
    ...drawn(WORN),
    drawn(RIGHT_HAND)[0],
    drawn(LEFT_HAND)[0],
  );
}
