/** The relics, and the builds that they make. */

import { GEAR } from "./gear.js";
import {
  bare,
  box,
  disc,
  dot,
  dotted,
  eyes,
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
  twinkle,
} from "./pen.js";
import { key, SIGNS } from "./signs.js";

/** @import {Drawing, Paint} from "./pen.js" */

/** @type {(...inside: Drawing[]) => Drawing} */
export const jar = (...inside) => [
  box("ice", 9, 11, 30, 33, 7),
  inside,
  box("tan", 13, 4, 22, 8),
  shine("M13 20v12"),
];
/** @type {(paint: Paint) => Drawing} */
const vest = (paint) => [
  shape(paint, "M13 5h6l5 12 5-12h6q0 13 5 15v21l-11 3-5-5-5 5-11-3V20q5-2 5-15z"),
  line("ink", "M24 17v22"),
];
/** @type {(paint: Paint, ...emblem: Drawing[]) => Drawing} */
export const volume = (paint, ...emblem) => [
  box("cream", 10, 30, 29, 14, 4),
  shape(paint, "M9 40V9q0-5 5-5h25v32H14q-5 0-5 4z"),
  put(25, 20, 0.5, emblem),
];
/** @type {(paint: Paint) => Drawing} */
const bowl = (paint) => [
  disc(paint, 24, 24, 19, 5),
  shape("white", "M5 24q19 9 38 0c0 25-38 25-38 0z"),
  line("blue", "M12 34q12 6 24 0", 2),
];

/** @type {Record<string, Drawing>} */
export const RELICS = {
  bramble_crown: [
    shape("pine", "M6 28 4 13l9 9 3-14 6 13 5-14 5 15 11-10-1 16z"),
    rod("wood", "M5 27c0 15 38 15 38 0M6 33q9-10 18 0t18-2", 2.6),
    disc("wine", 14, 35, 3.4),
    disc("wine", 34, 34, 3.4),
  ],
  leech_jar: jar(rod("wine", "M18 36c14 4 14-6 6-8s-4-10 6-8", 3.6)),
  harvest_sickle: [
    shape("steel", "M20 31C46 32 44 6 16 6c32-12 44 34 5 31z"),
    rod("wood", "M20 33 8 43", 4.5),
  ],
  flash_powder: [put(24, 17, 0.72, SIGNS.burst), rod("wood", "M24 34v11", 3), box("steel", 8, 29, 32, 6)],
  felt_slippers: [
    put(27, 15, 0.8, GEAR.slipper("plum", "red")),
    put(22, 29, 0.86, GEAR.slipper("lilac", "red")),
  ],
  skeleton_key: [key("cream"), put(14, 34, 0.56, SIGNS.skull)],
  smelling_salts: [
    shape("lilac", "M20 16h8v6l8 6-3 16H15l-3-16 8-6z"),
    box("cream", 18, 30, 12, 8),
    box("gold", 18, 13, 12, 5),
    line("leaf", "M19 9q-3-3 0-6M25 9q-3-3 0-6M31 9q-3-3 0-6", 2),
  ],
  red_rag: [
    shape("red", "M10 7q9-5 17 0t17 1l-6 8 5 5-6 3 4 7q-8 2-15-2t-16 0z"),
    rod("wood", "M9 4v41", 2.4),
  ],
  dubious_cookbook: volume("orange", bowl("leaf"), line("pine", "M16 14q-4-5 0-10M30 14q-4-5 0-10", 4)),
  everlasting_match: turned(
    25,
    rod("tan", "M24 26v20", 3.5),
    flame(24, 15, 0.75),
    disc("red", 24, 26, 3.6, 4.5),
  ),
  ear_trumpet: [
    shape("gold", "M28 7C24 24 18 36 5 38l1 5c14 0 22-9 36-17z"),
    put(35, 16, 1, turned(-35, disc("copper", 24, 24, 5, 12.5))),
  ],
  butlers_cloth: [
    rod("wood", "M3 10h42", 2.6),
    box("steel", 14, 7, 24, 29),
    box("white", 10, 7, 24, 36),
    line("blue", "M12 34h20M12 38h20"),
    twinkle(41, 27, 5),
  ],
  night_light: [
    faint(0.35, dot("flame", 24, 22, 21)),
    shape("blue", "M11 38V21c0-19 26-19 26 0v17z"),
    bare(shape("flame", "M24 15a8 8 0 1 0 8 11c-7 1-10-5-8-11z")),
    box("wood", 8, 37, 32, 7),
  ],
  ghost_story: volume("navy", SIGNS.ghost),
  hot_water_bottle: [
    box("cream", 20, 2, 8, 6),
    shape("red", "M17 7h14l-2 6q9 1 9 8v18q0 6-6 6H16q-6 0-6-6V21q0-7 9-8z"),
    line("pink", "M16 24l8-4 8 4M16 31l8-4 8 4M16 38l8-4 8 4", 2),
  ],
  lead_waistcoat: [vest("slate"), dotted("white", "M12 23v16M36 23v16M28 22v14", 2.2)],
  dancing_shoes: paired(
    line("pink", "M10 22 20 9 11 3M19 22 8 10l9-7", 2),
    shape("pink", "M14 18c10 0 7 27 1 27S4 18 14 18z"),
    disc("wine", 14.3, 27, 3.2, 6),
  ),
  magpie_feather: [
    shape("navy", "M12 36C10 18 26 5 43 4c-1 17-11 32-31 32z"),
    shape("white", "M22 15Q31 5 43 4q0 11-8 21l-4-9z"),
    rod("cream", "M5 44 31 16", 1.4),
  ],
  old_report_card: turned(
    -6,
    box("cream", 9, 4, 30, 40),
    line("wood", "M14 11h20M14 17h13M14 23h8", 2),
    line("red", "M22 38l4-11 4 11M24 34h5M32 30h4", 2.2),
  ),
  picnic_hamper: [
    rod("leaf", "M30 22l5-13", 4),
    SIGNS.basket,
    shape("red", "M9 21h22L20 36z"),
    dotted("white", "M15 24h11M20 30h1", 2.4, 5),
  ],
  post_horn: [
    hoop("gold", 20, 29, 10),
    rod("gold", "M3 19h28"),
    shape("gold", "M28 16q10 0 16-9v24q-6-9-16-9z"),
    shape("red", "M20 38l4 8h-8z"),
  ],
  knitted_scarf: GEAR.scarf("red", "red"),
  saints_thimble: [
    put(24, 29, 0.8, GEAR.thimble("steel", "red")),
    rod("flame", "M12 7c0-5 24-5 24 0s-24 5-24 0z", 1.8),
  ],
  salt_cellar: [
    shape("white", "M16 17h16l5 27H11z"),
    shape("steel", "M15 17c-1-17 19-17 18 0z"),
    dotted("ink", "M20 11h9", 1.8, 4),
    line("navy", "M28 27c-10-4-10 4-4 5s5 9-4 5", 2.2),
  ],
  tin_bath: [
    disc("white", 15, 20, 6),
    disc("white", 25, 17, 7),
    disc("white", 34, 21, 5),
    disc("ice", 37, 8, 3),
    shape("steel", "M5 24h38l-5 18H10z"),
    rod("steel", "M3 24h42", 2.6),
    line("slate", "M9 33h30"),
  ],
  nettle_vest: [vest("pine"), leaf(16, 30, -15, 0.42), leaf(32, 30, 15, 0.42)],
  doorstop: [
    box("bark", 4, 4, 10, 27),
    shape("tan", "M6 41v-5l37-16v21z"),
    line("wood", "M22 36h16M31 31h7"),
  ],
  fire_guard: [
    flame(24, 26, 0.75),
    rod("slate", "M6 42V18c0-15 36-15 36 0v24M15 9v32M24 7v34M33 9v32", 1.5),
    box("gold", 3, 39, 42, 5),
  ],
  carving_knife: turned(
    45,
    shape("steel", "M20-3q13 13 10 33H20z"),
    shine("M26 12v14"),
    box("bark", 19, 30, 8, 19, 3),
    dotted("gold", "M23 35v10"),
  ),
  hair_shirt: [
    shape("wood", "M17 6q7 7 14 0l14 9-5 9-5-3v22H13V21l-5 3-5-9z"),
    line("ink", "M18 19l2 4M27 17l-1 4M30 27l1 4M22 28l-2 4M26 35l1 4M17 36v3", 1.4),
  ],
  dinner_gong: [
    rod("wood", "M6 44V6h36v38", 2.6),
    line("tan", "M19 8v7M29 8v7"),
    disc("gold", 24, 27, 13),
    disc("copper", 24, 27, 5),
  ],
  carpet_beater: turned(
    35,
    rod("tan", "M24 26v22", 2.6),
    hoop("tan", 24, 8, 7, 2),
    hoop("tan", 17, 18, 7, 2),
    hoop("tan", 31, 18, 7, 2),
  ),
  planchette: [
    shape("tan", "M24 3c28 26 20 48 0 39C4 51-4 29 24 3z"),
    disc("ghost", 24, 23, 7),
    dot("ink", 24, 23, 2.5),
    paired(twinkle(14, 36, 4, "bark")),
  ],
  jack_in_the_box: [
    line("steel", "M24 31l-5-3 10-3-8-3", 2.2),
    shape("plum", "M17 11 9 5l11 1 4-4 4 4 11-1-8 6z"),
    disc("skin", 24, 15, 7.5, 6.5),
    eyes(24, 14),
    dot("red", 24, 17.5, 2),
    box("red", 12, 30, 24, 15),
    twinkle(24, 37.5, 6),
  ],
  mourning_veil: [
    shape("slate", "M12 16h24l7 25q-6 5-10 1-4 5-9 1-5 4-9-1-4 4-10-1z"),
    dotted("ink", "M14 25h22M12 31h26M10 37h30", 1.8),
    shape("soot", "M8 18c2-18 30-18 32 0z"),
    disc("lilac", 33, 11, 4),
  ],
  fencing_foil: turned(
    45,
    rod("white", "M24-3v36", 1.2),
    rod("wine", "M24 36v12"),
    shape("gold", "M14 37c0-11 20-11 20 0z"),
    disc("red", 24, -3, 2),
  ),
  metronome: [
    shape("wood", "M19 4h10l10 40H9z"),
    shape("cream", "M22 9h4l5 24H17z"),
    rod("steel", "M24 35 39 9", 1.4),
    disc("gold", 34, 17, 3.4),
  ],
  opera_glasses: [
    rod("gold", "M20 20h8M42 30v15", 2.2),
    paired(shape("wine", "M9 9h9l3 18H5z"), disc("gold", 13, 28, 9), disc("ice", 13, 28, 5.5)),
  ],
  spinning_top: turned(
    15,
    rod("wood", "M24 4v10"),
    shape("red", "M6 23c4-14 32-14 36 0L24 45z"),
    shape("gold", "M6 23q18 6 36 0l-6 7q-12 4-24 0z"),
  ),
  mousetrap: [
    box("tan", 3, 33, 42, 8),
    rod("steel", "M22 32 8 13l7-4 10 22", 1.4),
    disc("steel", 23, 31, 3),
    shape("gold", "M29 32V21l15 5v6z"),
    dot("copper", 34, 27, 1.8),
  ],
  hatpin: [
    rod("steel", "M5 43 31 17", 1.4),
    disc("gold", 28, 20, 3.5),
    disc("teal", 36, 12, 8),
    shine("M32 11q1-3 4-3"),
  ],
  slingshot: turned(20, GEAR.sling("wood", "red")),
  chicken_broth: [
    rod("steel", "M30 23 42 9", 2),
    bowl("gold"),
    line("steel", "M15 15q-3-4 0-8M23 14q-3-5 0-10", 2),
  ],
  patchwork_quilt: turned(
    -8,
    /** @type {const} */ (["red", "cream", "blue", "gold", "teal", "pink", "plum", "cream", "leaf"]).map(
      (paint, at) => box(paint, 6 + 12 * (at % 3), 6 + 12 * Math.floor(at / 3), 12, 12, 0),
    ),
  ),
  one_eyed_bear: [
    paired(disc("wood", 10, 12, 7)),
    disc("wood", 24, 27, 18, 16.5),
    disc("tan", 24, 33, 8, 6.5),
    dot("ink", 24, 31, 3, 2),
    disc("white", 16, 23, 3),
    dot("ink", 16, 23),
    line("ink", "M29 20l6 6m0-6-6 6M24 32v4"),
  ],
  tin_whistle: turned(
    45,
    box("steel", 20, 4, 8, 44),
    shape("red", "M21-2h6l2 6v8H19V4z"),
    dotted("ink", "M24 21v23", 3, 7),
  ),
  rocking_horse: [
    rod("white", "M17 28l-4 11M33 28l4 11", 3),
    rod("red", "M3 35q21 16 42 0", 2.6),
    rod("bark", "M36 21q8-1 7 8M17 5q6 4 6 13", 2.6),
    shape("white", "M3 15 14 4q6 5 7 15h12c7 2 5 12 0 12H17q-5-3-5-15l-6 3z"),
    box("red", 23, 18, 8, 7),
    dot("ink", 13, 11),
  ],
  dowsing_rod: [
    rod("wood", "M6 6q14 6 18 20Q28 12 42 6M24 26v6"),
    leaf(38, 17, 100, 0.28),
    put(24, 41, 0.3, SIGNS.water),
  ],
};

/** @type {(paint: Paint, emblem: Drawing) => Drawing} */
const banner = (paint, emblem) => [
  shape(paint, "M5 4h38v33l-19 9-19-9z"),
  shade("M24 4h19v33l-19 9z"),
  put(24, 23, 0.7, emblem),
];

/** @type {Record<string, Drawing>} */
export const BUILDS = {
  thornhedge: banner("leaf", RELICS.bramble_crown),
  tantrum: banner("red", SIGNS.burst),
  seance: banner("plum", RELICS.planchette),
  waltz: banner("pink", SIGNS.note),
  housebreakers: banner("slate", key("gold")),
  sickroom: banner("teal", RELICS.hot_water_bottle),
  nursery: banner("blue", RELICS.one_eyed_bear),
  housekeeping: banner("tan", RELICS.butlers_cloth),
};
