/** The house itself: floors, furniture, walls and doors. */

import { wingOf } from "../art/wings.js";
import { h, reusable } from "../render.js";
import { decorOf } from "./decor.js";
import { FLOOR_REACH, hexagon, UNIT } from "./outlines.js";

/** @import {VNode} from "../render.js" */
/** @import {Room, View} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

const FOG_REACH = 86;
/** Furniture stands in corners, since a door may be in the middle of any wall. */
const CORNERS = {
  pointy: {
    large: [0, -60],
    small: [
      [-55, -37],
      [55, -37],
      [-55, 27],
      [55, 27],
    ],
  },
  flat: {
    large: [-32, -53],
    small: [
      [36, -56],
      [-67, -5],
      [67, -5],
      [-36, 54],
    ],
  },
};
const PLANS = [
  [0, 1],
  [0, 3],
  [1, 2],
];

/** @type {(href: string, x: number, y: number, size: number) => VNode} */
export const stamp = (href, x, y, size) =>
  h("image", { href, x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @param {{x: number, y: number}} point */
export const placed = ({ x, y }) => `translate(${Math.round(UNIT * x)} ${Math.round(UNIT * y)})`;

/** One room changes at a time, so the drawings of the rest are kept. */
export class KeptRooms {
  /** @type {Map<number, {facts: string, drawn: VNode}>} */
  #kept = new Map();

  /**
   * @param {Room} room
   * @param {unknown[]} depends All that its drawing depends on.
   * @param {() => import("../render.js").Child} draw
   */
  of(room, depends, draw) {
    const facts = [room.cell, ...depends].join(";");
    let kept = this.#kept.get(room.id);
    if (kept?.facts !== facts) kept = { facts, drawn: reusable(draw(), room.id) };
    this.#kept.set(room.id, kept);
    return kept.drawn;
  }
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {Hexes} hexes
 */
function drawRoom(view, room, hexes) {
  const [props, centre] = [{ "data-room": room.id }, hexes.centre(room.id)];
  const [left, top] = [Math.round(UNIT * centre.x), Math.round(UNIT * centre.y)];
  const d = hexagon(centre, room.ways.length ? FLOOR_REACH : FOG_REACH, hexes.isFlat);
  if (!room.ways.length)
    return h("g.room.fog", props, h("path", { d }), h("text", { x: left, y: top + 14 }, "?"));
  const { floor, rug, large, small, plan } = decorOf(view, room, hexes.isFlat);
  const corners = CORNERS[hexes.isFlat ? "flat" : "pointy"];
  const kinds = [...room.has, room.monsters.length && "infested", !room.is_explored && "unseen"];
  const classes = kinds.filter(Boolean).map((kind) => `is-${kind}`);
  /** @type {(href: string, at: number[], size: number) => VNode} */
  const stand = (href, [x, y], size) => stamp(href, left + x, top + y, size);
  return h(
    "g.room",
    { ...props, class: classes.join(" ") },
    h("path.footing", { d }),
    stand(floor, [0, 0], 2 * UNIT),
    rug && stand(rug, [0, 12], 96),
    // A camp or the stairs take the back of the room.
    !room.has.length && stand(large, corners.large, 44),
    small.map((piece, at) => stand(piece, corners.small[PLANS[plan][at]], 32)),
    h("path.floor", { d }),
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
      const [dx, dy] = known.has(other) ? [x * 0.15, y * 0.15] : [y * 0.22, -x * 0.22];
      const inset = known.has(other) ? 0 : 0.07;
      const line = [UNIT * middle.x - dx - inset * x, UNIT * middle.y - dy - inset * y, 2 * dx, 2 * dy].map(
        (each) => each.toFixed(1),
      );
      paths[known.has(other) ? "open" : "shut"] += `M${line[0]} ${line[1]}l${line[2]} ${line[3]}`;
    }
  }
  return [
    h("path.jambs", { d: paths.open }),
    h("path.doorways", { d: paths.open }),
    h("path.door-frames", { d: paths.shut }),
    h("path.doors", { d: paths.shut }),
  ];
}

export class House {
  #rooms = new KeptRooms();

  /**
   * @param {View} view
   * @param {Hexes} hexes
   */
  draw(view, hexes) {
    const { name, wall, threshold } = wingOf(view);
    const rooms = view.rooms.map((room) => {
      const depends = [
        view.depth,
        name,
        room.is_explored,
        !room.ways.length,
        room.has,
        !room.monsters.length,
        hexes.isFlat,
      ];
      return this.#rooms.of(room, depends, () => drawRoom(view, room, hexes));
    });
    const style = { "--wing-wall": wall, "--threshold": threshold };
    return h("g", { key: `${view.depth} ${name}`, style }, h("g", {}, rooms), drawDoors(hexes));
  }
}
