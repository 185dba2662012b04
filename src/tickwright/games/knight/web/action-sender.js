/** Sends presses, and shows each at once as the tables foretell it. The server's word settles the rest. */

import { columnOf, isFoe, pieceOn, rowOf, SIDE, targetOn } from "./view.js";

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
    const isOn = this.view?.phase === "ready" || this.view?.phase === "playing";
    return isOn && !this.host.watching && !this.host.paused();
  }

  /** Only under revision 1 of the rules. */
  get canStrike() {
    return this.#isWithin(this.view?.knight.rally);
  }

  get canBounce() {
    return this.#isWithin(this.view?.knight.chances);
  }

  /** @param {[number, number][]} windows */
  #isWithin(windows = []) {
    const now = this.now();
    const slack = (/** @type {number} */ last) => (last === this.view?.beat.next ? FRAME_SLACK_MS : 0);
    const isOpen = windows.some(([first, last]) => first <= now && now <= last + slack(last));
    return isOpen && this.origin === this.view?.knight.square;
  }

  /** @param {number} to */
  move(to) {
    const { view, origin } = this;
    if (!view || !this.canPress) return;
    const piece = targetOn(view, to, this.now());
    if (piece?.verdict === "claimed" && piece.square === to) return;
    // Nobody can tell where a strike in flight will end, so a press that waits for it is not foretold.
    if (this.now() >= this.#bounce.until) this.#foretell(view, origin, to, piece);
    this.#send(`move ${columnOf(to)} ${rowOf(to)}`);
  }

  /**
   * @param {View} view
   * @param {number} origin
   * @param {number} to
   * @param {import("./view.js").Piece} [piece]
   */
  #foretell({ turns, knight }, origin, to, piece) {
    const pawn = piece && isFoe(piece) && !this.eventEffects.hasFelled(piece) ? piece : undefined;
    if (!pawn || pawn.would_fall) {
      this.#square = to;
      this.#foretold.push({ type: "move", square: to });
      return this.eventEffects.leap(to, pawn);
    }
    if (!turns) this.#bounce = { until: this.now() + 2 * knight.bounce_ms, home: origin };
    this.#foretold.push(
      { type: "leg", square: to },
      { type: "strike", square: to },
      { type: "leg", square: origin },
    );
    this.eventEffects.lunge(origin, to, turns ? 0 : knight.bounce_ms);
  }

  /** The press that goes nowhere: it starts the run, or in a game of turns waits. */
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
    const { square, bounce_until, bounce_ms, rally, far, is_outbound } = this.view.knight;
    if (far !== null) {
      this.#bounce = { until: bounce_until + (is_outbound ? bounce_ms : 0), home: square };
      return;
    }
    // In revision 1 an early strike is held for the beat, and its event is still to come.
    const isBraced = !this.view.keywords.Bounce && !rally.length && isFoe(pieceOn(this.view, square - SIDE));
    this.#foretold = this.#foretold.filter(({ type }) => isBraced && type === "strike");
    this.#square = square;
    this.#bounce = { until: this.view.turns ? 0 : bounce_until, home: square };
    this.eventEffects.settle(square);
  }
}
