/** How a room is floored and furnished. It follows from the level and the room, so it never changes. */

import { laid } from "../art/floors.js";
import { address } from "../art/pen.js";
import { wingOf } from "../art/wings.js";
import { FLOOR_REACH, hexagon } from "./outlines.js";

/** @import {Room, View} from "../view.js" */

const AROUND_HEXAGON = "-100 -100 200 200";

/** @type {Map<unknown, string>} Rooms share their images, so that the browser reads each once. */
const addresses = new Map();
/** @type {Map<unknown, string>} */
const flatAddresses = new Map();

/** @type {(store: Map<unknown, string>, key: unknown, make: () => string) => string} */
const kept = (store, key, make) => store.get(key) ?? /** @type {string} */ (store.set(key, make()).get(key));

/**
 * @param {View} view
 * @param {Room} room
 * @param {boolean} isFlat
 */
export function decorOf(view, { id, cell }, isFlat) {
  const { floors, rugs, large, small } = wingOf(view);
  let mixed = view.depth * 977 + id;
  /** @param {number} count */
  const next = (count) => {
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return (mixed >>> 16) % count;
  };
  /** @param {import("../art/pen.js").Drawing} drawing */
  const image = (drawing) => kept(addresses, drawing, () => address(drawing));
  const [floor, rug, first] = [
    floors[next(floors.length)],
    rugs[next(3 * rugs.length || 1)],
    next(small.length),
  ];
  const second = (first + 1 + next(small.length - 1)) % small.length;
  return {
    floor: kept(isFlat ? flatAddresses : addresses, floor, () =>
      address(laid(floor, hexagon({ x: 0, y: 0 }, FLOOR_REACH, isFlat)), AROUND_HEXAGON),
    ),
    rug: rug && image(rug),
    // Stepping by cell, so that no two rooms side by side have the same.
    large: image(large.at((view.depth + cell[0] + 2 * cell[1]) % large.length) ?? ""),
    small: [image(small[first]), image(small[second])],
    /** Which corners the small pieces take. */
    plan: next(3),
  };
}
