/** The knight as it is drawn: a queue of hops, which a new press cuts short. */

import { centreOf } from "../view.js";
import { beside, between, easeOut, GOLD, progress, SKY } from "./painter.js";
import { KNIGHT_WIDTH, paintKnight } from "./piece-art.js";

/** @import {Knight, Point} from "../view.js" */
/** @import {Painter} from "./painter.js" */
/** @typedef {{from: Point, to: Point, start: number, ms: number, lift: number}} Hop */

const HOP_MS = 95;
const CHAIN_MS = 75;
const RECOIL_MS = 65;
const SHORT_OF_A_PAWN = 0.78;
const LANDING_MS = 130;
// A hop is drawn as if it began a little before the press, so that the very first frame shows it moving.
const HEAD_START_MS = 10;

export class KnightSprite {
  /** @type {Hop[]} */
  #hops = [];
  /** Where it will come to rest. */
  square = 0;

  get landsAt() {
    const last = this.#hops.at(-1);
    return last ? last.start + last.ms : 0;
  }

  get busyUntil() {
    return this.landsAt + LANDING_MS;
  }

  /** @param {number} square */
  place(square) {
    this.square = square;
    this.#hops = [];
  }

  /**
   * Drop the hops that are still to be made by then.
   * @param {number} at
   */
  cutShort(at) {
    const here = this.#placeAt(at);
    const made = this.#hops.filter(({ start, ms }) => start < at && start + ms > performance.now());
    this.#hops = [...made, { from: here, to: here, start: at - HEAD_START_MS, ms: 0, lift: 0 }];
  }

  /**
   * @param {number} square
   * @param {boolean} isChained
   * @returns {number} When it lands.
   */
  hop(square, isChained) {
    this.#queue(centreOf(square), isChained ? CHAIN_MS : HOP_MS, 0.3);
    this.square = square;
    return this.landsAt;
  }

  /**
   * One leg of a strike. It stops short of a pawn, so that both can be seen.
   * @param {number} origin
   * @param {number} square
   * @param {number} ms
   * @param {boolean} hits
   * @returns {number} When it arrives.
   */
  fly(origin, square, ms, hits) {
    this.#queue(
      between(centreOf(origin), centreOf(square), hits ? SHORT_OF_A_PAWN : 1),
      ms || RECOIL_MS,
      0.15,
    );
    return this.landsAt;
  }

  /** @param {number} square Where a strike has ended. */
  land(square) {
    const [at, centre] = [this.#hops.at(-1)?.to, centreOf(square)];
    if (at && (at.x !== centre.x || at.y !== centre.y)) this.#queue(centre, RECOIL_MS, 0);
    this.square = square;
  }

  /**
   * @param {Point} to
   * @param {number} ms
   * @param {number} lift
   */
  #queue(to, ms, lift) {
    const from = this.#hops.at(-1)?.to ?? centreOf(this.square);
    const start = Math.max(this.landsAt, performance.now() - HEAD_START_MS);
    // A long bounce or Chain is never cut short by a press.
    this.#hops = this.#hops.filter((hop) => hop.start + hop.ms + LANDING_MS > performance.now());
    this.#hops.push({ from, to, start, ms, lift });
  }

  /** @param {number} now */
  #hopAt(now) {
    return this.#hops.findLast(({ start }) => start <= now) ?? this.#hops[0];
  }

  /** @param {number} now */
  #placeAt(now) {
    const hop = this.#hopAt(now);
    if (!hop) return centreOf(this.square);
    const share = progress(now, hop.start, hop.ms);
    return beside(between(hop.from, hop.to, share), 0, -hop.lift * Math.sin(Math.PI * share));
  }

  /**
   * @param {Painter} painter
   * @param {Knight} knight
   * @param {number} now
   * @param {boolean} hasFallen
   */
  draw(painter, { form, form_moves }, now, hasFallen) {
    const place = this.#placeAt(now);
    for (const { from, to, start, ms } of this.#hops) {
      const fading = 1 - progress(now, start + ms, LANDING_MS);
      if (!ms || now < start || !fading) continue;
      const trail = [between(to, from, fading), between(from, to, progress(now, start, ms))];
      painter.line(trail, SKY, 0.36 * fading, 0.6 * fading);
    }
    const squash = now < this.landsAt ? -0.08 : 0.2 * (1 - easeOut(progress(now, this.landsAt, LANDING_MS)));
    const stamp = painter.stampOf(`form ${form}`, (context) => paintKnight(context, form), KNIGHT_WIDTH);
    if (!hasFallen) painter.halo(place, SKY);
    painter.stamp(stamp, place, { squash, turn: hasFallen ? 1.3 : 0 });
    if (form_moves) painter.text(String(form_moves), beside(place, 0.3, 0.28), 0.36, GOLD);
  }
}
