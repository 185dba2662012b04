/** A real-time live run: stamps presses, reports the time, and plays the server's stream. */

import { Deltas } from "./deltas.js";
import { Link } from "./link.js";
import { Timeline } from "./timeline.js";

/** @import {LinkState, Listener} from "../types.js" */
/** @import {StreamFrame} from "./timeline.js" */
/**
 * @typedef {object} Request The server answers each, in order.
 * @property {{type: "press" | "tick" | "pause" | "resume", t?: number, id?: number, action?: unknown}} message
 * @property {(taken: boolean) => void} [settle]
 */

const TICK_MS = 250;
/** The clock waits this long at the end of its stream before the run is paused. */
const STALL_MS = 300;
/** A socket that owes a reply for this long is given up. */
const SILENCE_MS = 5000;

export class Realtime {
  /** Called whenever the run may have been paused, resumed or ended. */
  onchange = () => {};
  /** Called for each frame while the clock runs. */
  onframe = () => {};
  isOver = false;
  #timeline = new Timeline();
  #deltas = new Deltas();
  /** @type {Request[]} */
  #unanswered = [];
  #isPaused = false;
  #nextId = 0;
  #reported = 0;
  /** The game time of the last view shown. */
  #shownAt = 0;
  /** @type {number | null} Where the player had got to when the connection was lost. */
  #lostAt = null;
  #flowedAt = 0;
  #animation = 0;
  #watchdog = 0;

  /**
   * @param {string} runId
   * @param {Listener} listener
   */
  constructor(runId, listener) {
    this.listener = listener;
    this.link = new Link(
      runId,
      (message, isGreeting) => this.#receive(message, isGreeting),
      (state, reason) => this.#linkChanged(state, reason),
    );
  }

  now() {
    return this.#timeline.now();
  }

  isPaused() {
    return this.#isPaused;
  }

  /** Whether the clock runs, or a message on its way may be about to start it. */
  isMoving() {
    return this.#timeline.isRunning || this.#unanswered.some(({ message }) => message.type !== "pause");
  }

  /**
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    if (this.#isPaused || this.isOver || !this.link.isReady) return Promise.resolve(false);
    const t = this.now();
    return new Promise((settle) => {
      this.#ask({ message: { type: "press", id: this.#nextId++, t, action }, settle });
    });
  }

  pause() {
    const isResuming = this.#unanswered.at(-1)?.message.type === "resume";
    if (this.isOver || !this.link.isReady || (this.#isPaused && !isResuming)) return;
    this.#ask({ message: { type: "pause", t: this.#halt() } });
    this.onchange();
  }

  resume() {
    if (this.#isPaused && this.link.isReady) this.#ask({ message: { type: "resume" } });
  }

  /** Stop the clock, and give the last moment that the player saw. */
  #halt() {
    this.#isPaused = true;
    this.#timeline.stop();
    const lastPress = this.#presses().at(-1)?.message.t;
    return lastPress === undefined ? this.now() : Math.max(lastPress, this.#shownAt);
  }

  #presses() {
    return this.#unanswered.filter(({ message }) => message.type === "press");
  }

  /** @param {Request} request */
  #ask(request) {
    this.#unanswered.push(request);
    this.link.send(request.message);
    this.#holdFrames();
    if (this.#unanswered.length === 1) this.#watch();
  }

  #holdFrames() {
    this.#timeline.holdAfter = this.#presses()[0]?.message.t ?? Infinity;
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#unanswered.length && this.link.isReady) {
      this.#watchdog = setTimeout(() => this.link.retry(), SILENCE_MS);
    }
  }

  /**
   * @param {LinkState} state
   * @param {string} [reason]
   */
  #linkChanged(state, reason) {
    if (state === "lost" && (this.isMoving() || this.#isPaused)) {
      const pausedAt = this.#unanswered.findLast(({ message }) => message.type === "pause")?.message.t;
      const reached = this.#halt();
      this.#lostAt = pausedAt ?? reached;
    } else if (state !== "open" && state !== "lost") {
      this.#halt();
      this.#lostAt = null;
      for (const { settle } of this.#unanswered.splice(0)) settle?.(false);
    }
    clearTimeout(this.#watchdog);
    this.listener.link(state, reason);
    this.onchange();
  }

  /**
   * @param {any} message
   * @param {boolean} isGreeting
   */
  #receive(message, isGreeting) {
    // The store failed. The socket closes next, and the request goes again on a new one.
    if (message.retry) return this.listener.refused(message.error);
    for (const carrier of message.frames ?? [message]) this.#deltas.unpack(carrier);
    if (message.type === "stream") {
      this.#timeline.extend(message);
      return this.#play();
    }
    const request = isGreeting ? undefined : this.#unanswered.shift();
    this.#watch();
    const wasPaused = this.#isPaused;
    try {
      if (message.type !== "state") {
        // An illegal press is part of play, and the game shows it in its own way.
        if (message.cause !== "action") this.listener.refused(message.error);
      } else if (request) this.#follow(message, request.message);
      else this.#begin(message);
    } finally {
      request?.settle?.(message.type === "state");
      this.#holdFrames();
    }
    this.#play();
    if (isGreeting || this.isOver || wasPaused !== this.#isPaused) this.onchange();
  }

  /** @param {any} greeting */
  #begin(greeting) {
    const presses = this.#presses();
    const lostAt = this.#lostAt;
    this.#unanswered = [];
    this.#lostAt = null;
    this.#nextId = Math.max(this.#nextId, greeting.next_id);
    this.isOver = greeting.clock === "over";
    this.#isPaused = !this.isOver && (lostAt !== null || greeting.clock === "paused");
    this.listener.describe(greeting.run);
    for (const press of presses) this.#ask(press);
    // The server knows only the last time that it was told. It catches up before anything is shown.
    if (lostAt !== null) this.#ask({ message: { type: "pause", t: lostAt } });
    else this.#jump(greeting);
  }

  /**
   * @param {any} reply Its stream, if it has one, comes next.
   * @param {Request["message"]} asked
   */
  #follow(reply, asked) {
    const timeline = this.#timeline;
    this.listener.describe(reply.run);
    this.isOver = reply.clock === "over";
    if (asked.type === "resume") this.#isPaused = this.#unanswered.length > 0;
    if (this.isOver) this.#isPaused = false;
    if (reply.clock === "paused" && !this.#isPaused) this.pause();
    this.#reported = Math.max(this.#reported, reply.t);
    for (const frame of timeline.takeUpTo(reply.t)) this.#show(frame);
    const isJump = asked.type === "pause" || asked.type === "resume";
    if (reply.clock === "waiting" || this.isOver) timeline.standAt(reply.t);
    if (isJump) this.#jump(reply);
    if (asked.type === "press") timeline.forget();
    if (reply.clock === "running" && !this.#isPaused && !timeline.isRunning) this.#start();
    if (asked.type === "tick" && timeline.isRunning) timeline.holdBack(Math.max((asked.t ?? 0) - reply.t, 0));
    if (asked.type === "press" || (!isJump && reply.events.length)) this.#show(reply);
  }

  #start() {
    this.#timeline.start();
    this.#flowedAt = performance.now();
  }

  /** @param {{t: number, view: unknown}} state */
  #jump({ t, view }) {
    this.#timeline.standAt(t);
    this.#shownAt = this.#reported = t;
    this.listener.show(view, [], false);
  }

  /** @param {StreamFrame} frame */
  #show({ t, view, events }) {
    this.#shownAt = t;
    this.listener.show(view, events, true);
  }

  #play() {
    const timeline = this.#timeline;
    if (!timeline.isRunning) return;
    this.#animation ||= requestAnimationFrame(() => {
      this.#animation = 0;
      if (timeline.isRunning) this.onframe();
      this.#play();
    });
    for (const frame of timeline.advance()) this.#show(frame);
    if (!timeline.isSpent()) this.#flowedAt = performance.now();
    if (timeline.isSpent() && timeline.stops) {
      if (!this.#unanswered.length) this.#tick(timeline.until);
    } else if (performance.now() - this.#flowedAt > STALL_MS) this.pause();
    else if (this.#shownAt > this.#reported || this.now() - this.#reported >= TICK_MS) this.#tick(this.now());
  }

  /** @param {number} t */
  #tick(t) {
    this.#reported = t;
    this.#ask({ message: { type: "tick", t } });
  }
}
