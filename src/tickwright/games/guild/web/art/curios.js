/** The curios, by name. */

import { GEAR } from "./gear.js";
import { MONSTERS } from "./monsters.js";
import {
  box,
  disc,
  dot,
  dotted,
  faint,
  flame,
  leaf,
  line,
  paired,
  put,
  rod,
  shape,
  shine,
  turned,
} from "./pen.js";
import { jar, volume } from "./relics.js";
import { key } from "./signs.js";

/** @import {Drawing} from "./pen.js" */

/** @type {Record<string, Drawing>} */
export const CURIOS = {
  "Glass Eye": [
    disc("white", 24, 24, 17),
    disc("teal", 27, 24, 9),
    dot("ink", 27, 24, 4),
    dot("white", 24, 20, 2),
    line("pink", "M9 22l5 2M12 33l4-3"),
  ],
  "Bottled Sigh": [
    box("tan", 21, 2, 6, 7),
    shape("teal", "M20 8h8v9q7 3 7 9v19H13V26q0-6 7-9z"),
    line("white", "M24 40c-10-3-5-13 2-11s0 8-2 5M24 25q-2-3 0-7", 2),
  ],
  "Clockwork Mouse": [
    rod("gold", "M28 22v-8", 2),
    disc("gold", 24, 11, 4),
    disc("gold", 32, 11, 4),
    line("pink", "M42 34q6-4 2-12"),
    shape("steel", "M3 36c14-20 38-22 39 0z"),
    disc("pink", 16, 23, 4.5),
    dot("ink", 12, 31),
    disc("copper", 31, 37, 5),
    disc("copper", 16, 38, 3),
  ],
  "Pressed Nightshade": [
    box("cream", 7, 4, 34, 40),
    line("pine", "M22 40q5-10 2-20", 2),
    leaf(31, 32, 50, 0.3),
    shape("plum", "M24 8l3 6 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z"),
    dot("gold", 24, 18, 2),
  ],
  "Milk Tooth": [
    shape("white", "M24 10C4-2 6 24 12 30c2 18 8 16 10 3q2-4 4 0c2 13 8 15 10-3 6-6 8-32-12-20z"),
    line("steel", "M20 14q4 3 9 0"),
  ],
  "Map of Nowhere": [
    box("cream", 7, 9, 34, 30),
    paired(box("tan", 3, 6, 6, 36, 3)),
    dotted("bark", "M24 24c6 0 2 8-3 5s-2-13 6-12 9 11 5 15", 2, 3.6),
  ],
  "Ship in a Teardrop": [
    shape("ice", "M24 2c5 10 16 17 16 28a16 16 0 0 1-32 0C8 19 19 12 24 2z"),
    shape("wood", "M14 34h20l-4 6H18z"),
    shape("white", "M23 16v15h9z"),
    line("ink", "M23 16v18"),
  ],
  "Left-Handed Spoon": [
    rod("steel", "M18 19q14 4 10 12t10 12"),
    put(14, 14, 1, turned(-45, disc("steel", 24, 24, 8, 11))),
    shine("M9 11q1-3 5-2"),
  ],
  "Cobweb Lace": [
    disc("soot", 24, 24, 20),
    line(
      "white",
      "M24 5v38M5 24h38M11 11l26 26M37 11 11 37M24 9l11 4 4 11-4 11-11 4-11-4-4-11 4-11zM24 16l6 2 2 6-2 6-6 2-6-2-2-6 2-6z",
      1.1,
    ),
  ],
  "Last Biscuit": [
    shape("tan", "M28 6a18 18 0 1 0 14 18q-7 1-7-6-8-2-7-12z"),
    dotted("bark", "M15 19h9M14 27h18M19 35h10", 3, 8),
    dot("tan", 40, 12, 2),
  ],
  "Stuffed Dodo": [
    rod("gold", "M24 36v6M31 36v6", 1.6),
    box("wood", 13, 41, 26, 5),
    disc("white", 41, 22, 4.5),
    shape("slate", "M12 13C11 1 27 2 24 17c22-4 21 20 4 20C10 37 16 22 12 13z"),
    shape("gold", "M14 9C0 7 0 19 5 20q3-4 10-3z"),
    disc("white", 18, 11, 2),
  ],
  "Thirteenth Chime": [GEAR.bell("copper", "red"), line("ink", "M20 18v10M24 18c6-1 6 5 1 5 6 0 5 6-1 5", 2)],
  "Mourning Ring": GEAR.ring("steel", "soot"),
  "Shadow Puppet": [
    disc("flame", 24, 24, 20),
    shape("ink", "M22 42V30l-11-3q0-8 9-9L19 8q5 1 6 9l6-9q3 5-2 12 5 7 3 21z"),
    dot("flame", 20, 22),
  ],
  "Frozen Candle Flame": [box("ice", 8, 6, 32, 38, 5), flame(24, 26, 0.7, "blue"), shine("M12 18v-7h7")],
  "Key to No Door": [key("lilac"), faint(0.8, dotted("lilac", "M5 18V9c0-7 13-7 13 0v7", 2, 3.6))],
  "Moth's Diary": volume("pine", MONSTERS.candle_moth),
  "Echo in a Jar": jar(line("navy", "M19 25q2 3 0 6M24 21q5 7 0 14M29 18q8 10 0 20", 2)),
  "Portrait of a Draught": [
    box("gold", 6, 4, 36, 40, 3),
    box("navy", 11, 9, 26, 30, 0),
    line("ice", "M14 20h13c7-1 3-9-1-5M14 25h20M14 30h10c7 1 3 9-1 5", 2),
  ],
  "Second-Best Halo": turned(
    -14,
    rod("gold", "M5 24c0-13 38-13 38 0S5 37 5 24z", 4),
    box("cream", 27, 28, 7, 10),
  ),
};
