/** Gear, by shape. Each is drawn in the paint of its metal or cloth, and a jewel shows its gem. */

import {
  bare,
  box,
  disc,
  dot,
  dotted,
  hoop,
  line,
  paired,
  rod,
  shade,
  shape,
  shine,
  turned,
  twinkle,
} from "./pen.js";

/** @import {Drawing, Paint} from "./pen.js" */

/** @type {Record<string, Paint>} */
export const METALS = {
  Tin: "tin",
  Bronze: "copper",
  Steel: "steel",
  Silver: "white",
  Mithril: "teal",
  Starmetal: "lilac",
};
/** @type {Record<string, Paint>} */
export const GEMS = { Ruby: "red", Jade: "leaf", Topaz: "orange", Sapphire: "blue", Pearl: "white" };
/** @type {Paint[]} */
export const CLOTHS = ["red", "blue", "leaf", "pink", "tan", "plum"];

/** @type {Record<string, [string, Paint]>} The shape and paint that stand for a slot. */
export const SLOTS = {
  weapon: ["sword", "steel"],
  "off hand": ["shield", "steel"],
  head: ["hat", "plum"],
  neck: ["pendant", "gold"],
  back: ["cloak", "red"],
  chest: ["coat", "blue"],
  hands: ["glove", "tan"],
  waist: ["belt", "wood"],
  legs: ["trousers", "blue"],
  feet: ["boot", "wood"],
  finger: ["ring", "gold"],
};

const HAND = "M16 34 7 23c-2-4 2-6 5-3l3 3V9c0-4 5-4 5 0V6c0-4 6-4 6 0v2c0-4 5-4 5 0v4c0-4 5-3 5 0v15l-3 7z";
const FINGERS = "M20 9v10M26 8v11M31 12v8";

/** @type {Record<string, (paint: Paint, gem: Paint) => Drawing>} */
export const GEAR = {
  sword: (paint) =>
    turned(
      45,
      shape(paint, "M24-3l5 7v28H19V4z"),
      shade("M24-3l5 7v28h-5z"),
      rod("bark", "M24 34v10"),
      rod("gold", "M15 33h18"),
      disc("gold", 24, 46, 3),
    ),
  dagger: (paint) =>
    turned(
      45,
      shape(paint, "M24 3q8 12 5 25H19q-3-13 5-25z"),
      shade("M24 3q8 12 5 25h-5z"),
      rod("wine", "M24 31v11", 4),
      rod("gold", "M16 27q8 5 16 0"),
    ),
  axe: (paint) =>
    turned(
      30,
      rod("wood", "M21 4v42", 3.5),
      shape(paint, "M16 9h9q6 0 11-6 8 12 0 25-5-8-11-8h-9z"),
      shine("M36 9q2 6 0 13"),
    ),
  club: (paint) =>
    turned(
      40,
      shape("wood", "M21 47 16 9c0-11 16-11 16 0l-5 38z"),
      box(paint, 14, 7, 20, 5),
      box(paint, 15, 17, 18, 5),
      line("bark", "M22 36h4M22 41h4"),
    ),
  bow: (paint) =>
    turned(
      -45,
      line("tan", "M17 2v44"),
      rod(paint, "M17 2c20 9 20 35 0 44"),
      rod("wood", "M7 24h33", 1.5),
      shape("steel", "M38 19l9 5-9 5z"),
      shape("red", "M3 20h6l4 4-4 4H3l3-4z"),
    ),
  sling: (paint) => [
    rod(paint, "M24 44V28M11 7c0 26 26 26 26 0", 4),
    rod("wine", "M11 10q13 14 26 0", 1.5),
    disc("slate", 24, 16, 4.5),
  ],
  wand: (paint) => [
    rod(paint, "M7 42 29 19"),
    shape("flame", "M33 3l3 8 9 1-7 6 2 9-8-5-8 4 2-9-6-6 9-1z"),
    twinkle(10, 14, 5, "gold"),
    twinkle(38, 37, 4, "gold"),
  ],
  staff: (paint) =>
    turned(
      30,
      rod("wood", "M24 19v29", 3.5),
      hoop(paint, 24, 10, 8),
      disc("lilac", 24, 10, 3.5),
      box(paint, 19, 20, 10, 4),
    ),
  shield: (paint) => [
    shape(paint, "M24 4q8 5 17 4c1 20-5 30-17 37C12 38 6 28 7 8q9 1 17-4z"),
    shade("M24 4q8 5 17 4c1 20-5 30-17 37z"),
    rod("navy", "M24 13v22M15 21h18", 3.5),
  ],
  book: (paint) => [
    box("cream", 10, 30, 29, 14, 4),
    shape(paint, "M9 40V9q0-5 5-5h25v32H14q-5 0-5 4z"),
    line("ink", "M15 4v32"),
    shape("gold", "M27 11l6 9-6 9-6-9z"),
  ],
  quiver: (paint) =>
    turned(
      25,
      [18, 24, 30].map((x) => [
        rod("wood", `M${x} 9v12`, 1.5),
        shape("red", `M${x - 3} 1l3 2 3-2v8l-3 3-3-3z`),
      ]),
      shape(paint, "M15 18h18l-2 28H17z"),
      box("bark", 14, 17, 20, 5),
      line("ink", "M17 38h14"),
    ),
  bell: (paint) => [
    hoop(paint, 24, 7, 3, 2),
    disc("bark", 24, 40, 4.5),
    shape(paint, "M6 38c7-5 5-11 7-18 3-13 19-13 22 0 2 7 0 13 7 18z"),
    shine("M17 27q0-10 5-12"),
    line("ink", "M11 32h26"),
  ],
  helm: (paint) => [
    shape("red", "M22 12C20 0 36 0 41 9q-9-3-13 4z"),
    shape(paint, "M9 43V26c0-22 30-22 30 0v17l-15 2z"),
    bare(shape("ink", "M13 24h22v5h-9v12h-4V29h-9z")),
    shine("M14 20q2-5 7-6"),
  ],
  hat: (paint) => [
    disc(paint, 24, 37, 21, 6),
    shape(paint, "M12 8q12-4 24 0l-2 27q-10 4-20 0z"),
    shape("gold", "M13.5 28q10.5 4 21 0l-.5 7q-10 4-20 0z"),
    shine("M17 12l1 12"),
  ],
  hood: (paint) => [
    shape(paint, "M27 3C15 8 7 17 10 32L5 41q19 7 38 0l-5-9c3-12-2-20-11-29z"),
    disc("ink", 24, 26, 9, 10),
    disc("gold", 24, 40, 2.5),
  ],
  crown: (paint, gem) => [
    shape(paint, "M9 39 4 14l12 10 8-16 8 16 12-10-5 25z"),
    line("ink", "M8 34h32"),
    disc(gem, 24, 26, 4),
    paired(disc(gem, 5, 13, 2.5)),
    disc(gem, 24, 7, 2.5),
  ],
  scarf: (paint) => [
    shape(paint, "M12 16 8 38l10 2 4-22z"),
    shape(paint, "M26 16l2 27 11-1-3-26z"),
    shape(paint, "M8 7q16 6 32 0 4 7-1 12-15 6-30 0-5-5-1-12z"),
    line("white", "M29 31l7-1M30 37l7-1M11 33l6 1", 2.5),
  ],
  pendant: (paint, gem) => [
    rod(paint, "M9 5c0 28 30 28 30 0", 1.8),
    shape(paint, "M24 22c15 11 10 24 0 24S9 33 24 22z"),
    disc(gem, 24, 37, 4.5, 5.5),
  ],
  gorget: (paint) => [
    shape(paint, "M12 9q12 12 24 0l9 10C42 48 6 48 3 19z"),
    line("ink", "M8 15c4 20 28 20 32 0"),
    [
      [11, 28],
      [24, 35],
      [37, 28],
    ].map(([x, y]) => dot("ink", x, y)),
  ],
  cloak: (paint) => [
    shape(paint, "M17 5h14c7 10 10 24 13 37q-20 6-40 0C7 29 10 15 17 5z"),
    shape("soot", "M24 13l7 31H17z"),
    shape(paint, "M14 5q10 4 20 0l1 7-11 3-11-3z"),
    disc("gold", 24, 14, 3),
  ],
  pack: (paint) => [
    rod("bark", "M18 10c0-8 12-8 12 0", 2),
    box(paint, 4, 25, 40, 15, 3),
    box(paint, 9, 10, 30, 34, 6),
    shape("bark", "M9 15q0-5 6-5h18q6 0 6 5v9q-15 7-30 0z"),
    box("gold", 21, 23, 6, 8),
  ],
  plate: (paint) => [
    shape(paint, "M16 6q8 7 16 0l5 3v17l-4 9 4 8H11l4-8-4-9V9z"),
    shade("M24 10l8-4 5 3v17l-4 9 4 8H24z"),
    paired(shape(paint, "M13 7Q2 8 3 21q10-1 10-14z")),
    line("ink", "M15 35h18"),
  ],
  coat: (paint) => [
    shape(paint, "M17 5h14l8 4 6 23-7 2-3-13 2 23H11l2-23-3 13-7-2L9 9z"),
    shape("cream", "M17 5h14l-7 14z"),
    line("ink", "M24 19v25"),
    [24, 30, 36].map((y) => dot("flame", 28, y, 1.7)),
  ],
  robe: (paint) => [
    shape(paint, "M18 4h12l6 3 10 17-8 5-6-11 6 27H10l6-27-6 11-8-5L12 7z"),
    line("ink", "M18 4l6 10 6-10"),
    rod("gold", "M16 23h16M24 23l3 11", 1.8),
  ],
  glove: (paint) => [shape(paint, HAND), line("ink", FINGERS), box("cream", 14, 34, 21, 9, 3)],
  gauntlet: (paint) => [
    shape(paint, HAND),
    line("ink", `${FINGERS}M15 14h21M15 20h21M17 26h18`, 1.2),
    shape(paint, "M16 32h17l5 13H11z"),
    shade("M26 32h7l5 13H27z"),
  ],
  bracelet: (paint, gem) => [
    rod(paint, "M6 23c0-15 36-15 36 0S6 38 6 23z", 4.5),
    paired(disc(gem, 12, 31, 3.5)),
    disc(gem, 24, 35, 5),
  ],
  belt: (paint) => [
    shape(paint, "M3 17q21 5 42 0v13q-21 5-42 0z"),
    box("gold", 15, 15, 16, 21, 3),
    box(paint, 20, 20, 6, 11),
    rod("gold", "M23 26h9", 1.5),
    dot("ink", 39, 25),
    dot("ink", 9, 25),
  ],
  sash: (paint) => [
    shape(paint, "M3 11q21 6 42 0v11q-21 6-42 0z"),
    shape(paint, "M29 21 17 41l6-1 3 5 7-23 3 20 3-4 5 1-9-18z"),
    disc(paint, 32, 19, 5.5),
    shine("M7 17q8 2 15 2"),
  ],
  trousers: (paint) => [
    shape(paint, "M12 5h24l4 39H28l-4-24-4 24H8z"),
    box("bark", 11, 4, 26, 5),
    box("cream", 12, 27, 6, 6, 0),
  ],
  greaves: (paint) =>
    paired(
      shape(paint, "M8 13h13l-1 22 1 8H3q1-5 7-7z"),
      disc(paint, 14.5, 12, 7.5, 6.5),
      shine("M13 22v10"),
    ),
  skirt: (paint) => [
    shape(paint, "M16 10h16l13 29q-21 9-42 0z"),
    line("ink", "M20 13l-5 29M28 13l5 29M24 14v29", 1.1),
    box("bark", 15, 6, 18, 6),
  ],
  boot: (paint) => [
    shape(paint, "M11 8h17v18c4 5 15 3 15 14H10z"),
    box("bark", 9, 38, 35, 5),
    box("tan", 9, 5, 21, 7),
    line("ink", "M23 17h5M23 22h5M25 28l4-2"),
  ],
  slipper: (paint) => [
    shape("cream", "M3 33q0-6 10-6h14v10H5z"),
    shape(paint, "M19 36c-1-20 26-17 26 0z"),
    box("bark", 3, 35, 42, 4, 2),
    disc("white", 33, 20, 5.5),
  ],
  ring: (paint, gem) => [
    hoop(paint, 24, 30, 12, 4),
    shape(gem, "M18 4h12l5 7-11 10-11-10z"),
    shine("M17 11h14"),
  ],
  thimble: (paint) => [
    shape(paint, "M11 38l3-24c2-12 18-12 20 0l3 24z"),
    box(paint, 8, 36, 32, 7, 3),
    dotted("ink", "M20 14h10M17 21h14M17 28h16"),
  ],
};
