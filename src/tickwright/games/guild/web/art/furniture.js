/** What stands against the walls. */

import {
  box,
  disc,
  dot,
  dotted,
  faint,
  flame,
  hoop,
  leaf,
  line,
  paired,
  put,
  rod,
  shade,
  shape,
  shine,
  turned,
} from "./pen.js";
import { RELICS } from "./relics.js";
import { SIGNS } from "./signs.js";

/** @import {Drawing, Paint} from "./pen.js" */

/** @type {(...shelves: Drawing[]) => Drawing} */
const cabinet = (...shelves) => [
  box("wood", 6, 4, 36, 41),
  box("bark", 10, 8, 28, 33, 0),
  shelves,
  rod("wood", "M10 24h28", 1.6),
];
/** @type {(y: number, paints: Paint[]) => Drawing} */
const books = (y, paints) =>
  paints.map((paint, at) => box(paint, 11 + 5 * at, y + (at % 2) * 2, 5, 12 - (at % 2) * 2, 0));
/** @type {(x: number, y: number, scale: number) => Drawing} */
const toadstool = (x, y, scale) =>
  put(
    x,
    y,
    scale,
    box("cream", 19, 22, 10, 22, 4),
    shape("wine", "M5 26C5-1 43-1 43 26z"),
    dot("cream", 17, 17, 3),
    dot("cream", 30, 14, 3),
  );
/** @type {(x: number, y: number, size: number) => Drawing} */
const crate = (x, y, size) => [
  box("wood", x, y, size, size, 0),
  line("bark", `M${x + 3} ${y + 3}h${size - 6}v${size - 6}h${6 - size}zl${size - 6} ${size - 6}`),
];

/** @satisfies {Record<string, Drawing>} */
export const FURNITURE = {
  range: [
    box("slate", 30, 1, 7, 20),
    shape("copper", "M10 12h14v8H10z"),
    box("soot", 4, 21, 40, 23),
    box("slate", 2, 19, 44, 4),
    box("orange", 9, 28, 14, 11),
    line("ink", "M14 28v11M18 28v11"),
    box("slate", 27, 28, 12, 11),
  ],
  dresser: cabinet(
    [15, 24, 33].map((x) => disc("ice", x, 17, 4.5)),
    box("copper", 13, 32, 9, 9),
    box("cream", 27, 30, 7, 11, 3),
  ),
  table: [
    rod("bark", "M8 30v14M40 30v14"),
    put(16, 19, 0.4, SIGNS.food),
    box("ice", 30, 13, 8, 12, 3),
    box("wood", 2, 25, 44, 6),
    shape("cream", "M14 25h20v7l-10 5-10-5z"),
  ],
  sink: [
    rod("copper", "M30 20V9q-7-6-10 3", 2.4),
    paired(box("bark", 7, 30, 7, 15)),
    box("cream", 3, 19, 42, 15, 3),
    shade("M3 29h42v5H3z"),
    dot("blue", 20, 17),
  ],
  barrel: [
    shape("wood", "M13 10h22q7 17 0 34H13q-7-17 0-34z"),
    line("bark", "M20 12q-2 16 0 31M28 12q2 16 0 31"),
    rod("slate", "M11 20h26M11 36h26", 1.4),
    disc("tan", 24, 10, 11, 3.5),
  ],
  sacks: [
    shape("tan", "M25 12h12l-3 6c14 12 10 26-2 26s-16-14-4-26z"),
    shape("cream", "M10 20h12l-3 5c13 9 9 20-3 20S1 34 13 25z"),
    line("bark", "M12 25h8M27 18h8", 2),
  ],
  cauldron: [
    rod("soot", "M14 38l-2 6M34 38l2 6"),
    shape("soot", "M11 20C-2 48 50 48 37 20z"),
    disc("slate", 24, 20, 16, 5),
    dot("leaf", 24, 20, 12, 2.6),
    dot("leaf", 28, 11, 2),
  ],
  churn: [
    shape("steel", "M18 10h12v7l5 6v21H13V23l5-6z"),
    box("slate", 15, 6, 18, 5),
    line("ink", "M13 25h22M13 38h22"),
    shine("M17 28v7"),
  ],

  cot: [
    box("pink", 6, 26, 36, 10),
    rod("cream", "M13 17v19M20 17v19M28 17v19M35 17v19M5 17h38M5 37h38", 1.4),
    paired(rod("cream", "M5 11v33", 2.6)),
  ],
  blackboard: [
    rod("wood", "M14 28 9 45M34 28l5 17", 2.4),
    box("wood", 4, 5, 40, 28),
    box("pine", 8, 9, 32, 20, 0),
    line("cream", "M12 15q3-4 5 0t5 0 5 0M12 22h12M30 20l5 5m0-5-5 5", 1.2),
  ],
  bookcase: cabinet(
    books(11, ["red", "navy", "gold", "pine", "plum"]),
    books(29, ["teal", "wine", "cream", "navy"]),
  ),
  dolls_house: SIGNS.house,
  desk: [
    rod("soot", "M12 28v16M36 28v16M12 38h24", 2),
    box("navy", 31, 13, 6, 7),
    shape("wood", "M6 24l36-5v12H6z"),
    shape("cream", "M11 22l2-5 14-2 1 5z"),
  ],
  blocks: [
    box("blue", 7, 29, 16, 16),
    box("leaf", 25, 29, 16, 16),
    box("red", 15, 13, 16, 16),
    line("cream", "M19 25l4-9 4 9M21 22h4M13 33v8h3q4-3-1-4 4-3-2-4M36 34c-8-3-8 9 0 6", 1.4),
  ],
  globe: [
    rod("wood", "M24 36v8M16 44h16"),
    disc("blue", 24, 20, 13),
    shape("leaf", "M17 12l8 1-2 7 7 2-3 8-6-7-6-2z"),
    rod("gold", "M33 6c16 14 0 38-19 28", 1.4),
  ],
  toy_horse: RELICS.rocking_horse,

  fern: [
    [-70, 70, -35, 35, 0].map((degrees) => put(24, 31, 1, turned(degrees, leaf(24, 10, 0, 0.68)))),
    shape("copper", "M15 33h18l-3 12H18z"),
    box("copper", 13, 30, 22, 5),
  ],
  tomb: [
    box("slate", 6, 24, 36, 19),
    line("ink", "M12 30h24v8H12z", 1.1),
    box("steel", 3, 19, 42, 6),
    shape("steel", "M8 19c0-8 8-8 9-3l19 0 1-4 4 1v6z"),
    leaf(7, 38, -20, 0.28),
  ],
  fountain: [
    line("ice", "M24 12C20-2 9 8 9 30M24 12c4-14 15-4 15 18", 2),
    rod("steel", "M24 12v22", 4),
    shape("steel", "M14 16h20q-10 12-20 0z"),
    shape("slate", "M3 34h42l-4 10H7z"),
    disc("teal", 24, 34, 21, 4),
  ],
  trellis: [
    rod("tan", "M12 4v41M24 2v43M36 4v41M6 12h36M6 24h36M6 36h36", 1.2),
    leaf(13, 30, -40, 0.34),
    leaf(33, 19, 50, 0.34),
    leaf(27, 38, 30, 0.3),
    disc("pink", 20, 16, 4),
    disc("pink", 35, 31, 4),
  ],
  headstone: SIGNS.grave,
  toadstools: [toadstool(30, 28, 0.75), toadstool(13, 35, 0.48)],
  watering_can: [
    hoop("steel", 36, 29, 7, 1.8),
    rod("steel", "M16 38 6 22", 2.6),
    disc("slate", 6, 21, 4, 2.5),
    box("steel", 15, 22, 21, 22, 3),
    line("ink", "M15 28h21"),
  ],
  urn: [
    box("slate", 15, 36, 18, 9),
    shape("steel", "M14 12h20l-3 5c7 10-2 14-4 19h-6c-2-5-11-9-4-19z"),
    leaf(32, 15, 140, 0.3),
    leaf(19, 9, -40, 0.28),
  ],

  vat: [
    rod("copper", "M24 10V4h18v40", 2.4),
    box("copper", 6, 11, 30, 33, 7),
    shade("M28 11q8 0 8 7v19q0 7-8 7z"),
    dotted("ink", "M10 19h24M10 38h24"),
    disc("cream", 20, 28, 5),
    line("red", "M20 28l3-3"),
  ],
  lamp_shelf: cabinet([17, 31].map((x) => [put(x, 16, 0.32, SIGNS.lantern), put(x, 34, 0.32, SIGNS.oil)])),
  furnace: [
    shape("wine", "M4 44V20L16 8V2h16v6l12 12v24z"),
    line("ink", "M4 30h8M36 30h8M9 16h30M24 8v8", 1.1),
    shape("ink", "M12 44V32c0-14 24-14 24 0v12z"),
    flame(24, 35, 0.48, "teal"),
  ],
  pipes: [
    rod("copper", "M8 44V14q0-6 6-6h28", 4),
    rod("slate", "M22 44V28q0-5 5-5h8q5 0 5 5v16", 4),
    hoop("red", 28, 9, 5, 1.6),
    box("gold", 3, 26, 10, 4),
  ],
  street_lamp: [
    rod("slate", "M24 18v26M18 44h12", 2.6),
    shape("ghost", "M16 8h16l-3 12H19z"),
    shape("slate", "M14 8l10-6 10 6z"),
    dot("teal", 24, 14, 2, 3),
  ],
  coal: [
    [
      [24, 26],
      [15, 33],
      [32, 33],
      [8, 40],
      [22, 39],
      [38, 40],
    ].map(([x, y]) => shape("soot", `M${x - 7} ${y + 5}l1-9 7-3 6 5v7z`)),
    shine("M21 23l4-1M30 30l3-1M19 36l4-1"),
  ],
  candles: [
    [13, 28],
    [35, 31],
    [24, 21],
  ].map(([x, y]) => [box("cream", x - 4, y, 8, 44 - y), flame(x, y - 6, 0.26)]),

  ladder: turned(
    8,
    rod("wood", "M15 10h18M15 19h18M15 28h18M15 37h18", 1.8),
    paired(rod("tan", "M15 3v42", 2.2)),
  ),
  bell_board: [
    box("bark", 2, 12, 44, 22),
    [11, 24, 37].map((x) => [line("gold", `M${x} 15v6`), shape("gold", `M${x - 5} 30c2-13 8-13 10 0z`)]),
  ],
  crates: [crate(3, 24, 21), crate(24, 26, 19), crate(13, 6, 18)],
  mop: [
    rod("tan", "M12 3l5 32", 1.8),
    shape("cream", "M13 33h8l4 12H9z"),
    shape("steel", "M26 30h18l-3 15H29z"),
    line("steel", "M26 30q9-14 18 0"),
  ],
  cobweb: faint(
    0.7,
    line(
      "white",
      "M24 10 4 26M24 10l-9 28M24 10l9 28M24 10l20 16M14 18q6 1 5 7 5-3 10 0-1-6 5-7M7 24q10 1 9 11 8-5 16 0-1-10 9-11",
      1,
    ),
  ),
};
