/** The clock of a real-time run: it stamps presses, reports the time, and plays the stream. */

import { Timeline } from "./timeline.js";
import { Turns } from "./turns.js";

/** @import {LinkState} from "../types.js" */
/** @import {Message} from "./client.js" */
/** @import {Stream} from "./timeline.js" */

const TICK_MS = 250;
/** The clock waits this long at the end of its stream before the run is paused. */
const STALL_MS = 300;

export class Realtime extends Turns {
  /** Called for each frame while the clock runs. */
  onframe = () => {};
  survivesFailedWrite = false;
  silenceMs = 5000;
  #timeline = new Timeline();
  #nextId = 0;
  #reported = 0;
  /** The game time of the last view shown. */
  #shownAt = 0;
  /** @type {number | null} Where the player had got to when the connection was lost. */
  #lostAt = null;
  #flowedAt = 0;
  #animation = 0;

  time() {
    return this.#timeline.now();
  }

  /** Whether the clock runs, or a message on its way may be about to start it. */
  isMoving() {
    return this.#timeline.isRunning || this.client.unanswered.some(({ message }) => message.type !== "pause");
  }

  /** @param {unknown} action */
  async act(action) {
    const { client } = this;
    if (this.isPaused || client.isOver || client.isWaiting || !client.isReady) return false;
    const taken = client.ask({ type: "press", id: this.#nextId++, t: this.time(), action });
    this.#holdFrames();
    return taken;
  }

  pause() {
    const { client } = this;
    const isResuming = client.unanswered.at(-1)?.message.type === "resume";
    if (client.isOver || !client.isReady || (this.isPaused && !isResuming)) return;
    client.ask({ type: "pause", t: this.#halt() });
    this.onchange();
  }

  resume() {
    if (this.isPaused && this.client.isReady) this.client.ask({ type: "resume" });
  }

  /** @param {LinkState} state */
  linkChanged(state) {
    if (state !== "lost") {
      this.#halt();
      this.#lostAt = null;
    } else if (this.isMoving() || this.isPaused) {
      const reached = this.#halt();
      this.#lostAt = this.#stampsOf("pause").at(-1) ?? reached;
    }
  }

  /** @param {Message} greeting */
  greeted(greeting) {
    const lostAt = this.#lostAt;
    this.#lostAt = null;
    this.#nextId = Math.max(this.#nextId, greeting.next_id);
    this.isPaused = !this.client.isOver && (lostAt !== null || greeting.clock === "paused");
    // The server knows only the last time that it was told. It catches up before anything is shown.
    if (lostAt !== null) this.client.ask({ type: "pause", t: lostAt });
    else this.#jump(greeting);
  }

  /** @param {Stream} stream */
  stream(stream) {
    this.#timeline.extend(stream);
    this.#play();
  }

  /**
   * @param {Message} reply
   * @param {Message} [asked]
   */
  replied(reply, asked) {
    const wasPaused = this.isPaused;
    try {
      if (reply.type === "state") this.#follow(reply, asked);
    } finally {
      this.#holdFrames();
    }
    this.#play();
    if (wasPaused !== this.isPaused) this.onchange();
  }

  /** Stop the clock, and give the last moment that the player saw. */
  #halt() {
    this.isPaused = true;
    this.#timeline.stop();
    const lastPress = this.#stampsOf("press").at(-1);
    return lastPress === undefined ? this.time() : Math.max(lastPress, this.#shownAt);
  }

  /**
   * @param {string} type
   * @returns {number[]} Of the unanswered messages.
   */
  #stampsOf(type) {
    return this.client.unanswered.flatMap(({ message }) => (message.type === type ? [message.t] : []));
  }

  #holdFrames() {
    this.#timeline.holdAfter = this.#stampsOf("press")[0] ?? Infinity;
  }

  /**
   * @param {Message} reply Its stream, if it has one, comes next.
   * @param {Message} [asked] None for a ruling that was waited for.
   */
  #follow(reply, asked) {
    const timeline = this.#timeline;
    const { isOver, unanswered } = this.client;
    const type = asked?.type;
    if (type === "resume") this.isPaused = unanswered.length > 0;
    if (isOver) this.isPaused = false;
    if (reply.clock === "paused" && !this.isPaused) this.pause();
    this.#reported = Math.max(this.#reported, reply.t);
    for (const frame of timeline.takeUpTo(reply.t)) this.#show(frame);
    const isJump = type === "pause" || type === "resume";
    if (reply.clock === "waiting" || isOver) timeline.standAt(reply.t);
    if (isJump) this.#jump(reply);
    if (type === "press") timeline.forget();
    if (reply.clock === "running" && !this.isPaused && !timeline.isRunning) this.#start();
    if (asked?.type === "tick" && timeline.isRunning) timeline.holdBack(Math.max(asked.t - reply.t, 0));
    if (!isJump && (type !== "tick" || reply.events.length)) this.#show(reply);
  }

  #start() {
    this.#timeline.start();
    this.#flowedAt = performance.now();
  }

  /** @param {Message} state */
  #jump({ t, view }) {
    this.#timeline.standAt(t);
    this.#shownAt = this.#reported = t;
    this.client.listener.show(view, [], 0);
  }

  /** @param {Record<string, any>} frame Or a reply. */
  #show({ t, view, events }) {
    this.#shownAt = t;
    this.client.listener.show(view, events, this.stepMs());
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
      if (!this.client.unanswered.length) this.#tick(timeline.until);
    } else if (performance.now() - this.#flowedAt > STALL_MS) this.pause();
    else if (this.#shownAt > this.#reported || this.time() - this.#reported >= TICK_MS)
      this.#tick(this.time());
  }

  /** @param {number} t */
  #tick(t) {
    this.#reported = t;
    this.client.ask({ type: "tick", t });
  }
}
