/** What the walls and the door have been through, seen from either side. */

import { svg } from "/static/kit.js";
import { sprite, TILE } from "./art.js";
import { WALL } from "./inside/cabin.js";

/** @import {View} from "./view.js" */

/** Where holes open in the room's side walls, as their distance from the back. */
const HOLES_INSIDE = [590, 250, 260, 570, 660, 660, -30, -40];
const HOLES_OUTSIDE = [
  [96, 128],
  [196, 172],
  [22, 176],
  [270, 118],
  [92, 178],
  [192, 122],
  [262, 178],
  [16, 116],
];
const BRACES_OUTSIDE = [20, 280, 102, 198];
const RAGGED = "M-20-4l10-12 9 6 11-9 11 13-6 7 5 11-15-2-9 7-6-10-11-2z";

/**
 * Holes below sound walls, and braces above them.
 * @param {View} view
 */
function wear({ ledger: { walls }, sound_walls }, most = HOLES_OUTSIDE.length) {
  const lost = Math.max(sound_walls - walls.amount, 0) / Math.max(sound_walls, 1);
  const added = Math.max(walls.amount - sound_walls, 0) / Math.max(walls.most - sound_walls, 1);
  return { holes: Math.ceil(lost * most), braces: Math.ceil(added * BRACES_OUTSIDE.length) };
}

/**
 * Over a door that is drawn 100 high.
 * @param {View} view
 */
export function doorDamage({ ledger: { door } }) {
  const share = door.amount / door.most;
  if (!share) {
    return [
      svg("path", { d: "M20 94V34q2-28 30-28t30 28v60z", fill: "#0d1730", class: "broken" }),
      svg("path", { d: "m20 94 2-52 12 12 4 40zm44 2 20-44 8 6-14 40z", fill: "#b57a40" }),
    ];
  }
  const cracks = ["M52 8l-8 20 10 12-8 22", "M22 60l14 6-4 14 12 12", "M78 40 64 52l8 14-10 26"];
  const crack = (/** @type {string} */ d) =>
    svg("path", { d, fill: "none", stroke: "#140b05", "stroke-width": 6 });
  return [
    ...cracks.slice(0, Math.max(Math.ceil((0.5 - share) * 8), 0)).map(crack),
    share > 0.5 && svg("path", { d: "M12 54h76", stroke: "#aab4bf", "stroke-width": 10 }),
  ];
}

/**
 * In the units of the cabin's drawing.
 * @param {View} view
 */
export function damageOutside(view) {
  const { holes, braces } = wear(view);
  const glow = view.ledger.fire.amount ? "#ffb347" : "#0d1730";
  return [
    ...HOLES_OUTSIDE.slice(0, holes).map(([x, y]) =>
      svg("path", {
        class: "hole",
        d: RAGGED,
        transform: `translate(${x} ${y})`,
        fill: glow,
        stroke: "#140b05",
        "stroke-width": 5,
      }),
    ),
    ...BRACES_OUTSIDE.slice(0, braces).map((x) =>
      svg("rect", {
        x: x - 8,
        y: 100,
        width: 16,
        height: 100,
        rx: 4,
        fill: "#c98a45",
        stroke: "#33200f",
        "stroke-width": 3,
      }),
    ),
    svg("g", { transform: "translate(103 108) scale(.94)" }, ...doorDamage(view)),
  ];
}

/**
 * Snow blows in through each hole.
 * @param {View} view
 */
export function damageInside(view) {
  const { holes, braces } = wear(view, HOLES_INSIDE.length);
  /** @type {(index: number, y: number, ...parts: Element[]) => Element} On the left wall and the right in turn. */
  const onAWall = (index, y, ...parts) => {
    const x = index % 2 ? view.room.width * TILE + WALL : -WALL;
    return svg("g", { transform: `translate(${x} ${y}) scale(${index % 2 ? -1 : 1} 1)` }, ...parts);
  };
  return [
    ...HOLES_INSIDE.slice(0, holes).map((y, index) =>
      onAWall(
        index,
        y,
        svg("path", {
          d: "M50-22 130-52q34 14 16 36 30 18 0 38 14 26-22 34L50 24z",
          fill: "#dce9f7",
          opacity: 0.55,
        }),
        svg("path", {
          class: "hole",
          d: RAGGED,
          transform: "translate(28 2) scale(1.7)",
          fill: "#10294d",
          stroke: "#140b05",
          "stroke-width": 3,
        }),
        sprite("frost", 84, -18, 36),
      ),
    ),
    ...HOLES_INSIDE.slice(0, braces).map((y, index) =>
      onAWall(index, y, svg("path", { d: "M-4-50 60 50M60-50-4 50", stroke: "#c98a45", "stroke-width": 16 })),
    ),
  ];
}
