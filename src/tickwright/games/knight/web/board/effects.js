/** Passing sights: sparks, numbers, shots, blasts, flashes and shakes. */

import { prefersCalm } from "/static/kit.js";
import { centreOf, SIDE, squareAt } from "../view.js";
import { beside, between, easeOut, TAU, WHITE } from "./painter.js";
import { stampOf } from "./piece-sprites.js";

/** @import {Piece, Point} from "../view.js" */
/** @import {Painter} from "./painter.js" */
/** @typedef {(painter: Painter, share: number) => void} Draw */

// A great cascade drops its oldest sights, so that the board can still be read, and drawn in time.
const MOST_EFFECTS = 36;
export const SHOT_MS = 130;
const WIDE_BLAST = 9;
const BLAST_PICTURES = 4;
const SHAKE_MS = 240;
// Every fall goes through the same poses, so that each is painted once.
const TOPPLE_POSES = 10;

/** @param {number} share Whole for most of the way, and then gone. */
const fadeOut = (share) => Math.min(1, 3 * (1 - share));

export class Effects {
  /** @type {{start: number, ms: number, draw: Draw}[]} */
  #running = [];
  /** @type {{start: number, force: number}[]} */
  #shakes = [];

  get isBusy() {
    return this.#running.length + this.#shakes.length > 0;
  }

  clear() {
    this.#running = [];
    this.#shakes = [];
  }

  /**
   * @param {number} start
   * @param {number} ms
   * @param {Draw} draw
   */
  #add(start, ms, draw) {
    if (this.#running.push({ start, ms, draw }) > MOST_EFFECTS) this.#running.shift();
  }

  /**
   * @param {Painter} painter
   * @param {number} now
   */
  draw(painter, now) {
    this.#running = this.#running.filter(({ start, ms }) => now < start + ms);
    for (const { start, ms, draw } of this.#running) if (start <= now) draw(painter, (now - start) / ms);
  }

  /**
   * How far the board is thrown, in squares.
   * @param {number} now
   */
  jolt(now) {
    this.#shakes = this.#shakes.filter(({ start }) => now < start + SHAKE_MS);
    const felt = this.#shakes.map(({ start, force }) =>
      start > now ? 0 : force * (1 - (now - start) / SHAKE_MS) ** 2,
    );
    const force = Math.max(0, ...felt);
    return force ? { x: force * Math.sin(now / 9), y: force * Math.cos(now / 13) } : null;
  }

  /** @type {(at: number, force: number) => void} */
  shake = (at, force) => {
    if (!prefersCalm()) this.#shakes.push({ start: at, force });
  };

  /** @type {(at: number, colour: string) => void} */
  flash = (at, colour) => {
    if (prefersCalm()) return;
    const middle = { x: SIDE / 2, y: SIDE / 2 };
    this.#add(at, 260, (painter, share) => painter.box(middle, SIDE, SIDE, colour, 0.32 * (1 - share)));
  };

  /** @type {(at: number, point: Point, colour: string, reach: number) => void} */
  ripple = (at, point, colour, reach) => {
    this.#add(at, 320, (painter, share) => {
      const radius = prefersCalm() ? 0.45 : 0.2 + reach * easeOut(share);
      painter.ring(point, radius, colour, 0.13 * (1 - share) + 0.01, 1 - share);
    });
  };

  /** @type {(at: number, point: Point, colour: string, count: number) => void} */
  sparks = (at, point, colour, count) => {
    if (prefersCalm()) return;
    const flights = Array.from({ length: count }, () => [Math.random() * TAU, 0.5 + Math.random()]);
    this.#add(at, 420, (painter, share) => {
      const [far, size] = [easeOut(share), 0.15 * (1 - share)];
      for (const [index, [angle, speed]] of flights.entries()) {
        const place = beside(
          point,
          Math.cos(angle) * speed * far,
          Math.sin(angle) * speed * far + 0.5 * share ** 2,
        );
        painter.box(place, size, size, index % 3 ? colour : WHITE);
      }
    });
  };

  /** @type {(at: number, piece: Piece, way: Point) => void} A piece is knocked off, along `way`. */
  topple = (at, piece, way) => {
    const [from, moves] = [centreOf(piece.square), prefersCalm() ? 0 : 1];
    this.#add(at, 380, (painter, share) => {
      const flown = share * moves;
      const posed = Math.round(share * TOPPLE_POSES) / TOPPLE_POSES;
      const place = beside(from, way.x * flown, way.y * flown + 1.6 * flown ** 2);
      painter.stamp(stampOf(painter, piece), place, {
        turn: 3 * way.x * posed * moves,
        size: 1 - 0.4 * posed,
        alpha: 0.6 * (1 - share),
      });
    });
  };

  /** @type {(at: number, point: Point, words: string, colour: string, height?: number) => void} */
  shout = (at, point, words, colour, height = 0.36) => {
    const margin = 0.3 * height * words.length + 0.05;
    const from = { x: Math.max(margin, Math.min(point.x, SIDE - margin)), y: Math.max(point.y, 0.95) };
    // Bigger words stay for longer.
    this.#add(at, 300 + 1000 * height, (painter, share) => {
      const risen = prefersCalm() ? 0.5 : 0.25 + 0.45 * easeOut(share);
      const size = prefersCalm() ? 1 : 1 + 0.5 * Math.max(0, 1 - 7 * share);
      painter.text(words, beside(from, 0, -risen), height, colour, {
        size,
        alpha: fadeOut(share),
        isFleeting: true,
      });
    });
  };

  /** @type {(at: number, point: Point, emoji: string, width: number) => void} */
  pop = (at, point, emoji, width) => {
    this.#add(at, 520, (painter, share) => {
      const size = prefersCalm() ? 1 : easeOut(Math.min(1, 0.3 + 5 * share));
      painter.emoji(emoji, point, width, { size, alpha: fadeOut(share), isFleeting: true });
    });
  };

  /** @type {(at: number, from: Point, to: Point, emoji: string, colour: string) => void} */
  shot = (at, from, to, emoji, colour) => {
    this.#add(at, 2 * SHOT_MS, (painter, share) => {
      const head = between(from, to, Math.min(1, 2 * share));
      painter.line([between(from, to, share ** 2), head], colour, 0.09, 0.8 * (1 - share));
      painter.emoji(emoji, head, 0.62, { alpha: fadeOut(share) });
    });
  };

  /** @type {(at: number, from: Point, to: Point, colour: string) => void} */
  streak = (at, from, to, colour) => {
    this.#add(at, 240, (painter, share) => {
      painter.line([between(from, to, share ** 2), between(from, to, easeOut(share))], colour, 0.07, 0.9);
    });
  };

  /** @type {(at: number, squares: number[], emoji: string, colour: string) => void} */
  blast = (at, squares, emoji, colour) => {
    const centres = squares.map(centreOf);
    const stride = Math.ceil(centres.length / BLAST_PICTURES);
    const pictured = centres.filter((_, index) => index % stride === stride >> 1);
    // A wide one is only outlined: late in a run, several overlap on every beat.
    const edges = centres.length > WIDE_BLAST || prefersCalm() ? edgesOf(squares) : null;
    this.#add(at, 380, (painter, share) => {
      if (edges)
        for (const [middle, wide, tall] of edges) painter.box(middle, wide, tall, colour, fadeOut(share));
      else for (const centre of centres) painter.box(centre, 0.94, 0.94, colour, 0.45 * (1 - share));
      for (const centre of pictured) painter.emoji(emoji, centre, 0.5, { alpha: 0.85 * (1 - share) });
    });
  };
}

/**
 * The outline of some squares, as thin boxes.
 * @param {number[]} squares
 * @returns {[middle: Point, width: number, height: number][]}
 */
function edgesOf(squares) {
  const inside = new Set(squares);
  const sides = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  return squares.flatMap((square) => {
    const centre = centreOf(square);
    const open = sides.filter(([x, y]) => !inside.has(squareAt(beside(centre, x, y)) ?? -1));
    return open.map(
      ([x, y]) =>
        /** @type {[Point, number, number]} */ ([
          beside(centre, 0.46 * x, 0.46 * y),
          x ? 0.08 : 1,
          y ? 0.08 : 1,
        ]),
    );
  });
}
