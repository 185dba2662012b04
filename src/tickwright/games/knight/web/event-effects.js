/** Turns events into sights and sounds. The rules decide all at once, so this spreads it over a moment. */

import { whole } from "/static/kit.js";
import { SHOT_MS } from "./board/effects.js";
import { beside, GOLD, ICE, MINT, RED, ROYAL, SKY, WHITE } from "./board/painter.js";
import { coatOf } from "./board/piece-art.js";
import { colourOf } from "./signatures.js";
import { centreOf, iconOf, pieceOn } from "./view.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Board} from "./board/board.js" */
/** @import {Sound} from "./sound.js" */
/** @import {Piece, View} from "./view.js" */

const LOUD_COMBO = 5;
const MOST_SIGNS_A_SQUARE = 4;
const FIREWORKS = 14;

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
   * @param {Piece} [pawn] The one that it takes.
   */
  leap(to, pawn) {
    this.board.knightSprite.cutShort(performance.now());
    const landsAt = this.board.knightSprite.hop(to, false);
    this.sound.play("hop");
    if (pawn) {
      this.#fell(pawn.id, to, landsAt, true, this.#combo + 1);
      this.#felled.add(pawn.id);
    }
    this.board.wake();
  }

  /**
   * A press that strikes: out, and back.
   * @param {number} home
   * @param {number} square
   * @param {number} legMs
   */
  lunge(home, square, legMs) {
    this.board.knightSprite.cutShort(performance.now());
    this.#outAndBack(home, square, legMs);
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
    const hasLeapt = [...foretold].some(({ type }) => type === "move");
    let at = hasLeapt ? Math.max(now, knightSprite.landsAt) : now;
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
      if (type === "move") {
        if (!hasMoved) knightSprite.cutShort(now);
        at = knightSprite.hop(square, hasMoved);
        this.sound.play("hop", at);
        hasMoved = true;
      } else if (type === "leg") {
        const arrivesAt = knightSprite.fly(origin, square, event.ms, !event.ms || !!pieceOn(view, square));
        // A leg that takes game time ends in a later frame.
        if (!event.ms) at = arrivesAt;
        hasMoved = true;
      } else if (type === "land") {
        knightSprite.land(square);
      } else if (type === "strike") {
        if (origin === undefined) this.#blow(square, at, event.hits);
        else at = this.#outAndBack(origin, square, 0);
      } else if (type === "shot") {
        const from = origin === square ? beside(centreOf(square), 0.8, -2.2) : centreOf(origin);
        effects.shot(at, from, centreOf(square), iconOf(view, item), colourOf(view.cards[item]));
        shotsLand.set(square, at + SHOT_MS);
      } else if (type === "fire") {
        this.sound.playItem(view.cards[item], at);
        // A shot or a blast is its item's sign already. Others fan out, and the inventory shows any past those.
        const count = signsOn.get(square) ?? 0;
        if (drawn.has(item) || count >= MOST_SIGNS_A_SQUARE) continue;
        signsOn.set(square, count + 1);
        const place = beside(centreOf(square), count % 2 ? 0.5 : -0.5, count < 2 ? -0.3 : 0.2);
        effects.pop(due, place, iconOf(view, item), 0.5);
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
  #sign(view, { type, square = view.knight.square, id, item, amount, squares, origin }, at) {
    const { effects, pieceSprites } = this.board;
    const [point, piece] = [centreOf(square), pieceSprites.get(id)?.piece];
    if (type === "blast") {
      effects.blast(at, squares, iconOf(view, item), colourOf(view.cards[item]));
      effects.shake(at, 0.04);
    } else if (type === "damage") effects.shout(at, beside(point, 0.2, 0.2), `−${amount}`, WHITE, 0.28);
    else if (type === "toll") effects.streak(at, centreOf(origin), point, ROYAL);
    else if (type === "grace") effects.streak(at, centreOf(origin), point, MINT);
    else if (type === "bounce") effects.shout(at, beside(point, 0, -0.6), "BOUNCE!", MINT, 0.5);
    else if (type === "rout") piece && effects.topple(at, piece, { x: 0, y: -4 });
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
    else if (type === "take" || type === "win" || type === "king" || type === "phase") {
      effects.ripple(at, point, GOLD, 3);
      effects.sparks(at, point, GOLD, 24);
      effects.shake(at, type === "take" ? 0.08 : 0.25);
      if (item) effects.pop(at, beside(point, 0, -0.6), iconOf(view, item), 1.3);
      else effects.flash(at, GOLD);
      if (type === "win") this.#celebrate(at);
    }
  }

  /** @param {number} at */
  #celebrate(at) {
    const { effects } = this.board;
    for (let count = 0; count < FIREWORKS; count++) {
      const point = { x: 1 + 6 * Math.random(), y: 1 + 6 * Math.random() };
      const colour = [GOLD, MINT, ROYAL, SKY][count % 4];
      effects.sparks(at + 110 * count, point, colour, 40);
      effects.ripple(at + 110 * count, point, colour, 1.6);
    }
    effects.shout(at, { x: 4, y: 4.5 }, "VICTORY!", GOLD, 1.2);
  }

  /**
   * @param {number} home
   * @param {number} square
   * @param {number} legMs
   * @returns {number} When it hits.
   */
  #outAndBack(home, square, legMs) {
    const at = this.board.knightSprite.fly(home, square, legMs, true);
    this.board.knightSprite.fly(square, home, legMs, false);
    this.#blow(square, at, 1);
    return at;
  }

  /**
   * @param {number} square
   * @param {number} at
   * @param {number} hits Each of a bounce lands harder, and higher.
   */
  #blow(square, at, hits) {
    const { effects } = this.board;
    effects.sparks(at, centreOf(square), GOLD, 7);
    effects.shake(at, 0.05 + 0.015 * Math.min(hits, 5));
    this.sound.play("strike", at, hits);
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
