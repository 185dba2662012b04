/** The dark that lies over each room, and the lanterns that lift it. Blending modes cost too much without a GPU. */

import { h } from "../render.js";
import { hexagon } from "./outlines.js";
import { KeptRooms } from "./rooms.js";

/** @import {Hero} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** A whole cell, with its walls and half of each doorway. A little over, so that no light shows between two. */
const CELL_REACH = 101;

/**
 * One for each room in which a lamp burns.
 * @param {Hero[]} heroes
 * @param {Hexes} hexes
 */
export function drawGlows(heroes, hexes) {
  const bearers = heroes.filter(
    (hero) => hero === heroes.find(({ room, lamp }) => room === hero.room && lamp),
  );
  return bearers.map(({ id, room }) => {
    const { x, y } = hexes.centre(room);
    return h("div.glow", {
      key: id,
      style: { transform: `translate(${x.toFixed(2)}em, ${y.toFixed(2)}em)` },
    });
  });
}

export class Dark {
  #rooms = new KeptRooms();

  /**
   * Light fills a room with a lamp in it, and spills through its doors.
   * @param {Hero[]} heroes
   * @param {Hexes} hexes
   * @param {boolean} fades Only where a lamp's next step could change it: within two doors.
   */
  draw(heroes, hexes, fades) {
    const lit = new Set(heroes.filter(({ lamp }) => lamp).map(({ room }) => room));
    const beside = new Set(hexes.rooms.flatMap(({ id, ways }) => (lit.has(id) ? [id, ...ways] : [])));
    return hexes.rooms.map((room) => {
      if (!room.ways.length) return null;
      const isDim = room.has.includes("camp") || room.ways.some((way) => lit.has(way));
      const state = lit.has(room.id) ? "is-lit" : isDim ? "is-dim" : "";
      const kind = fades && [room.id, ...room.ways].some((id) => beside.has(id)) ? "can-fade" : "";
      return this.#rooms.of(room, [state, kind, hexes.isFlat], () => {
        const d = hexagon(hexes.centre(room.id), CELL_REACH, hexes.isFlat);
        // A new element for each kind, or the change of kind would itself be faded.
        return h("path.dark", { key: kind, d, class: `${state} ${kind}` });
      });
    });
  }
}
