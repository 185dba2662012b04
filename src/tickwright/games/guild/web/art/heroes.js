/** The apprentices, facing right. Each class has its own hat and tool, so that colour is never the only sign. */

import {
  bare,
  box,
  disc,
  dot,
  eyes,
  faint,
  flame,
  hoop,
  leaf,
  line,
  put,
  rod,
  shade,
  shape,
  shine,
  turned,
  twinkle,
} from "./pen.js";

/** @import {Drawing, Paint} from "./pen.js" */
/** @typedef {"well" | "panicked" | "fallen"} Pose */
/** @typedef {{coat: Paint, behind?: Drawing, trim: Drawing, hat: Drawing, tool: Drawing}} Outfit */

/** @type {[Paint, Paint][]} Skin and hair, so that two of a class can be told apart. */
export const LOOKS = [
  ["skin", "bark"],
  ["#c68d5f", "#4b3340"],
  ["#ffe3cd", "copper"],
  ["#e8b584", "soot"],
  ["#a9714c", "#4b3340"],
  ["skin", "gold"],
];

/** @type {Record<string, Outfit>} */
export const OUTFITS = {
  warden: {
    coat: "blue",
    trim: box("bark", 16, 35, 15, 3, 0),
    hat: [
      rod("bark", "M16 10 6 7", 2.5),
      shape("steel", "M14 15l1-10h17l1 10z"),
      box("steel", 12, 13, 24, 3),
      shine("M19 7v4"),
    ],
    tool: [
      shape("navy", "M36 21q4 3 9 2c1 11-2 17-9 21-7-4-10-10-9-21q5 1 9-2z"),
      line("flame", "M36 26v12M32 31h8", 2.4),
    ],
  },
  duellist: {
    coat: "red",
    behind: shape("wine", "M19 26Q9 28 5 38l12 1z"),
    trim: line("flame", "M20 28l9 11", 2.4),
    hat: [
      shape("white", "M21 9C16 0 7 1 3 9q8-4 15 3z"),
      shape("wine", "M17 12c-1-9 14-10 15-1z"),
      shape("wine", "M9 15q14-7 30-5-8 7-30 5z"),
    ],
    tool: [rod("white", "M35 32 46 9", 1.6), rod("gold", "M32 28l8 4", 1.8)],
  },
  archer: {
    coat: "leaf",
    behind: [rod("bark", "M12 23l6 11", 4), shape("red", "M8 16l5 1 1 5-5 1z")],
    trim: line("bark", "M18 28l12 10", 2.2),
    hat: [shape("pine", "M13 16Q13 8 8 3q17-1 29 12-12-4-24 1z"), line("leaf", "M15 13q9-3 17-1")],
    tool: [
      line("cream", "M36 17v27", 1),
      rod("tan", "M36 17c12 6 12 21 0 27", 2),
      line("cream", "M33 31h13"),
    ],
  },
  mage: {
    coat: "lilac",
    trim: twinkle(24, 35, 4),
    hat: [
      shape("plum", "M16 13l4-7-7-3q13-6 19 10z"),
      shape("plum", "M9 15q15-7 30 0-15 2-30 0z"),
      twinkle(24, 8, 2.8),
    ],
    tool: [
      rod("wood", "M37 45l3-26", 2),
      faint(0.35, dot("ice", 41, 15, 7)),
      disc("ice", 41, 15, 4.2),
      dot("white", 40, 14),
    ],
  },
  mender: {
    coat: "teal",
    behind: shape("white", "M24 6C12 6 12 20 11 28h24c0-10 1-22-11-22z"),
    trim: shape("white", "M21 30h7l2 11H19z"),
    hat: [shape("white", "M14 17C12 3 36 3 34 16q-9-6-20 1z"), line("teal", "M24 7v4M22 9h4", 1.8)],
    tool: [
      leaf(42, 21, 25, 0.3),
      shape("ghost", "M36 23h4v5c8 4 6 12-2 12s-10-8-2-12z"),
      bare(shape("pink", "M33 33h10c1 8-11 8-10 0z")),
    ],
  },
  bard: {
    coat: "gold",
    trim: shape("white", "M17 26h14l-2 4-3-2-2 3-3-3-3 2z"),
    hat: [shape("orange", "M14 14C4 11 17 1 29 5c9 3 7 9 3 8z"), disc("white", 22, 4, 2.2)],
    tool: [
      rod("bark", "M32 34l12-13", 2),
      disc("wood", 30, 36, 7, 6),
      dot("ink", 31, 35, 2),
      box("tan", 42, 17, 4, 5),
    ],
  },
  sweep: {
    coat: "tin",
    trim: shape("red", "M17 25h14l-1 4H20l-4 6-4-2 5-5z"),
    hat: [
      turned(-8, box("soot", 19, 1, 14, 12), box("soot", 14, 11, 24, 3), line("red", "M20 9h12", 2)),
      faint(0.4, dot("soot", 21, 22, 2.4, 1.4)),
    ],
    tool: [
      rod("tan", "M36 45l4-28", 1.8),
      rod("steel", "M40 8v14M33 15h14M35 10l10 10M45 10 35 20", 1.4),
      disc("soot", 40, 15, 2.8),
    ],
  },
  medium: {
    coat: "pink",
    behind: shape("wine", "M24 7C10 7 13 25 8 33l12-2z"),
    trim: line("gold", "M19 28q5 8 11 0", 2),
    hat: [
      shape("wine", "M14 16C9 0 38 0 34 15q-10-5-20 1z"),
      line("pink", "M16 11q6-4 13-5", 1.2),
      disc("gold", 27, 11, 2.2),
      hoop("gold", 16, 24, 1.6, 0.8),
    ],
    tool: [
      faint(0.35, dot("ghost", 39, 27, 9)),
      box("gold", 35, 31, 9, 4),
      disc("ghost", 39, 27, 6),
      eyes(39, 27, 4, "teal", 1),
    ],
  },
};

/** @type {Outfit} For a class that has not been drawn. */
const PLAIN = { coat: "tan", trim: "", hat: "", tool: "" };

/** @type {Record<Pose, Drawing>} */
const FACES = {
  well: [eyes(26.5, 19, 6), faint(0.55, dot("red", 21, 22, 1.8, 1.2)), line("ink", "M25.5 23h2.5", 1)],
  panicked: [
    dot("white", 22, 18.7, 2.9),
    dot("white", 29, 18.7, 2.9),
    eyes(25.5, 18.7, 7, "ink", 1),
    dot("wine", 25.5, 23.8, 2, 2),
  ],
  fallen: line("ink", "M21 17.5l3 3m0-3-3 3M27.5 17.5l3 3m0-3-3 3M25 24h3", 1.2),
};

const LANTERN = [box("flame", 7.5, 33, 7, 8), bare(flame(11, 37, 0.13)), shape("bark", "M7 33l4-3 4 3z")];

/**
 * @param {string} calling
 * @param {number} look An index of `LOOKS`.
 * @param {Pose} pose
 * @returns {Drawing}
 */
export function apprentice(calling, look, pose) {
  const [{ coat, behind = "", trim, hat, tool }, [skin, hair]] = [OUTFITS[calling] ?? PLAIN, LOOKS[look]];
  const body = [
    behind,
    rod("bark", pose === "panicked" ? "M20 40l-4 4h-1M28 40l5 2 1-1" : "M20 40v4.5h1M27 40v4.5h2", 2.4),
    shape(coat, "M19 25h10q4 7 5 16-10 3-20 0 1-9 5-16z"),
    shade("M19 25h3q-3 8-3 17l-5-1q1-9 5-16z"),
    trim,
    disc(skin, 24.5, 18.5, 9, 8.5),
    shape(hair, "M16 22c-5-14 14-16 17-7q-8 1-12-1 0 5-5 8z"),
    FACES[pose],
  ];
  if (pose === "fallen") return put(24, 33, 0.95, turned(-84, body, hat));
  if (pose === "well") return [body, hat, LANTERN, disc(skin, 13, 30, 2.2), disc(skin, 34, 33, 2.4), tool];
  return [
    rod(coat, "M18 30l-7-7M30 30l7-7"),
    body,
    put(24, 21, 1, turned(-12, hat)),
    disc(skin, 10, 21, 2.4),
    disc(skin, 38, 21, 2.4),
    shape("ice", "M41 7q5 6 1 7t-1-7zM6 10q-4 6 0 6t0-6z"),
  ];
}
