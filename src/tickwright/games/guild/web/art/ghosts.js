/** The objects that ghosts haunt, and what they wish for. */

import { GEAR } from "./gear.js";
import {
  box,
  disc,
  dot,
  dotted,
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
import { SIGNS } from "./signs.js";

/** @import {Drawing} from "./pen.js" */

/** @type {Record<string, Drawing>} */
export const HAUNTED = {
  music_box: [
    shape("wine", "M7 27 11 9h26l-3 18z"),
    rod("gold", "M38 35h6v-6", 1.6),
    box("wood", 5, 27, 33, 16),
    line("gold", "M10 35h23"),
    put(24, 15, 0.48, SIGNS.note),
  ],
  rocking_chair: [
    rod("wood", "M11 4l6 25-2 12M33 29l2 12M15 19h17v10", 2.6),
    rod("red", "M17 28h18", 4),
    rod("tan", "M4 35q18 15 40 1", 2.6),
  ],
  cold_teapot: [
    hoop("ice", 38, 27, 6, 2.4),
    shape("ice", "M13 35Q4 32 2 17h5q1 8 7 8z"),
    disc("blue", 24, 11, 2.6),
    shape("ice", "M16 42C-1 6 49 6 32 42z"),
    line("navy", "M15 21h18M14 31q5-5 10 0t10 0", 2),
  ],
  single_boot: [GEAR.boot("slate", "red"), twinkle(38, 16, 6, "ghost")],
  cracked_mirror: [
    rod("gold", "M24 34v10", 4),
    disc("gold", 24, 19, 14, 17),
    disc("ice", 24, 19, 10, 13),
    line("ink", "M28 7l-6 9 6 4-7 11M28 20l5 2", 1.3),
  ],
  unsent_letter: turned(
    -8,
    box("cream", 4, 11, 40, 27),
    line("ink", "M5 12l19 15 19-15"),
    disc("red", 24, 27, 5),
  ),
  birdcage: [
    hoop("gold", 24, 6, 3, 1.6),
    rod("gold", "M9 40V25c0-20 30-20 30 0v15M24 10c-8 4-6 20-6 30M24 10c8 4 6 20 6 30M9 26h30", 1.4),
    box("copper", 6, 39, 36, 6),
  ],
  school_slate: [
    box("tan", 4, 8, 40, 32, 3),
    box("soot", 9, 13, 30, 22, 0),
    line("white", "M14 19v10M18 24h6M21 21v6M28 21c1-5 8-1 3 3v1m0 4v.1"),
  ],
  wedding_cake: [
    box("white", 18, 11, 12, 10),
    box("white", 12, 20, 24, 11),
    box("white", 7, 30, 34, 12),
    line("pink", "M14 24q3 3 5 0 3 3 5 0 3 3 5 0 3 3 5 0M9 34q4 4 7 0 4 4 8 0 4 4 8 0 3 4 7 0", 2),
    rod("steel", "M4 43h40", 1.6),
    put(24, 7, 0.26, SIGNS.heart),
  ],
  snuffer: [
    rod("gold", "M15 18 44 7", 2),
    shape("gold", "M14 13l9 22H5z"),
    shade("M14 13l9 22h-8z"),
    line("steel", "M14 45q-4-2 0-4t0-3M28 38q6-3 2-7t3-7"),
  ],
  wooden_sword: turned(
    45,
    shape("tan", "M24 0l5 6v40H19V6z"),
    line("wood", "M24 8v16"),
    box("wood", 12, 29, 24, 6),
    dot("ink", 24, 32),
  ),
  dog_collar: [
    rod("red", "M6 19c0-13 36-13 36 0S6 32 6 19z", 5),
    dotted("white", "M9 24q15 9 31-1", 2.4, 7),
    disc("gold", 24, 38, 6.5),
    line("ink", "M21 38h6"),
  ],
  pocket_watch: [
    rod("gold", "M24 7q10-7 18 4", 1.2),
    box("gold", 20, 6, 8, 7),
    disc("gold", 24, 28, 17),
    disc("white", 24, 28, 12.5),
    line("ink", "M24 20v8l-6 3", 2),
  ],
  darning_egg: turned(
    30,
    rod("wood", "M24 32v13", 4.5),
    shape("pink", "M24 2c14 4 19 33 0 33S10 6 24 2z"),
    line("wine", "M17 18h14M17 23h14M20 14v13M24 14v13M28 14v13", 1.3),
  ),
  sea_chest: [
    box("navy", 3, 14, 42, 28, 4),
    line("ink", "M3 22h42"),
    paired(box("steel", 7, 14, 4, 28, 0)),
    line("white", "M24 25v13M20 28h8M17 33q7 9 14 0", 2),
  ],
  paint_box: [
    box("wood", 4, 20, 40, 22, 2),
    /** @type {const} */ (["red", "gold", "leaf", "blue"]).map((paint, at) =>
      box(paint, 7 + 9 * at, 27, 7, 10),
    ),
    rod("tan", "M42 5 19 17", 2),
    shape("red", "M20 14c-7-1-6 6-11 8 8 2 14-2 11-8z"),
  ],
};

/** @type {Record<string, Drawing>} The rest are among the signs. */
export const WISHED = {
  kettle: [
    rod("bark", "M18 22c-2-20 22-20 20 0", 2.4),
    shape("copper", "M15 38Q6 35 3 21h5q2 7 8 7z"),
    shape("copper", "M14 43c-7-34 35-34 28 0z"),
    shine("M20 29q1-5 6-6"),
    line("steel", "M5 16q-3-3 0-6t0-6M10 15q-2-3 0-6", 2),
  ],
  bell: GEAR.bell("steel", "red"),
  name: [
    rod("wood", "M11 30V14M37 30V14", 2.4),
    shape("wine", "M12 4h24l8 12H4z"),
    line("tan", "M24 17v6"),
    box("tan", 21, 22, 6, 6),
    box("slate", 7, 30, 34, 14),
    line("ink", "M7 37h34M18 30v7M30 30v7M24 37v7", 1.2),
  ],
  snowdrop: [
    rod("leaf", "M33 45C39 0 17 0 17 14", 2),
    leaf(39, 34, 20, 0.46),
    shape("white", "M17 14C6 18 4 28 6 33l7-5 4 8 4-8 7 5c2-5 0-15-11-19z"),
    disc("leaf", 17, 15, 3.5),
  ],
  vigil: [shape("flame", "M24 4a20 20 0 1 0 19 27C26 36 15 19 24 4z"), twinkle(36, 14, 7, "lilac")],
};
