/** What a room tells when it is looked at: its trails, and its tooltip. */

import { picture } from "../art.js";
import { monsterCard, note } from "../parts.js";
import { h } from "../render.js";
import { FLOOR_REACH, hexagon, UNIT } from "./outlines.js";

/** @import {View} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** @type {Record<string, [string, string]>} */
const PLACES = {
  exit: ["The stairs down", "The party goes down when it has all gathered here."],
  entrance: ["The entrance", "It is always a camp."],
  lair: ["A monsters' camp", "They spread from here until it is broken up."],
  camp: ["A base camp", "Heroes rest here, and fill their lamps."],
  lost_camp: ["A lost camp", "Monsters took it while it was empty."],
};
/** @type {Record<string, string>} */
const RIDDLES = {
  wish: "A ghost here wants something.",
  number: "A ghost here has a number in mind.",
  hiding: "A ghost here has hidden something.",
  word: "A ghost here has a word in mind.",
  puzzle: "There is a puzzle here.",
};
/** @type {Record<string, string>} */
const TRAILS = { home: "The way home", run: "The full run", key: "Key to lock" };

/** @type {(view: View, id: number) => View["locks"]} */
const locksOf = (view, id) =>
  view.locks.filter(({ door, key_room }) => door?.includes(id) || key_room === id);

/**
 * @param {View} view
 * @param {number} id
 */
function trailsOf(view, id) {
  const { home, run } = view.trails;
  const way = [id];
  for (let at = id; home[at] !== undefined && home[at] !== at; at = home[at]) way.push(home[at]);
  const isEnd = id === run[0] || id === run.at(-1);
  const keys = locksOf(view, id).map(({ trail, door }) => ({ kind: "key", rooms: trail, door }));
  const all = [
    isEnd ? { kind: "run", rooms: run, door: null } : { kind: "home", rooms: way, door: null },
    ...keys,
  ];
  return all.filter(({ rooms }) => rooms.length > 1);
}

/**
 * @param {View} view
 * @param {Hexes} hexes
 * @param {number} id
 */
export function drawTrails(view, hexes, id) {
  const lines = trailsOf(view, id).map(({ kind, rooms, door }) => {
    const points = [...rooms.map((room) => hexes.centre(room)), ...(door ? [hexes.between(door)] : [])];
    return h("polyline.trail", {
      class: `trail-${kind}`,
      points: points.map(({ x, y }) => [UNIT * x, UNIT * y]).join(" "),
    });
  });
  return [h("path.cursor", { d: hexagon(hexes.centre(id), FLOOR_REACH, hexes.isFlat) }), lines];
}

/**
 * @param {View} view
 * @param {number} id
 */
export function describeRoom(view, id) {
  const room = view.rooms.find((each) => each.id === id);
  if (!room) return null;
  const places = Object.keys(PLACES)
    .filter((mark) => room.has.includes(mark))
    .map((mark) => PLACES[mark]);
  const plain = room.monsters.length ? "An infested room" : "A quiet room";
  const [title, about] =
    places[0] ?? (room.ways.length ? [plain, ""] : ["Unexplored", "Nobody has opened this door."]);
  const here = view.sheets.filter((_, at) => view.heroes[at].room === id).map(({ name }) => name);
  const locks = locksOf(view, id).map(({ key_room, is_open, has_key }) => {
    if (key_room === id) return has_key ? "A key was found here." : "A key lies here.";
    return is_open
      ? "An opened lock."
      : `A locked door. Its key is ${has_key ? "in hand" : "not found yet"}.`;
  });
  const trails = trailsOf(view, id).map(({ kind, rooms }) => [
    h("svg.swatch", { viewBox: "0 0 90 20" }, h("path.trail", { class: `trail-${kind}`, d: "M5 10h80" })),
    ` ${TRAILS[kind]}: ${rooms.length - 1} ${rooms.length === 2 ? "door" : "doors"}`,
  ]);
  const kinds = [...new Set(room.monsters)];
  const pack = kinds.map((kind) => [
    picture(kind),
    ` ${view.manual.monsters[kind].name} × ${room.monsters.filter((each) => each === kind).length}`,
  ]);
  const riddle = room.mark && [picture(room.mark), ` ${RIDDLES[room.mark] ?? ""} See the Journal.`];
  const only = room.monsters.length === 1;
  return [
    note(title, about, riddle, here.join(", "), ...locks, ...trails, ...(only ? [] : pack)),
    only && monsterCard(view, kinds[0]),
  ];
}
