/** Sends presses, and shows each at once as the tables foretell it. The server's word settles the rest. */

import { columnOf, isFoe, pieceOn, rowOf, SIDE } from "./view.js";

/** @import {GameEvent, Host} from "/static/types.js" */
/** @import {EventEffects} from "./event-effects.js" */
/** @import {View} from "./view.js" */

// A beat's frame is shown a moment after its time, and only then does its own window appear.
const FRAME_SLACK_MS = 40;

export class ActionSender {
  /** @type {View | null} */
  view = null;
  #inFlight = 0;
  #square = 0;
  #bounce = { until: 0, home: 0 };
  /** @type {{type: string, square: number}[]} Events that have been shown ahead of the server. */
  #foretold = [];

  /**
   * @param {Host} host
   * @param {EventEffects} eventEffects
   */
  constructor(host, eventEffects) {
    this.host = host;
    this.eventEffects = eventEffects;
  }

  /** The rules' clock, which in a game of turns moves only with the presses. */
  now() {
    return this.view?.turns ? this.view.now : this.host.now();
  }

  /** The square that the next press starts from. During a bounce, a new press replaces a waiting one. */
  get origin() {
    return this.now() < this.#bounce.until ? this.#bounce.home : this.#square;
  }

  get canPress() {
    return !!this.view && this.view.phase !== "over" && !this.host.watching && !this.host.paused();
  }

  get canStrike() {
    const now = this.now();
    const slack = (/** @type {number} */ last) => (last === this.view?.beat.next ? FRAME_SLACK_MS : 0);
    const isOpen = this.view?.knight.rally.some(([first, last]) => first <= now && now <= last + slack(last));
    return !!isOpen && this.origin === this.view?.knight.square;
  }

  /** @param {number} to */
  move(to) {
    const { view, origin } = this;
    if (!view || !this.canPress) return;
    const piece = pieceOn(view, to);
    const pawn = piece && isFoe(piece) && !this.eventEffects.hasFelled(piece) ? piece : undefined;
    const waitMs = Math.max(0, this.#bounce.until - this.now());
    if (pawn && !pawn.would_fall) {
      if (!view.turns && !waitMs) this.#bounce = { until: this.now() + view.knight.bounce_ms, home: origin };
      this.#square = origin;
      this.#foretold.push({ type: "strike", square: to });
      this.eventEffects.lunge(origin, to, waitMs);
    } else {
      this.#square = to;
      this.#foretold.push({ type: "move", square: to });
      this.eventEffects.leap(to, waitMs, pawn);
    }
    this.#send(`move ${columnOf(to)} ${rowOf(to)}`);
  }

  /** The press that goes nowhere: it starts the run, strikes, or in a game of turns waits. */
  stand() {
    const { view, origin } = this;
    if (!view || !this.canPress) return;
    if (view.phase === "ready") {
      if (!this.#inFlight) this.#send("start");
    } else if (this.canStrike) {
      this.#foretold.push({ type: "strike", square: origin - SIDE });
      this.eventEffects.lunge(origin, origin - SIDE, 0);
      this.#send("strike");
    } else if (view.turns) {
      this.wait();
    } else if (view.knight.rally.length) {
      this.eventEffects.miss(origin);
    }
  }

  wait() {
    if (this.view?.turns && this.canPress) this.#send("wait");
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} isStep
   */
  follow(view, events, isStep) {
    this.view = view;
    if (!isStep) this.#foretold = [];
    const shown = new Set(events.filter((event) => this.#wasForetold(event)));
    this.eventEffects.show(view, events, shown, isStep);
    // A Chain or a Robot has taken the knight on from where the presses left it.
    if (!isStep || !this.#foretold.length) this.#square = view.knight.square;
    this.#settle();
  }

  /** @param {GameEvent} event */
  #wasForetold(event) {
    const index = this.#foretold.findIndex(
      ({ type, square }) => type === event.type && square === event.square,
    );
    this.#foretold.splice(0, index + 1);
    return index >= 0;
  }

  /** @param {string} action */
  async #send(action) {
    this.#inFlight++;
    await this.host.act(action);
    this.#inFlight--;
    this.#settle();
  }

  #settle() {
    if (!this.view || this.#inFlight || this.view.knight.is_buffered) return;
    const { square, bounce_until, rally } = this.view.knight;
    // An early strike is held for the beat, and its event is still to come.
    const isBraced = !rally.length && isFoe(pieceOn(this.view, square - SIDE));
    this.#foretold = this.#foretold.filter(({ type }) => isBraced && type === "strike");
    this.#square = square;
    this.#bounce = { until: this.view.turns ? 0 : bounce_until, home: square };
    this.eventEffects.settle(square);
  }
}
