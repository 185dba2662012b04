/** The dark that lies over each room, and the lanterns that lift it. Blending modes cost too much without a GPU. */

import { h } from "../render.js";
import { KeptRooms, placed } from "./rooms.js";

/** @import {Hero} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** A whole cell, with its walls and half of each doorway. A little over, so that no light shows between two. */
const CELL = "M0-101 87.5-50.5V50.5L0 101-87.5 50.5V-50.5Z";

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
   */
  draw(heroes, hexes) {
    const lit = new Set(heroes.filter(({ lamp }) => lamp).map(({ room }) => room));
    return hexes.rooms.map((room) => {
      if (!room.ways.length) return null;
      const isDim = room.has.includes("camp") || room.ways.some((way) => lit.has(way));
      const state = lit.has(room.id) ? "is-lit" : isDim ? "is-dim" : "";
      return this.#rooms.of(room, [state, hexes.isFlat], () => {
        const transform = `${placed(hexes.centre(room.id))} rotate(${hexes.isFlat ? 90 : 0})`;
        return h("path.dark", { d: CELL, class: state, transform });
      });
    });
  }
}
