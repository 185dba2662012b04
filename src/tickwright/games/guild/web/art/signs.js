/** Signs for places, moods, stores, windows and news. */

import { GEAR } from "./gear.js";
import {
  bare,
  box,
  disc,
  dot,
  dotted,
  eyes,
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
  twinkle,
} from "./pen.js";

/** @import {Drawing, Paint} from "./pen.js" */

/** @type {(paint: Paint) => Drawing} */
const heart = (paint) => [shape(paint, "M24 43C-8 22 10-4 24 14 38-4 56 22 24 43z"), shine("M10 19q0-6 6-6")];
/** @type {(paint: Paint) => Drawing} */
const star = (paint) => shape(paint, "M24 3l6 14 15 1-11 10 3 16-13-8-13 8 3-16L3 18l15-1z");
/** @type {(paint: Paint) => Drawing} */
export const key = (paint) =>
  turned(-45, rod(paint, "M20 24h25M43 24v8M36 24v6", 3.5), hoop(paint, 11, 24, 7.5, 4));
/** @type {(shackle: string) => Drawing} */
const padlock = (shackle) => [
  rod("steel", shackle, 4),
  box("gold", 8, 21, 32, 23, 4),
  dot("ink", 24, 30, 3.5),
  line("ink", "M24 31v7", 3),
];
/** @type {(paint: Paint, x: number) => Drawing} */
const friend = (paint, x) => [
  shape(paint, `M${x - 11} 43c0-26 22-26 22 0z`),
  disc("skin", x, 16, 8.5),
  eyes(x, 16, 6),
];

const tent = [
  rod("wood", "M20 3l8 11M28 3l-8 11", 1.6),
  shape("cream", "M24 8 46 42H2z"),
  shade("M24 8 46 42H24z"),
  shape("orange", "M24 21l8 21H16z"),
];
const ghost = [
  shape("ghost", "M9 43V21C9-2 39-2 39 21v22l-7-5-8 6-8-6z"),
  eyes(24, 19, 11, "ink", 2.5),
  dot("ink", 24, 29, 2.5, 3),
];
const skull = [
  shape("white", "M15 34C-4 22 10 4 24 4s28 18 9 30v9H15z"),
  eyes(24, 22, 15, "ink", 4),
  line("ink", "M21 37v6M27 37v6M24 29v2", 2),
];
const magnifier = [
  rod("wood", "M30 30l12 12", 5),
  disc("ice", 19, 19, 13),
  hoop("gold", 19, 19, 13),
  shine("M12 18q1-6 7-6"),
];
const candle = [
  hoop("gold", 39, 37, 4, 2),
  box("cream", 17, 20, 13, 20),
  line("white", "M21 22v7", 2.5),
  shape("gold", "M7 38h32q-2 7-16 7T7 38z"),
  flame(23.5, 10, 0.48),
];
const eye = [
  shape("white", "M2 24C14 5 34 5 46 24 34 43 14 43 2 24z"),
  disc("plum", 24, 24, 10),
  dot("ink", 24, 24, 5),
  dot("white", 21, 20, 2),
];
const parcel = [
  box("tan", 5, 13, 38, 29, 2),
  shade("M5 35h38v7H5z"),
  line("wine", "M24 13v29M5 26h38", 2.5),
  rod("wine", "M24 13C8 0 10 15 24 13 38 15 40 0 24 13", 1.6),
];
const friends = [friend("blue", 15), friend("gold", 33), rod("blue", "M16 29q11 7 23 1", 3)];
const steps = [
  shape("slate", "M4 44V8h11v9h10v9h10v9h9v9z"),
  line("cream", "M6 10h7M16 19h7M26 28h7M36 37h6", 2),
];
const lantern = [
  hoop("copper", 24, 7, 4, 2),
  shape("gold", "M12 17h24l-3 23H15z"),
  flame(24, 28, 0.48),
  shape("copper", "M19 9h10l11 9H8z"),
  box("copper", 11, 39, 26, 6),
];

/** @type {Record<string, Drawing>} */
export const SIGNS = {
  lantern,
  candle,
  ghost,
  skull,
  eye,
  parcel,
  friends,
  magnifier,
  camp: tent,
  sparkle: [twinkle(20, 26, 18, "gold"), twinkle(38, 10, 8, "lilac"), twinkle(39, 38, 6, "lilac")],
  star: [star("gold"), shine("M20 21l4-9")],
  heart: heart("red"),
  boon: [heart("gold"), twinkle(31, 21, 6, "white")],
  food: [
    shape("tan", "M5 37C-5 6 53 6 43 37q-19 5-38 0z"),
    shade("M4 32q20 5 40 0l-1 5q-19 5-38 0z"),
    line("cream", "M16 18l-3 8M26 17l-3 9M35 19l-3 7", 3),
  ],
  water: [
    shape("blue", "M24 3c5 11 14 17 14 27a14 14 0 0 1-28 0C10 20 19 14 24 3z"),
    shine("M16 29q0 7 6 9"),
  ],
  oil: [
    hoop("copper", 38, 29, 6, 2.4),
    shape("copper", "M3 23h7q3 3 7 1h17c9 20-24 23-31-1z"),
    box("copper", 16, 39, 17, 5),
    shape("gold", "M18 24c0-8 15-8 15 0z"),
    flame(7, 14, 0.42),
  ],
  key: key("gold"),
  lock: padlock("M15 22v-7c0-13 18-13 18 0v7"),
  unlocked: padlock("M15 22V12c0-12 18-12 18-1"),
  door: [
    shape("slate", "M6 45V20C6-3 42-3 42 20v25z"),
    shape("wood", "M11 45V21c0-17 26-17 26 0v24z"),
    line("bark", "M20 10v34M28 10v34"),
    disc("gold", 32, 29, 2.2),
  ],
  lair: [
    [-32, 32].map((degrees) =>
      put(
        24,
        30,
        1,
        turned(
          degrees,
          rod("cream", "M5 24h38", 3.5),
          paired(disc("cream", 4, 21.5, 2.8), disc("cream", 4, 26.5, 2.8)),
        ),
      ),
    ),
    put(24, 20, 0.72, skull),
  ],
  lost_camp: [
    shape("slate", "M19 14l9 9 6-3 12 22H2z"),
    shape("ink", "M21 25l3 6 4-2 3 13H14z"),
    rod("wood", "M22 18 13 5M31 23l8-12", 1.8),
    rod("red", "M33 31l11 12M44 31 33 43", 2.4),
  ],
  stairs: [steps, rod("gold", "M29 6l13 13M42 9v10H32", 2.4)],
  detour: [steps, rod("ghost", "M26 7h10c9 0 9 12 0 12h-3m4-5-5 5 5 4", 2.2)],
  boss: [put(24, 29, 0.8, skull), put(24, 10, 0.52, GEAR.crown("gold", "red"))],
  scar: turned(
    -40,
    box("skin", 1, 15, 46, 18, 8),
    box("cream", 16, 15, 16, 18, 0),
    dotted("wood", "M7 21h5M7 27h5M37 21h5M37 27h5", 1.8, 4),
    line("red", "M24 19v10M21 22h6M21 26h6"),
  ),
  trait: [
    shape("ice", "M12 36C10 18 26 5 43 4c-1 17-11 32-31 32z"),
    line("ink", "M24 24h10M24 24v-9M31 16h8", 1.1),
    rod("cream", "M5 44 33 14", 1.4),
  ],
  house: [
    box("wine", 31, 6, 6, 13),
    box("slate", 9, 21, 30, 23),
    shape("plum", "M24 3 45 24H3z"),
    disc("flame", 24, 16, 3),
    box("flame", 13, 28, 7, 8),
    shape("bark", "M26 44V32c0-6 9-6 9 0v12z"),
  ],
  map: [
    shape("cream", "M3 10l14-4 14 4 14-4v32l-14 4-14-4-14 4z"),
    shade("M17 6l14 4v32l-14-4z"),
    dotted("bark", "M9 33c8 3 7-12 14-10s6 0 9-2", 2.4, 4),
    line("red", "M34 14l7 7m0-7-7 7", 2.5),
  ],
  battle: paired(put(24, 24, 0.95, GEAR.sword("steel", "red"))),
  journal: [
    shape("wine", "M2 12h44v29H2z"),
    paired(
      shape("cream", "M24 11Q15 5 5 8v28q10-2 19 3z"),
      line("wood", "M9 15q6-1 11 2M9 21q6-1 11 2M9 27q6-1 11 2", 1.3),
    ),
  ],
  basket: [
    rod("wood", "M11 24C9 0 39 0 37 24", 2.6),
    shape("tan", "M6 24h36l-4 20H10z"),
    line("wood", "M9 32h30M10 38h28M17 26l1 17M24 26v17M31 26l-1 17", 1.3),
    box("wood", 4, 21, 40, 5, 2),
  ],
  relic: [
    paired(rod("gold", "M16 13C2 9 4 26 13 26", 2)),
    shape("teal", "M16 5h16l-2 8c13 8 8 21 0 26l3 5H15l3-5C10 34 5 21 18 13z"),
    line("flame", "M13 26l4-4 4 5 3-5 4 5 3-5 4 4", 1.8),
  ],
  curio: [
    shape("lilac", "M13 8h22l10 12-21 23L3 20z"),
    line("ink", "M3 20h42M18 8l-3 12 9 23 9-23-3-12", 1.2),
    twinkle(36, 11, 7, "white"),
  ],
  badge: [
    paired(shape("red", "M10 3h10l8 17-9 3z")),
    disc("gold", 24, 31, 13),
    put(24, 31, 0.42, star("flame")),
  ],
  chest: [
    shape("wood", "M5 42V20Q5 8 16 8h16q11 0 11 12v22z"),
    shade("M5 24h38v18H5z"),
    line("ink", "M5 24h38"),
    paired(box("gold", 10, 8, 4, 34, 0)),
    box("gold", 20, 20, 8, 10),
  ],
  idea: [
    line("gold", "M24 2v4M7 9l3 3M41 9l-3 3M2 24h4M42 24h4", 2.5),
    rod("tan", "M24 32v13", 3.5),
    flame(24, 22, 0.75),
  ],
  clock: [
    disc("wood", 24, 24, 20),
    disc("cream", 24, 24, 15.5),
    dotted("ink", "M24 12a12 12 0 1 0 .1 0", 1.8, 6.28),
    line("ink", "M24 15v9l7 4", 2.4),
  ],
  recruit: [
    rod("leaf", "M28 33l11-12", 4),
    friend("leaf", 20),
    disc("skin", 40, 17, 4),
    line("gold", "M39 8l1-3M45 11l2-2", 2),
  ],
  panic: [
    disc("ice", 24, 24, 19),
    disc("white", 16.5, 19, 5.5),
    disc("white", 31.5, 19, 5.5),
    eyes(24, 19, 15),
    dot("ink", 24, 33, 4.5, 6),
    paired(disc("skin", 7, 33, 4.5, 7)),
  ],
  fall: [heart("red"), line("ink", "M24 14l-5 8 8 6-5 7 2 8", 3)],
  grave: [
    shape("slate", "M10 42V18C10-1 38-1 38 18v24z"),
    line("cream", "M24 13v16M18 19h12", 3),
    shape("pine", "M3 45q21-13 42 0z"),
  ],
  stun: [
    line("flame", "M4 26c0-12 40-12 40 0S4 38 4 26", 2),
    put(10, 19, 0.42, star("gold")),
    put(38, 20, 0.38, star("gold")),
    put(24, 34, 0.5, star("flame")),
  ],
  pin: turned(
    35,
    rod("steel", "M24 28v18", 1.8),
    shape("red", "M16 3h16v5l-3 2v10l7 8H12l7-8V10l-3-2z"),
    shine("M22 11v9"),
  ),
  tick: rod("leaf", "M8 26l11 12L41 10", 6),
  cross: rod("red", "M11 11l26 26M37 11 11 37", 6),
  warning: [shape("gold", "M24 5 45 42H3z"), line("ink", "M24 18v12M24 36v.1", 4)],
  hourglass: [
    shape("ice", "M12 7h24c0 12-9 13-9 17s9 5 9 17H12c0-12 9-13 9-17s-9-5-9-17z"),
    bare(shape("gold", "M17 15h14l-7 8zM14 40l10-9 10 9z")),
    box("wood", 8, 3, 32, 5),
    box("wood", 8, 40, 32, 5),
  ],

  wish: [put(21, 26, 0.92, ghost), put(36, 34, 0.5, heart("pink"))],
  number: [box("ice", 5, 5, 38, 38, 8), line("navy", "M20 13l-3 22M31 13l-3 22M13 20h23M12 29h23", 3.6)],
  hiding: [
    box("lilac", 5, 5, 38, 38, 3),
    line("ink", "M18 5v38M30 5v38M5 18h38M5 30h38"),
    disc("ghost", 33, 16, 10),
    eyes(33, 16, 8, "ink", 2),
  ],
  word: [
    shape("cream", "M10 5h28q7 0 7 7v17q0 7-7 7H22L10 45v-9q-7 0-7-7V12q0-7 7-7z"),
    line("wine", "M9 28l6-15 6 15M11 23h8M27 13v15h6c7-1 6-8-1-8h-5 4c6 0 6-7 0-7z", 2.8),
  ],
  puzzle: [
    shape("leaf", "M6 14h10c-6-14 16-14 10 0h10v10c13-6 13 15 0 9v10H25c5-12-13-12-8 0H6V33c12 5 12-14 0-9z"),
    shine("M10 18h5"),
  ],

  warden: GEAR.shield("blue", "red"),
  duellist: GEAR.sword("white", "red"),
  archer: GEAR.bow("leaf", "red"),
  mage: [
    shape("plum", "M12 35l7-19-9-7c18-14 22 10 27 26z"),
    shape("lilac", "M2 39q22-14 44 0-22 8-44 0z"),
    twinkle(25, 23, 6),
  ],
  mender: [
    rod("pine", "M12 44Q22 30 28 14", 1.8),
    leaf(31, 11, 25, 0.5, "teal"),
    leaf(14, 22, -35, 0.48, "teal"),
    leaf(32, 31, 80, 0.48, "teal"),
  ],
  bard: turned(
    40,
    rod("bark", "M24 3v20", 3.5),
    box("tan", 20, -2, 8, 8),
    shape("gold", "M24 17c19 14 16 29 0 29S5 31 24 17z"),
    dot("ink", 24, 31, 3.6),
    line("bark", "M19 40h10", 2.4),
  ),
  sweep: turned(
    30,
    rod("tan", "M24 20v27", 3),
    rod("steel", "M24 3v26M11 16h26M15 7l18 18M33 7 15 25", 2.4),
    disc("soot", 24, 16, 5.5),
  ),
  medium: [
    shape("wine", "M14 33h20l5 11H9z"),
    disc("pink", 24, 20, 16),
    put(24, 21, 0.48, ghost),
    shine("M12 18q1-7 7-10"),
  ],

  spell: [disc("plum", 24, 24, 12), twinkle(24, 24, 22, "lilac"), twinkle(24, 24, 11, "white")],
  hex: [
    shape("ghost", "M46 24C30 22 26 10 16 12a12 12 0 0 0 0 24c10 2 14-10 30-12z"),
    eyes(14, 24, 8, "pine", 2),
  ],
  arrow: [
    rod("tan", "M4 24h34", 2),
    shape("white", "M36 18l11 6-11 6z"),
    shape("red", "M1 18h8l5 6-5 6H1l4-6z"),
  ],
  dart: [line("steel", "M28 19h14M30 24h17M28 29h12", 2), shape("steel", "M4 24l20-9-3 9 3 9z")],
  note: [rod("gold", "M19 35V10l20-5v25", 3), disc("gold", 13, 36, 7.5, 6), disc("gold", 33, 31, 7.5, 6)],
  balm: [shape("leaf", "M18 6h12v12h12v12H30v12H18V30H6V18h12z"), shine("M22 10v11H10")],
  burst: shape("flame", "M24 2l5 13 13-7-6 13 11 5-13 4 5 14-12-9-7 12-2-14-15 3 10-11L3 15l14 1z"),
  smoke: [
    shape("white", "M10 34C-2 32 3 17 12 19 11 4 32 2 34 15c14-2 16 16 5 18 0 10-12 11-15 5-4 7-14 4-14-4z"),
    line("slate", "M18 24q4-6 9-2t-2 8"),
  ],
};

/** @type {Record<string, string>} Other names for a drawing, so that a window can ask by meaning. */
export const SAME_AS = {
  entrance: "door",
  exit: "stairs",
  friend: "friends",
  rescue: "friends",
  hug: "friends",
  song: "note",
  haunting: "ghost",
  curse: "skull",
  death: "grave",
  dread: "eye",
  resolve: "candle",
  health: "heart",
  clue: "magnifier",
  stores: "basket",
  supplies: "basket",
  courier: "parcel",
  gear: "chest",
  level_up: "star",
};
