/** What can be seen on the map without a lantern: camps, stairs, riddles, locks, and monsters at rest. */

import { wingOf } from "../art/wings.js";
import { addressOf } from "../art.js";
import { h } from "../render.js";
import { inLine } from "./formation.js";
import { UNIT } from "./outlines.js";
import { KeptRooms, placed, stamp } from "./rooms.js";

/** @import {Lock, Room, View} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

const MOST_SHOWN = 3;

/** @type {(name: string, x: number, y: number, size: number) => import("../render.js").VNode} */
const sign = (name, x, y, size) => stamp(addressOf(name), x, y, size);

/**
 * @param {View} view
 * @param {Room} room
 * @param {Hexes} hexes
 * @param {string[]} pack
 */
function drawMarks(view, room, hexes, pack) {
  const places = room.has;
  const shown = pack.slice(0, MOST_SHOWN);
  const edge = hexes.isFlat ? 52 : 58;
  /** @type {Record<string, string>} */
  const captions = { entrance: wingOf(view).name, exit: "Stairs", lost_camp: "Lost camp" };
  const caption = places.flatMap((place) => captions[place] ?? []).join(", ");
  return h(
    "g",
    { transform: placed(hexes.centre(room.id)) },
    places.map((place, at) =>
      sign(place, 36 * (at - (places.length - 1) / 2), 4 * places.length - 4 - edge, 40),
    ),
    caption && h("text.sign", { y: -edge - 22 }, caption),
    shown.map((kind, at) => {
      const { x, y } = inLine(at, shown.length);
      return sign(kind, UNIT * x, UNIT * y, view.manual.monsters[kind].is_boss ? 70 : 40);
    }),
    pack.length > MOST_SHOWN && h("text.sign", { x: 8, y: 12 }, `+${pack.length - MOST_SHOWN}`),
    room.mark &&
      h(
        "g.riddle-mark",
        { "data-mark": room.mark },
        h("circle", { cy: edge + 12, r: 19 }),
        sign(room.mark, 0, edge + 12, 27),
      ),
  );
}

/**
 * @param {Lock} lock
 * @param {Hexes} hexes
 */
function drawLock({ id, door, is_open, has_key, key_room }, hexes) {
  const key = key_room !== null && !is_open && hexes.centre(key_room);
  return h(
    "g",
    { key: id },
    door &&
      h(
        "g.lock",
        { transform: placed(hexes.between(door)), class: is_open && "is-open" },
        !is_open && h("circle", { r: 17 }),
        sign(is_open ? "unlocked" : "lock", 0, -1, is_open ? 16 : 24),
        has_key && !is_open && sign("key", 16, 13, 22),
      ),
    key && h("g.key", { transform: placed(key) }, sign("key", -32, 54, 22)),
  );
}

export class Marks {
  #rooms = new KeptRooms();

  /**
   * @param {View} view
   * @param {Hexes} hexes
   * @param {number[]} fights Their monsters are drawn as fighters instead.
   */
  draw(view, hexes, fights) {
    const rooms = view.rooms.map((room) => {
      const pack = fights.includes(room.id) ? [] : room.monsters;
      if (!pack.length && !room.has.length && !room.mark) return null;
      const depends = [wingOf(view).name, room.has, room.mark, pack, hexes.isFlat];
      return this.#rooms.of(room, depends, () => drawMarks(view, room, hexes, pack));
    });
    return [h("g", {}, rooms), view.locks.map((lock) => drawLock(lock, hexes))];
  }
}
