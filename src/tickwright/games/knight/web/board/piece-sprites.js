/** Every piece but the knight: where it is drawn as it marches, and the signs that it wears. */

import { centreOf, iconOf, isFoe, SIDE, squareAt } from "../view.js";
import { beside, between, easeOut, GOLD, ICE, INK, progress, RED, ROYAL, TAU, WHITE } from "./painter.js";
import { nameOf, paintPiece } from "./piece-art.js";

/** @import {Piece, Point, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

/**
 * @typedef {object} Trooper
 * @property {Piece} piece
 * @property {Point} from
 * @property {Point} to
 * @property {number} setOutAt
 * @property {number} hitAt
 * @property {number} goneAt It stays in sight until the blow that took it has been seen to land.
 */

const MARCH_MS = 150;
const FLINCH_MS = 220;
const MOST_THREATS = 2;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * @param {Painter} painter
 * @param {Piece} piece
 */
export const stampOf = (painter, piece) =>
  painter.stampOf(nameOf(piece), (context) => paintPiece(context, piece));

/**
 * By a pawn's id, the icons of the items that watch it or fly at it.
 * @param {View} view
 */
function threatsIn(view) {
  /** @type {Map<number, string[]>} */
  const threats = new Map();
  /** @type {(id: number, item: string) => void} */
  const add = (id, item) => threats.set(id, [...(threats.get(id) ?? []), iconOf(view, item)]);
  for (const { id, watching } of view.items) if (watching !== null) add(watching, id);
  for (const { id, item } of view.flights) add(id, item);
  return threats;
}

export class PieceSprites {
  /** @type {Map<number, Trooper>} */
  #all = new Map();
  /** @type {Map<number, string[]>} */
  #threats = new Map();
  /** Until when something here is moving. */
  busyUntil = 0;

  /** @param {number} id */
  get(id) {
    return this.#all.get(id);
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    const now = performance.now();
    if (!isStep) this.#all.clear();
    this.#threats = threatsIn(view);
    for (const piece of view.pieces) {
      const [known, to] = [this.#all.get(piece.id), centreOf(piece.square)];
      if (!known) {
        const from = isStep && piece.square < SIDE ? beside(to, 0, -1) : to;
        this.#all.set(piece.id, {
          piece,
          from,
          to,
          setOutAt: isStep ? now : -NEVER,
          hitAt: -NEVER,
          goneAt: NEVER,
        });
      } else if (known.piece.square === piece.square) known.piece = piece;
      else Object.assign(known, { piece, from: this.#placeOf(known, now), to, setOutAt: now });
    }
    const present = new Set(view.pieces.map(({ id }) => id));
    for (const [id, { goneAt }] of this.#all) {
      if (!present.has(id) && (goneAt === NEVER || goneAt <= now)) this.#all.delete(id);
    }
    if (isStep) this.busyUntil = Math.max(this.busyUntil, now + MARCH_MS);
  }

  /**
   * @param {number} id
   * @param {"hitAt" | "goneAt"} what
   * @param {number} at
   */
  note(id, what, at) {
    const trooper = this.#all.get(id);
    if (trooper) trooper[what] = at;
    this.busyUntil = Math.max(this.busyUntil, at + FLINCH_MS);
  }

  /** @param {number} id A pawn that was shown to fall, and did not. */
  restore(id) {
    const trooper = this.#all.get(id);
    if (trooper) trooper.goneAt = NEVER;
  }

  /**
   * The foe on that square, or the one that is still seen leaving it.
   * @param {Point} point
   */
  foeAt(point) {
    const [square, now] = [squareAt(point), performance.now()];
    if (square === null) return undefined;
    const foes = [...this.#all.values()].filter(({ piece, goneAt }) => isFoe(piece) && goneAt === NEVER);
    const isLeaving = (/** @type {Trooper} */ each) =>
      now < each.setOutAt + MARCH_MS && squareAt(each.from) === square;
    return (foes.find(({ piece }) => piece.square === square) ?? foes.find(isLeaving))?.piece;
  }

  /**
   * @param {Trooper} trooper
   * @param {number} now
   */
  #placeOf({ from, to, setOutAt }, now) {
    return between(from, to, easeOut(progress(now, setOutAt, MARCH_MS)));
  }

  /**
   * @param {Painter} painter
   * @param {View} view
   * @param {number} now
   * @param {number} crouch How near the beat is, from 0 to 1: those about to march gather themselves.
   */
  draw(painter, view, now, crouch) {
    const isKing = (/** @type {Trooper} */ { piece }) => Number(piece.kind === "king");
    for (const trooper of [...this.#all.values()].sort((first, second) => isKing(first) - isKing(second))) {
      if (trooper.goneAt <= now) continue;
      const { piece, hitAt } = trooper;
      const place = this.#placeOf(trooper, now);
      const flinch = now < hitAt ? 0 : 1 - progress(now, hitAt, FLINCH_MS);
      const isHeld = piece.is_frozen || piece.is_staggered;
      const squash = flinch * 0.22 + (isHeld ? 0 : crouch * 0.1);
      if (piece.cargo || piece.special) painter.halo(place, GOLD, piece.cargo ? 1 : 0.45);
      if (piece.is_frozen) painter.box(place, 0.84, 0.92, ICE, 0.6);
      if (piece.is_slimy)
        painter.line([beside(place, -0.32, 0.4), beside(place, 0.32, 0.4)], "#9be33c", 0.17);
      if (piece.kind === "king") {
        // A plain ground, so that he stands out from all that is thrown at him.
        painter.box(place, 1.08, 1.08, ROYAL);
        painter.box(place, 0.96, 0.96, INK);
      }
      const size = piece.kind === "king" ? 1.1 : 1;
      painter.stamp(stampOf(painter, piece), place, { size, squash, turn: piece.is_staggered ? 0.2 : 0 });
      this.#threats.get(piece.id)?.forEach((icon, index) => {
        if (index < MOST_THREATS) painter.emoji(icon, beside(place, 0.3 - 0.2 * index, -0.34), 0.36);
      });
      drawSigns(painter, view, piece, place);
    }
  }
}

/**
 * @param {Painter} painter
 * @param {View} view
 * @param {Piece} piece
 * @param {Point} place
 */
function drawSigns(painter, view, piece, place) {
  if (piece.is_frozen) painter.emoji("❄️", beside(place, -0.3, 0.3), 0.3);
  if (piece.cargo) {
    painter.stamp(painter.stampOf("plate", paintPlate, 0.7), beside(place, 0, -0.14));
    painter.emoji(iconOf(view, piece.cargo), beside(place, 0, -0.14), 0.5);
  }
  if (piece.kind === "decoy") painter.emoji("🎯", beside(place, 0, -0.14), 0.44);
  else if (piece.special) painter.emoji(iconOf(view, piece.special), beside(place, -0.29, -0.26), 0.38);
  if (piece.is_staggered) painter.emoji("💫", beside(place, 0.08, -0.36), 0.34);
  if (piece.is_fast) painter.emoji("💨", beside(place, -0.32, 0.05), 0.32, { turn: -Math.PI / 2 });
  if (piece.kind === "king") {
    const share = piece.health / (piece.full ?? piece.health);
    painter.box(beside(place, 0, 0.42), 0.96, 0.14, INK);
    painter.box(beside(place, 0.45 * (share - 1), 0.42), 0.9 * share, 0.08, RED);
    painter.text(String(piece.health), beside(place, 0.1, 0.18), 0.3, WHITE);
  } else if ((piece.full ?? piece.health) > 1) {
    painter.text(String(piece.health), beside(place, 0.29, 0.25), 0.42, WHITE);
  }
}

/** @param {import("./painter.js").Context} context Behind a carrier's item, which may be as golden as it is. */
function paintPlate(context) {
  Object.assign(context, { fillStyle: "#4a4486", strokeStyle: GOLD, lineWidth: 4 });
  context.arc(35, 35, 32, 0, TAU);
  context.fill();
  context.stroke();
}
