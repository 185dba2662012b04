/** The house itself: floors, doors, locks, and what stands in each room. */

import { addressOf } from "../art.js";
import { h, reusable } from "../render.js";

/** @import {VNode} from "../render.js" */
/** @import {Lock, Room, View} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** The drawing has this many units to a hexagon's side. */
export const UNIT = 100;
export const HEXAGON = "M0-91 79-45V45L0 91-79 45V-45Z";
const FLOORS = [
  "M-52-60V60M-26-75V75M0-90V90M26-75V75M52-60V60M-52 8h26M0-30h26M26 26h26M-26 44h26M-78-18h26",
  "M-78-45 78 45M-78 0 39 68M-39-68 78 0M78-45-78 45M78 0-39 68M39-68-78 0",
  "M-78-44H78M-78-15H78M-78 15H78M-78 44H78M-30-44v29M30-44v29M0-15v30M-52-15v30M52-15v30M-30 15v29M30 15v29M0 44v44M0-44v-44",
];
const RUG = "M0-56 48-28V28L0 56-48 28V-28Z";
const STAIRS = "M-34-30h68v13h-68zM-27-14h54v12h-54zM-20 1h40v11h-40zM-13 15h26v10h-26z";
/** @type {Record<string, string>} */
const MARKS = { entrance: "🚪", camp: "⛺", lair: "🦴", puzzle: "🧩", key: "🔑" };
const MOST_SHOWN = 3;

/** @type {(name: string, x: number, y: number, size: number) => VNode} */
const stamp = (name, x, y, size) =>
  h("image", { href: addressOf(name), x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @param {{x: number, y: number}} point */
export const placed = ({ x, y }) => `translate(${Math.round(UNIT * x)} ${Math.round(UNIT * y)})`;

/**
 * @param {Room} room
 * @param {boolean} isFighting Its monsters are then drawn as fighters.
 */
function contents(room, isFighting) {
  const marks = room.has.filter((mark) => MARKS[mark]);
  const pack = isFighting ? [] : room.monsters;
  const shown = pack.slice(0, MOST_SHOWN);
  return [
    room.has.includes("exit") && [h("path.stairs", { d: STAIRS }), h("text.sign", { y: 58 }, "Stairs")],
    marks.map((mark, at) => stamp(MARKS[mark], 36 * (at - (marks.length - 1) / 2), -50, 36)),
    shown.map((kind, at) => stamp(kind, 42 * (at - (shown.length - 1) / 2), 2, 44)),
    pack.length > MOST_SHOWN && h("text.sign", { y: 50 }, `+${pack.length - MOST_SHOWN}`),
  ];
}

/**
 * @param {Room} room
 * @param {Hexes} hexes
 * @param {boolean} isFighting
 */
function drawRoom(room, hexes, isFighting) {
  const props = { transform: placed(hexes.centre(room.id)), "data-room": room.id };
  const transform = hexes.isFlat ? "rotate(90)" : null;
  if (!room.ways.length)
    return h("g.room.fog", props, h("path", { d: HEXAGON, transform }), h("text", { y: 16 }, "?"));
  const look = Math.abs(room.cell[0] * 7 + room.cell[1] * 11 + room.id);
  const kinds = [...room.has, room.monsters.length && "infested", !room.is_explored && "unseen"];
  return h(
    "g.room",
    {
      ...props,
      class: kinds
        .filter(Boolean)
        .map((kind) => `is-${kind}`)
        .join(" "),
    },
    h("path.floor", { d: HEXAGON, transform }),
    h("path.boards", { d: FLOORS[look % FLOORS.length], transform }),
    look % 5 === 0 && h("path.rug", { d: RUG, transform }),
    h("path.wall", { d: HEXAGON, transform }),
    contents(room, isFighting),
  );
}

/**
 * All the doors as two paths: those that have been gone through, and those into the fog.
 * @param {Hexes} hexes
 */
function drawDoors(hexes) {
  const known = new Set(hexes.rooms.filter(({ ways }) => ways.length).map(({ id }) => id));
  const paths = { open: "", shut: "" };
  for (const { id, ways } of hexes.rooms) {
    for (const other of ways.filter((each) => each > id || !known.has(each))) {
      const [from, middle] = [hexes.centre(id), hexes.between([id, other])];
      const [x, y] = [UNIT * (middle.x - from.x), UNIT * (middle.y - from.y)];
      const [dx, dy] = known.has(other) ? [x * 0.17, y * 0.17] : [y * 0.24, -x * 0.24];
      const line = [UNIT * middle.x - dx, UNIT * middle.y - dy, 2 * dx, 2 * dy].map((each) =>
        each.toFixed(1),
      );
      paths[known.has(other) ? "open" : "shut"] += `M${line[0]} ${line[1]}l${line[2]} ${line[3]}`;
    }
  }
  return [h("path.doorways", { d: paths.open }), h("path.doors", { d: paths.shut })];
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
        h("circle", { r: is_open ? 14 : 22 }),
        stamp(is_open ? "🔓" : "🔒", 0, 0, is_open ? 18 : 28),
        has_key && !is_open && stamp(MARKS.key, 20, 16, 24),
      ),
    key && h("g.key", { transform: placed(key) }, stamp(MARKS.key, 0, 62, 26)),
  );
}

export class House {
  /** @type {Map<number, {facts: string, drawn: VNode}>} One room changes at a time, and the rest are kept. */
  #kept = new Map();

  /**
   * @param {View} view
   * @param {Hexes} hexes
   */
  draw(view, hexes) {
    const rooms = view.rooms.map((room) => {
      const isFighting = view.battles.some((battle) => battle.room === room.id);
      const facts = [
        room.cell,
        room.is_explored,
        room.ways,
        room.has,
        isFighting || room.monsters,
        hexes.isFlat,
      ].join(";");
      let kept = this.#kept.get(room.id);
      if (kept?.facts !== facts)
        kept = { facts, drawn: reusable(drawRoom(room, hexes, isFighting), room.id) };
      this.#kept.set(room.id, kept);
      return kept.drawn;
    });
    return [
      h("g", { key: view.depth }, rooms),
      drawDoors(hexes),
      view.locks.map((lock) => drawLock(lock, hexes)),
    ];
  }
}
