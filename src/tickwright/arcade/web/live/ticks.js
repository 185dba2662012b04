/** The clock of a run whose ticks this page asks for. One message is under way at a time, so none pile up. */

import { Turns } from "./turns.js";

/** @import {LinkState} from "../types.js" */
/** @import {Client, Message} from "./client.js" */

/** At a high speed, several ticks go in one step, so that there are no more steps than the eye can use. */
const SHORTEST_STEP_MS = 200;

export class Ticks extends Turns {
  isPaused = true;
  survivesFailedWrite = false;
  speed = 1;
  #time = 0;
  /** Of its full length, as a step ends early at a decision. */
  #lastStepShare = 1;
  /** @type {{action: unknown, settle: (taken: boolean | Promise<boolean>) => void}[]} */
  #unsent = [];
  #dueAt = 0;
  #timer = 0;

  /**
   * @param {Client} client
   * @param {number} tickMs At normal speed.
   */
  constructor(client, tickMs) {
    super(client);
    this.tickMs = tickMs;
  }

  /**
   * It is taken at whatever tick the run has reached, paused or not.
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    return new Promise((settle) => {
      this.#unsent.push({ action, settle });
      this.#sendNext();
    });
  }

  time() {
    return this.#time;
  }

  stepMs() {
    return this.#lastStepShare * this.#fullStepMs();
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
    this.#dueAt = Math.min(this.#dueAt, performance.now() + this.#fullStepMs());
    this.onchange();
    this.#sendNext();
  }

  /** @param {LinkState} state */
  linkChanged(state) {
    if (state === "lost") return;
    for (const { settle } of this.#unsent.splice(0)) settle(false);
    this.setPaused(true);
  }

  /** @param {Message} greeting */
  greeted(greeting) {
    this.#time = greeting.t;
    super.greeted(greeting);
    this.#sendNext();
  }

  /**
   * @param {Message} reply
   * @param {Message} [asked]
   */
  replied(reply, asked) {
    const ticks = (reply.t ?? this.#time) - this.#time;
    this.#lastStepShare = asked?.type === "advance" && ticks > 0 ? ticks / (asked.to - this.#time) : 1;
    this.#dueAt -= this.#fullStepMs() - this.stepMs();
    this.#time += ticks;
    if (reply.error && asked?.type === "advance") this.setPaused(true);
    super.replied(reply);
    this.#sendNext();
  }

  #fullStepMs() {
    return (this.#ticksAStep() * this.tickMs) / this.speed;
  }

  #ticksAStep() {
    return Math.ceil((SHORTEST_STEP_MS * this.speed) / this.tickMs);
  }

  #sendNext() {
    const { client } = this;
    clearTimeout(this.#timer);
    if (client.unanswered.length || client.isWaiting || !client.isReady) return;
    const order = this.#unsent.shift();
    if (order) return order.settle(super.act(order.action));
    if (this.isPaused || client.isOver) return;
    const wait = this.#dueAt - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#sendNext(), wait);
    } else {
      this.#dueAt = performance.now() + this.#fullStepMs();
      client.ask({ type: "advance", to: this.#time + this.#ticksAStep(), stop_to_decide: true });
    }
  }
}
