/** Drawing the cabin's room, from the snow around it to the state of each surface. */

import { svg } from "/static/kit.js";
import { lookOf, sprite, TILE } from "../art.js";

/** @import {View} from "../view.js" */

export const WALL = 56;
export const BACK_WALL = 130;
const PANES = [110, 530];
const SHELF_SIZE = 62;
/** On the back wall first, and then on the floor along the sides. */
const SHELF_PLACES = [
  [212, -108],
  [448, -108],
  [636, -108],
  [30, -108],
  [200, 6],
  [470, 6],
  [130, 6],
  [545, 6],
  [620, 6],
  [10, 630],
  [85, 630],
  [160, 630],
];
const PINES = [-330, 40, -230, 210, -400, 330, -250, 500, -360, 640, -520, 120, -540, 520, -240, -130];
/** @type {Record<string, number[]>} Each surface's offset from its tile, and its size. */
export const FURNITURE = {
  hearth: [-65, -128, 230],
  forge: [-40, -75, 165],
  bed: [-45, -70, 175],
  storage: [-35, -65, 160],
  study: [-30, -65, 165],
  plot: [-35, -62, 170],
};

/** @type {(x: number, y: number, width: number, height: number, fill: string, rx?: number) => Element} */
const box = (x, y, width, height, fill, rx = 0) => svg("rect", { x, y, width, height, fill, rx });

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {number} x */
const pane = (x) =>
  svg(
    "g",
    { transform: `translate(${x} -104)` },
    svg("rect", { class: "pane", width: 96, height: 74, stroke: "#2a170b", "stroke-width": 8 }),
    svg("path", { d: "M4 70V58q24-12 44 0t44-4v16z", fill: "#e9f2fb" }),
    svg("path", { d: "M48 0v74M0 36h96", stroke: "#2a170b", "stroke-width": 5 }),
  );

/**
 * What never changes.
 * @param {View["room"]} room
 */
export function timbers(room) {
  const [width, height] = [room.width * TILE, room.height * TILE];
  const [left, whole] = [-WALL, width + 2 * WALL];
  const pines = times(PINES.length / 2, (index) => PINES.slice(2 * index, 2 * index + 2)).flatMap(
    ([x, y]) => [sprite("tree", x, y, 170), sprite("tree", width - x - 170, y - 50, 170)],
  );
  const planks = times(room.height * 2, (row) => [
    box(0, row * 50, width, 48, ["#7b5231", "#744c2d", "#805735"][row % 3]),
    ...times(3, (joint) => box(((row * 170 + joint * 270) % (width - 40)) + 20, row * 50, 2, 48, "#4c2d17")),
  ]);
  const rug = { cx: width / 2, cy: height / 2, fill: "none" };
  return [
    svg("g", { opacity: 0.5 }, ...pines),
    box(left - 20, -BACK_WALL - 18, whole + 40, height + BACK_WALL + WALL + 36, "#c3d6ea", 36),
    box(left, -BACK_WALL, whole, height + BACK_WALL + WALL, "#2a170b", 18),
    ...times(4, (log) =>
      box(-8, -BACK_WALL + 6 + log * 31, width + 16, 28, log % 2 ? "#63401f" : "#583719", 12),
    ),
    ...[left + 3, left + 29, width + 3, width + 29].map((x) =>
      box(x, -BACK_WALL + 4, 24, height + 176, "#4c2d17", 12),
    ),
    ...[3, 29].map((y) => box(left + 8, height + y, whole - 16, 24, "#583719", 12)),
    box(0, 0, width, height, "#4c2d17"),
    ...planks.flat(),
    ...PANES.map(pane),
    svg("ellipse", { ...rug, rx: 190, ry: 125, fill: "#7d2f27" }),
    svg("ellipse", {
      ...rug,
      rx: 168,
      ry: 105,
      stroke: "#d79a55",
      "stroke-width": 7,
      "stroke-dasharray": "20 12",
    }),
    svg("ellipse", { ...rug, rx: 110, ry: 62, fill: "#2f4a52", stroke: "#d79a55", "stroke-width": 4 }),
  ];
}

/**
 * What the player has made, each on its shelf.
 * @param {View} view
 */
export function belongings({ things }) {
  return things
    .filter(({ tile }) => tile === null)
    .slice(0, SHELF_PLACES.length)
    .map((thing, index) => {
      const [x, y] = SHELF_PLACES[index];
      return svg(
        "g",
        { class: "belonging", "data-tip": thing.name },
        box(x - 4, y + SHELF_SIZE, SHELF_SIZE + 8, 9, "#b57a40", 3),
        sprite(lookOf(thing), x, y, SHELF_SIZE),
      );
    });
}

/**
 * The sun through each window, which swings across the floor as the day goes.
 * @param {View} view
 */
export function sunbeams({ turn, day_turns, is_dark, today }) {
  if (is_dark) return [];
  const lateness = turn / day_turns;
  const [lean, length] = [220 - 440 * lateness, 210 + 300 * Math.abs(lateness - 0.45)];
  const opacity = ["snow", "blizzard"].includes(today.weather) ? 0.07 : 0.17;
  const fill = lateness > 0.7 ? "#ff9d5c" : "#fff3c9";
  return PANES.map((x) => svg("path", { d: `M${x} 0h96l${lean + 24} ${length}h-144z`, fill, opacity }));
}

/**
 * What lies on a surface, in the units of its drawing.
 * @param {string} name
 * @param {View} view
 */
export function contents(name, { ledger, tonight }) {
  const amount = (/** @type {string} */ store) => ledger[store].amount;
  if (name === "hearth" && amount("fire")) {
    const size = 18 + 26 * Math.min(amount("fire") / tonight.fuel, 1);
    return [svg("g", { class: "flame" }, sprite("fire", 50 - size / 2, 87 - size, size))];
  }
  if (name === "storage") {
    return ["food", "rations", "wood"].flatMap((good, shelf) =>
      times(Math.min(amount(good), 5), (index) => sprite(good, 16 + index * 11.5, 11 + shelf * 30, 20)),
    );
  }
  if (name !== "plot") return [];
  if (amount("crop"))
    return times(Math.min(amount("crop"), 4), (index) => sprite("crop", 4 + index * 21, 38, 30));
  const size = 16 + (22 * amount("growth")) / ledger.growth.most;
  const rows = times(amount("planted"), (row) => sprite("sprout", 22 + row * 28 - size / 2, 68 - size, size));
  return [svg("g", { class: tonight.crop_setback ? "ailing" : "" }, ...rows)];
}
