/** Turns events into sights and sounds. The rules decide all at once, so this spreads it over a moment. */

import { whole } from "/static/kit.js";
import { SHOT_MS } from "./board/effects.js";
import { beside, GOLD, ICE, MINT, RED, WHITE } from "./board/painter.js";
import { coatOf } from "./board/piece-art.js";
import { centreOf, iconOf } from "./view.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Board} from "./board/board.js" */
/** @import {Sound} from "./sound.js" */
/** @import {Piece, View} from "./view.js" */

const LOUD_COMBO = 5;
const MOST_SIGNS_A_SQUARE = 4;
/** @type {Record<string, string>} A blast's colour, by the first of its item's tags that has one. */
const BLAST_COLOURS = { Shatter: ICE, Tempo: ICE, "Execute & Fear": "#c58bff", Trail: "#ff7ac6" };

export class EventEffects {
  /** @type {Set<number>} Pawns that have been shown to fall, ahead of the server's word. */
  #felled = new Set();
  #combo = 0;

  /**
   * @param {Board} board
   * @param {Sound} sound
   */
  constructor(board, sound) {
    this.board = board;
    this.sound = sound;
  }

  /** @param {Piece} piece */
  hasFelled(piece) {
    return this.#felled.has(piece.id);
  }

  /**
   * A press that moves the knight.
   * @param {number} to
   * @param {number} waitMs
   * @param {Piece} [pawn] The one that it takes.
   */
  leap(to, waitMs, pawn) {
    const now = performance.now();
    this.board.knightSprite.cutShort(now + waitMs);
    const landsAt = this.board.knightSprite.hop(to, false);
    this.sound.play("hop", now + waitMs);
    if (pawn) {
      this.#fell(pawn.id, to, landsAt, true, this.#combo + 1);
      this.#felled.add(pawn.id);
    }
    this.board.wake();
  }

  /**
   * A press that strikes.
   * @param {number} home
   * @param {number} square
   * @param {number} waitMs
   */
  lunge(home, square, waitMs) {
    this.board.knightSprite.cutShort(performance.now() + waitMs);
    this.#strike(home, square);
    this.board.wake();
  }

  /** @param {number} square */
  miss(square) {
    this.board.effects.shout(
      performance.now(),
      beside(centreOf(square), 0, 0.8),
      "on the beat!",
      WHITE,
      0.26,
    );
    this.sound.play("miss");
    this.board.wake();
  }

  /**
   * Every press has been answered: take back whatever was foretold and did not happen.
   * @param {number} square
   */
  settle(square) {
    for (const id of this.#felled) this.board.pieceSprites.restore(id);
    this.#felled.clear();
    if (this.board.knightSprite.square !== square) this.board.knightSprite.hop(square, true);
    this.board.wake();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {Set<GameEvent>} foretold Those that were shown at the press.
   * @param {boolean} isStep
   */
  show(view, events, foretold, isStep) {
    this.#combo = view.combo.count;
    if (isStep) this.#stage(view, events, foretold);
    else this.#felled.clear();
    this.board.show(view, isStep);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {Set<GameEvent>} foretold
   */
  #stage(view, events, foretold) {
    const { knightSprite, effects, pieceSprites } = this.board;
    const now = performance.now();
    let at = foretold.size ? Math.max(now, knightSprite.landsAt) : now;
    let hasMoved = foretold.size > 0;
    /** @type {Map<number, number>} When a shot reaches each square. */
    const shotsLand = new Map();
    /** @type {Map<number, number>} */
    const signsOn = new Map();
    const drawn = new Set(
      events.filter(({ type }) => type === "shot" || type === "blast").map(({ item }) => item),
    );
    for (const event of events.filter((each) => !foretold.has(each))) {
      const { type, square, origin, item, id } = event;
      const due = Math.max(at, shotsLand.get(square) ?? 0);
      if (type === "move" || type === "strike") {
        if (!hasMoved) knightSprite.cutShort(now);
        at = type === "move" ? knightSprite.hop(square, hasMoved) : this.#strike(origin, square);
        if (type === "move") this.sound.play("hop", at);
        hasMoved = true;
      } else if (type === "shot") {
        const from = origin === square ? beside(centreOf(square), 0.8, -2.2) : centreOf(origin);
        effects.shot(at, from, centreOf(square), iconOf(view, item));
        shotsLand.set(square, at + SHOT_MS);
        this.sound.play("shot", at);
      } else if (type === "fire") {
        // A shot or a blast is its item's sign already. Others fan out, and the inventory shows any past those.
        const count = signsOn.get(square) ?? 0;
        if (drawn.has(item) || count >= MOST_SIGNS_A_SQUARE) continue;
        signsOn.set(square, count + 1);
        const place = beside(centreOf(square), count % 2 ? 0.5 : -0.5, count < 2 ? -0.3 : 0.2);
        effects.pop(due, place, iconOf(view, item), 0.5);
        this.sound.play("fire", due);
      } else if (type === "capture") {
        if (!this.#felled.delete(id)) this.#fell(id, square, due, event.by_knight, event.combo);
        if (event.points)
          effects.shout(due, centreOf(square), `+${whole(event.points)}`, GOLD, event.by_knight ? 0.42 : 0.3);
        if (event.by_knight && event.combo % LOUD_COMBO === 0) {
          effects.shout(due, beside(centreOf(square), 0, -0.5), `combo ${event.combo}`, MINT);
        }
      } else {
        if (type === "damage" || type === "shrug") pieceSprites.note(id, "hitAt", due);
        this.#sign(view, event, due);
        this.sound.playFor(view, event, due);
      }
    }
  }

  /**
   * The events that need no more than a sign where they happened.
   * @param {View} view
   * @param {GameEvent} event
   * @param {number} at
   */
  #sign(view, { type, square = view.knight.square, id, item, amount, squares }, at) {
    const { effects, pieceSprites } = this.board;
    const [point, piece] = [centreOf(square), pieceSprites.get(id)?.piece];
    if (type === "blast") {
      const colour = view.cards[item]?.tags.map((tag) => BLAST_COLOURS[tag]).find(Boolean);
      effects.blast(at, squares, iconOf(view, item), colour ?? "#ff9f43");
      effects.shake(at, 0.04);
    } else if (type === "damage") effects.shout(at, beside(point, 0.2, 0.2), `−${amount}`, WHITE, 0.28);
    else if (type === "shrug") effects.pop(at, point, "🛡️", 0.62);
    else if (type === "steal") effects.shout(at, point, "stolen!", "#e08bff");
    else if (type === "heal") effects.pop(at, beside(point, 0, -0.5), "💖", 0.9);
    else if (type === "absorb") effects.shout(at, point, "saved!", ICE);
    else if (type === "escape" || type === "leave") piece && effects.topple(at, piece, { x: 0, y: 1 });
    else if (type === "destroy") effects.sparks(at, point, WHITE, 6);
    else if (type === "hurt") {
      effects.flash(at, RED);
      effects.shake(at, 0.2);
      effects.ripple(at, point, RED, 2);
      effects.pop(at, beside(point, 0, -0.1), "💔", 1.1);
    } else if (type === "drop" || type === "transform") effects.ripple(at, point, GOLD, 1.6);
    else if (type === "take" || type === "win" || type === "king") {
      effects.ripple(at, point, GOLD, 3);
      effects.sparks(at, point, GOLD, 24);
      effects.shake(at, type === "take" ? 0.08 : 0.25);
      if (item) effects.pop(at, beside(point, 0, -0.6), iconOf(view, item), 1.3);
      else effects.flash(at, GOLD);
      if (type === "win") effects.shout(at, { x: 4, y: 4.5 }, "VICTORY!", GOLD, 1.2);
    }
  }

  /**
   * @param {number} home
   * @param {number} square
   * @returns {number} When it hits.
   */
  #strike(home, square) {
    const { knightSprite, effects } = this.board;
    const at = knightSprite.lunge(home, square);
    effects.sparks(at, centreOf(square), GOLD, 7);
    effects.shake(at, 0.06);
    this.sound.play("strike", at);
    return at;
  }

  /**
   * @param {number} id
   * @param {number} square
   * @param {number} at
   * @param {boolean} byKnight
   * @param {number} combo
   */
  #fell(id, square, at, byKnight, combo) {
    const { effects, pieceSprites } = this.board;
    const [point, piece] = [centreOf(square), pieceSprites.get(id)?.piece];
    pieceSprites.note(id, "goneAt", at);
    if (piece) effects.topple(at, { ...piece, square }, { x: (Math.random() < 0.5 ? -1 : 1) * 1.2, y: -2 });
    effects.sparks(at, point, piece ? coatOf(piece) : RED, byKnight ? 14 : 6);
    if (byKnight) {
      effects.ripple(at, point, WHITE, 0.8);
      effects.shake(at, 0.05 + 0.005 * Math.min(combo, 10));
    }
    this.sound.play(byKnight ? "capture" : "fall", at, combo);
  }
}
