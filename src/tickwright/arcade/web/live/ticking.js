/** A live run whose ticks this page asks for. One message is under way at a time, so none can pile up. */

import { Deltas } from "./deltas.js";
import { Link } from "./link.js";

/** @import {Listener} from "../types.js" */

/** At a high speed, several ticks go in one step, so that there are no more steps than the eye can use. */
const SHORTEST_STEP_MS = 200;

export class Ticking {
  isPaused = true;
  isOver = false;
  speed = 1;
  time = 0;
  /** Called when any of those has changed, but the time. */
  onchange = () => {};
  #seq = 0;
  #deltas = new Deltas();
  /** @type {{action: unknown, seq?: number, settle: (taken: boolean) => void}[]} */
  #orders = [];
  /** @type {"" | "act" | "advance"} */
  #awaited = "";
  #dueAt = 0;
  #timer = 0;

  /**
   * @param {string} runId
   * @param {Listener} listener
   * @param {number} tickMs At normal speed.
   */
  constructor(runId, listener, tickMs) {
    this.listener = listener;
    this.tickMs = tickMs;
    this.link = new Link(
      runId,
      (message, isGreeting) => this.#receive(message, isGreeting),
      (state, reason) => {
        this.#awaited = "";
        if (state !== "open" && state !== "lost") {
          for (const order of this.#orders.splice(0)) order.settle(false);
          this.setPaused(true);
        }
        listener.link(state, reason);
      },
    );
  }

  /**
   * It is taken at whatever tick the run has reached, paused or not.
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    return new Promise((settle) => {
      this.#orders.push({ action, settle });
      this.#sendNext();
    });
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.#dueAt = 0;
    this.onchange();
    this.#sendNext();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#dueAt = Math.min(this.#dueAt, performance.now() + this.stepMs());
    this.onchange();
    this.#sendNext();
  }

  #ticksAStep() {
    return Math.ceil((SHORTEST_STEP_MS * this.speed) / this.tickMs);
  }

  stepMs() {
    return (this.#ticksAStep() * this.tickMs) / this.speed;
  }

  #sendNext() {
    clearTimeout(this.#timer);
    if (this.#awaited || !this.link.isReady) return;
    const [order] = this.#orders;
    const wait = this.#dueAt - performance.now();
    if (order) {
      // It keeps its number if it must be sent again, so that the server takes it once.
      order.seq ??= this.#seq;
      this.#awaited = "act";
      this.link.send({ type: "act", seq: order.seq, action: order.action });
    } else if (this.isPaused || this.isOver) {
      return;
    } else if (wait > 0) {
      this.#timer = setTimeout(() => this.#sendNext(), wait);
    } else {
      this.#dueAt = performance.now() + this.stepMs();
      this.#awaited = "advance";
      this.link.send({ type: "advance", to: this.time + this.#ticksAStep() });
    }
  }

  /**
   * @param {any} message
   * @param {boolean} isGreeting
   */
  #receive(message, isGreeting) {
    // The socket is about to close, and the next one will send the order again.
    if (message.retry) return;
    const answered = this.#awaited;
    const order = answered === "act" ? this.#orders.shift() : undefined;
    this.#awaited = "";
    if (message.error) this.listener.refused(message.error);
    if (message.error && answered === "advance") this.setPaused(true);
    if (message.run) {
      this.#deltas.unpack(message);
      this.#seq = message.seq;
      this.time = message.t;
      this.isOver = message.run.over;
      this.listener.describe(message.run);
      this.listener.show(message.view, message.events, !isGreeting);
      if (isGreeting || this.isOver) this.onchange();
    }
    order?.settle(!message.error);
    this.#sendNext();
  }
}
