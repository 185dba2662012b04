/** Drawing what the player must weigh: marks, ranges, the four steps and the route. */

import { svg } from "/static/kit.js";
import { lookOf, sprite, TILE } from "../art.js";
import { corner, diamond, middle, WAYS } from "./grid.js";
import { threatAt } from "./preview.js";

/** @import {Outside, Thing, View} from "../view.js" */
/** @import {Preview} from "./preview.js" */

/** @type {(outside: Outside, tile: number, kind: string, rings?: number) => Element} */
function square(outside, tile, kind, rings = 0) {
  const [x, y] = corner(outside, tile).map((each) => each - rings * TILE + 4);
  const side = (2 * rings + 1) * TILE - 8;
  return svg("rect", { class: kind, x, y, width: side, height: side, rx: 10 });
}

/** @type {(outside: Outside, thing: Thing, tile: number) => (Element | false)[]} */
const ranges = (outside, { ward_range, lure_range, smoke_range }, tile) => [
  ward_range > 0 && square(outside, tile, "ward-range", ward_range),
  smoke_range > 0 && square(outside, tile, "smoke-range", smoke_range),
  lure_range > 0 && svg("path", { class: "lure-range", d: diamond(outside, tile, lure_range) }),
];

/** @param {View} view */
export function warnings(view) {
  const { outside, things, tonight } = view;
  const marked = [...new Set(outside.foes.flatMap(({ marks }) => marks))];
  return [
    ...things.flatMap((thing) => (thing.tile === null ? [] : ranges(outside, thing, thing.tile))),
    ...marked.map((tile) => square(outside, tile, "marked")),
    ...marked.flatMap((tile) => {
      const [x, y] = middle(outside, tile);
      const isFree = !outside.cabin.includes(tile) && tile !== outside.player;
      return isFree ? [svg("text", { class: "harm", x, y: y + 15 }, `−${threatAt(view, tile)}`)] : [];
    }),
    tonight.quarter && !view.siege_turns && approach(outside, tonight.quarter),
  ];
}

/** @type {(outside: Outside, quarter: string) => Element} Where tonight's raiders will come from. */
function approach(outside, quarter) {
  const [[x, y], [across, down]] = [middle(outside, outside.door), WAYS[quarter]];
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  const [left, top] = [x + across * 4 * TILE, y - TILE / 2 + down * 3.6 * TILE];
  return svg(
    "g",
    { class: "approach", transform: `translate(${left} ${top})` },
    svg("path", { d: "M10-40-30 0l40 40m44-80L14 0l40 40", transform: `rotate(${turn})` }),
    svg("text", { y: down > 0 ? 100 : -70 }, "siege"),
  );
}

/** @type {(outside: Outside, aim: Preview) => Element} */
export function route(outside, { path = [], isBad }) {
  const points = path.map((tile) => middle(outside, tile)).join(" ");
  return svg("polyline", { class: `route${isBad ? " risky" : ""}`, points });
}

/** @param {Outside} outside */
function steps(outside) {
  return Object.entries(outside.steps).flatMap(([way, { kind, ends, target }]) => {
    const [x, y] = middle(outside, ends);
    const turn = (Math.atan2(WAYS[way][1], WAYS[way][0]) * 180) / Math.PI;
    // The middle of a marked tile shows its harm, so there the arrow stands on the edge.
    const back = outside.foes.some(({ marks }) => marks.includes(ends)) ? 0.4 * TILE : 0;
    const transform = `translate(${x} ${y}) rotate(${turn}) translate(${-back} 0)`;
    const isMove = kind === "move" || kind === "lunge";
    const arrow = isMove && svg("path", { class: `way ${kind}`, d: "M-10-18 12 0l-22 18z", transform });
    if (target === null) return [arrow];
    const [left, top] = middle(outside, target);
    const label = kind !== "gather" && svg("text", { class: "blow", x: left, y: top + 72 }, kind);
    return [arrow, square(outside, target, `reach ${kind}`), label];
  });
}

/**
 * @param {View} view
 * @param {Preview | null} aim
 * @param {Thing | null} placing
 */
export function choices({ outside }, aim, placing) {
  const cursor = aim && square(outside, aim.tile, "cursor");
  if (placing) {
    const [x, y] = corner(outside, aim?.tile ?? 0);
    const ghost = aim?.action ? [...ranges(outside, placing, aim.tile), sprite(lookOf(placing), x, y)] : [];
    return [...outside.places.map((tile) => square(outside, tile, "reach")), ...ghost, cursor];
  }
  const [x, y] = middle(outside, aim?.tile ?? 0);
  const left = Math.min(Math.max(x, 2.2 * TILE), (outside.width - 2.2) * TILE);
  const tag = { class: `price${aim?.isBad ? " bad" : ""}`, x: left, y: y + (y < TILE ? 95 : -68) };
  const targets = outside.targets.map((tile) => square(outside, tile, "reach throw"));
  return [
    ...targets,
    ...steps(outside),
    cursor,
    aim?.cost && svg("text", tag, `${aim.isBad ? "! " : ""}${aim.cost}`),
  ];
}
