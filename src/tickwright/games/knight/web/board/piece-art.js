/** How each piece looks, on a square 100 units wide. Each coloured pawn has an outline of its own. */

import { el } from "/static/kit.js";
import { pawnOutline, STEED } from "../art.js";
import { contextOf, INK, paintEmoji, TAU, WHITE } from "./painter.js";

/** @import {Piece} from "../view.js" */
/** @import {Context} from "./painter.js" */
/** @typedef {Pick<Piece, "kind" | "colour" | "full">} Sitter */

/**
 * `behind` and `before` are shapes in the coat's colour or in `trim`, and `marks` are in ink.
 * @typedef {{coat: string, girth?: number, trim?: string, behind?: string, before?: string, marks?: string, face?: string}} Look
 */

/** In squares. It is the one piece that must be found at a glance. */
export const KNIGHT_WIDTH = 1.1;
const SCOWL = "M41 25l7 4v4l-7-2zM59 25l-7 4v4l7-2z";
/** @type {Record<string, Look>} */
const LOOKS = {
  pawn: { coat: "#ff6b6b" },
  carrier: { coat: "#ffd23f", face: "" },
  decoy: { coat: "#b9b4d6", face: "" },
  ally: {
    coat: "#6cc4ff",
    trim: WHITE,
    before: "M50 54l13 17h-8v10H45V71h-8z",
    face: "M43 25h4v7h-4zM53 25h4v7h-4z",
  },
  king: { coat: "#b36bff", girth: 1.5, face: "M38 30l10 4v4l-10-2zM62 30l-10 4v4l10-2z" },
  armoured: {
    coat: "#aebdd0",
    trim: "#e6eef8",
    before: "M32 12h36v30H32zM32 52h36v16q0 15-18 22q-18-7-18-22z",
    marks: "M48 56h4v28h-4zM37 64h26v4H37z",
    face: "M37 23h26v5H53v10h-6V28H37z",
  },
  skittish: {
    coat: "#ffb3dc",
    girth: 0.85,
    trim: WHITE,
    behind:
      "M44 52Q24 30 4 34q0 12 10 16q-2 10 10 12q4 10 18 6zM56 52Q76 30 96 34q0 12-10 16q2 10-10 12q-4 10-18 6z",
  },
  ember: {
    coat: "#ff9124",
    trim: "#ffe14d",
    behind: "M28 90Q6 74 14 46l9 9Q14 30 28 12l7 11Q38 8 52 2q0 12 12 20l8-9q13 18 5 42l9-9q8 28-14 44z",
  },
  mole: {
    coat: "#b98556",
    trim: "#7a5230",
    before: "M8 92Q14 70 28 70q8-12 22-8q14-4 22 8q14 0 20 22z",
    face: "M37 23h12v9H37zM51 23h12v9H51z",
  },
  glutton: {
    coat: "#7ed957",
    before: "M50 42a30 25 0 1 0 .1 0z",
    marks: "M30 60l7 6l6-6l7 6l7-6l6 6l7-6q-2 22-20 22t-20-22z",
  },
  thief: {
    coat: "#e08bff",
    trim: "#d9c39a",
    behind: "M60 50l4-10l8 6q20 4 18 20t-22 12z",
    face: "M30 22h40l12-7l-3 10l5 9l-14-2H30zM40 25v4h7v-4zM53 25v4h7v-4z",
  },
  heavy: { coat: "#7c8cff", before: "M27 46h46l15 46H12z", marks: "M36 60h10v20H36zM54 60h10v20H54z" },
  duellist: {
    coat: "#f4f0ff",
    girth: 0.9,
    trim: "#ff4fa3",
    behind: "M66 74l4 3L97 14l-3-2zM60 62l20 10l-2 4l-20-10z",
    before: "M24 20q26-22 52 0q-26-6-52 0zM30 14Q18 2 4 8q10 10 24 10z",
    marks: "M38 52l4-3l22 30l-4 3z",
  },
  stubborn: {
    coat: "#3fd9d2",
    trim: WHITE,
    behind: "M40 34Q12 34 14 6q8 14 26 14zM60 34Q88 34 86 6q-8 14-26 14z",
  },
};
/** @type {Record<string, string>} */
const FORMS = { knight: STEED, queen: "👑", rook: "🏰", bishop: "🃏", frog: "🐸", tractor: "🚜" };

/** @param {Sitter} piece */
const lookOf = ({ kind, colour }) => LOOKS[colour || kind] ?? LOOKS.pawn;

/** @param {Sitter} piece */
export const coatOf = (piece) => (piece.kind === "skull" ? WHITE : lookOf(piece).coat);

/** @param {Sitter} piece */
export const nameOf = ({ kind, colour, full = 1 }) => `${kind} ${colour} ${full > 1}`;

/**
 * @param {Context} context
 * @param {Path2D} shape
 * @param {string} colour
 */
function paintOutlined(context, shape, colour) {
  Object.assign(context, { fillStyle: colour, strokeStyle: INK, lineWidth: 6, lineJoin: "round" });
  context.stroke(shape);
  context.fill(shape);
}

/** @param {Context} context */
function paintShadow(context) {
  context.fillStyle = "#0b091c66";
  context.beginPath();
  context.ellipse(50, 91, 34, 7, 0, 0, TAU);
  context.fill();
}

/**
 * @param {Context} context
 * @param {Sitter} piece
 */
export function paintPiece(context, piece) {
  paintShadow(context);
  if (piece.kind === "skull") {
    // Dimmed, since they are many, and are never what the player is looking for.
    context.fillStyle = INK;
    context.fill(new Path2D("M50 27a31 31 0 1 0 .1 0z"));
    context.globalAlpha = 0.8;
    return paintEmoji(context, "💀", 50, 58, 60);
  }
  if (piece.kind === "pony") return paintOnPlinth(context, "🐴", "#3fa9ff");
  const { coat, trim = coat, behind, before, marks = "", face = SCOWL, ...look } = lookOf(piece);
  const wide = 2.2 * (look.girth ?? ((piece.full ?? 1) > 1 ? 1.35 : 1.05));
  const body = new Path2D();
  body.addPath(pawnOutline(), new DOMMatrix([wide, 0, 0, 2.2, 50 - 18 * wide, 12]));
  if (behind) paintOutlined(context, new Path2D(behind), trim);
  paintOutlined(context, body, coat);
  context.save();
  context.clip(body);
  context.fillStyle = "#14112b30";
  context.fill(new Path2D("M58 0q10 30-2 44q4 24 10 56h34V0z"));
  context.restore();
  if (before) paintOutlined(context, new Path2D(before), trim);
  context.fillStyle = INK;
  context.fill(new Path2D(marks + face), "evenodd");
  if (piece.kind === "king") paintEmoji(context, "👑", 50, 15, 44);
}

/**
 * @param {Context} context
 * @param {string} emoji
 * @param {string} colour
 */
function paintOnPlinth(context, emoji, colour) {
  const blur = context.getTransform().a * 3;
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: blur });
  // Three soft shadows add up to an outline.
  for (let coat = 0; coat < 3; coat++) paintEmoji(context, emoji, 47, 42, 72);
  context.restore();
  paintOutlined(context, new Path2D("M26 78h56q6 2 6 14H16q0-12 10-14z"), colour);
}

/**
 * @param {Context} context
 * @param {string} form
 */
export function paintKnight(context, form) {
  context.scale(KNIGHT_WIDTH, KNIGHT_WIDTH);
  paintShadow(context);
  paintOnPlinth(context, FORMS[form] ?? STEED, WHITE);
  if (form !== "knight") return;
  // The eye was recoloured with the mane.
  context.fillStyle = INK;
  context.fill(new Path2D("M42.5 33.5a3.6 3.6 0 1 0 .1 0z"));
}

/**
 * A piece's picture, for the page.
 * @param {Sitter} piece
 */
export function portrait(piece) {
  const canvas = el("canvas", { class: "emoji", width: 100, height: 100, "aria-hidden": "true" });
  paintPiece(contextOf(canvas), piece);
  return canvas;
}
