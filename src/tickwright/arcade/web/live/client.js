/** The page's end of a live run, for every clock. An input is sent again until it is answered. */

import { Deltas } from "./deltas.js";

/** @import {LinkState, Listener} from "../types.js" */
/** @import {Turns} from "./turns.js" */
/** @typedef {{send: (message: object) => void, close: () => void}} Connection */
/** @typedef {(receive: (message: any) => void, lost: () => void) => Connection} Transport Takes the run over. */
/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {{message: Message, settle: (taken: boolean) => void}} Request The host answers each, in order. */

const RETRY_MS = [100, 300, 600, 1000, 2000];

export class Client {
  /** Whether the present connection has been greeted. */
  isReady = false;
  isOver = false;
  /** Whether a model has yet to rule. */
  isWaiting = false;
  /** How many inputs are stored. */
  seq = 0;
  /** @type {Request[]} */
  unanswered = [];
  /** @type {Request[]} Stored, and waiting for the ruling. */
  #beforeTheJudge = [];
  /** @type {Connection | null} */
  #connection = null;
  #deltas = new Deltas();
  #failures = 0;
  #watchdog = 0;

  /**
   * @param {Transport} transport
   * @param {Listener} listener
   * @param {(client: Client) => Turns} makeClock
   */
  constructor(transport, listener, makeClock) {
    this.transport = transport;
    this.listener = listener;
    this.clock = makeClock(this);
  }

  /** Connect, taking the run over from any other tab. */
  open() {
    this.#close();
    this.#connection = this.transport(
      (message) => this.#receive(message),
      () => this.#retry(),
    );
  }

  /**
   * @param {Message} message
   * @returns {Promise<boolean>} Whether it was taken, once its reply and any ruling have been shown.
   */
  ask(message) {
    return new Promise((settle) => {
      this.unanswered.push({ message, settle });
      if (this.isReady) this.#connection?.send(message);
      if (this.unanswered.length === 1) this.#watch();
    });
  }

  /** Stop waiting for a model, so that the built-in judge answers. */
  cancel() {
    if (this.isWaiting && this.isReady) this.#connection?.send({ type: "cancel", seq: this.seq });
  }

  #close() {
    this.#connection?.close();
    this.#connection = null;
    this.isReady = false;
    this.#watch();
  }

  #retry() {
    this.#close();
    this.#changed("lost");
    setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.unanswered.length && this.isReady && this.clock.silenceMs) {
      this.#watchdog = setTimeout(() => this.#retry(), this.clock.silenceMs);
    }
  }

  /**
   * @param {LinkState} state
   * @param {string} [reason]
   */
  #changed(state, reason) {
    this.clock.linkChanged(state);
    this.listener.link(state, reason);
    this.clock.onchange();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "replaced" || message.type === "idle" || message.type === "gone") {
      this.#close();
      this.#changed(message.type, message.error);
      for (const { settle } of this.unanswered.splice(0)) settle(false);
      for (const { settle } of this.#beforeTheJudge.splice(0)) settle(true);
    } else if (message.retry && !(this.isReady && this.clock.survivesFailedWrite)) {
      // The connection closes next, and the input goes again on a new one.
      this.listener.refused(message.error);
    } else {
      for (const carrier of message.frames ?? [message]) this.#deltas.unpack(carrier);
      if (!this.isReady) this.#greeted(message);
      else if (message.type === "stream") this.clock.stream(message);
      else this.#replied(message, message.answered ? undefined : this.unanswered.shift());
    }
  }

  /** @param {Message} greeting */
  #greeted(greeting) {
    this.isReady = true;
    this.#failures = 0;
    this.unanswered = this.unanswered.filter(({ message }) => "action" in message);
    for (const { message } of this.unanswered) this.#connection?.send(message);
    this.listener.link("open");
    this.#note(greeting);
    this.clock.greeted(greeting);
    this.clock.onchange();
  }

  /**
   * @param {Message} reply
   * @param {Request} [request] A ruling that was waited for replies to none.
   */
  #replied(reply, request) {
    if (reply.type === "state" && reply.waiting && request) this.#beforeTheJudge.push(request);
    else request?.settle(reply.type === "state");
    // An illegal press is part of play, and the game shows it in its own way.
    if (reply.error && reply.cause !== "action") this.listener.refused(reply.error);
    this.#note(reply);
    this.clock.replied(reply, request?.message);
    if (this.isOver) this.clock.onchange();
  }

  /** @param {Message} message */
  #note(message) {
    this.#watch();
    if (!message.run) return;
    this.seq = message.seq ?? this.seq;
    this.isOver = message.run.over;
    this.isWaiting = Boolean(message.waiting);
    if (!this.isWaiting) for (const { settle } of this.#beforeTheJudge.splice(0)) settle(true);
    if (message.judge) this.listener.judging(message.judge, message.waiting);
    this.listener.describe(message.run);
  }
}
