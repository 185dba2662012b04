/** A turn-based live run. An input is resent until it is answered, and the server applies it once. */

import { Link } from "./link.js";

/** @import {Listener} from "../types.js" */

export class Connection {
  #seq = 0;
  #isWaiting = false;
  /** @type {{seq: number, action: unknown, settle: (taken: boolean) => void} | null} */
  #pending = null;

  /**
   * @param {string} runId
   * @param {Listener} listener
   */
  constructor(runId, listener) {
    this.listener = listener;
    this.link = new Link(
      runId,
      (message, isGreeting) => this.#receive(message, isGreeting),
      (state, reason) => {
        if (state !== "open" && state !== "lost") this.#settle(this.#isWaiting);
        listener.link(state, reason);
      },
    );
  }

  /**
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    if (this.#pending || this.#isWaiting || !this.link.isReady) return Promise.resolve(false);
    return new Promise((settle) => {
      this.#pending = { seq: this.#seq, action, settle };
      this.#send();
    });
  }

  /** Stop waiting for a model, so that the built-in judge answers. */
  cancel() {
    if (this.#isWaiting) this.link.send({ type: "cancel", seq: this.#seq });
  }

  #send() {
    if (this.#pending) this.link.send({ type: "act", seq: this.#pending.seq, action: this.#pending.action });
  }

  /** @param {boolean} taken */
  #settle(taken) {
    this.#pending?.settle(taken);
    this.#pending = null;
  }

  /**
   * @param {any} message
   * @param {boolean} isGreeting
   */
  #receive(message, isGreeting) {
    if (message.type === "error") {
      // During a wait the action is already stored, and its answer will still come.
      if (!this.#isWaiting) this.#settle(false);
      this.listener.refused(message.error);
      return;
    }
    this.#seq = message.seq;
    this.#isWaiting = Boolean(message.waiting);
    if (message.type === "refused") {
      this.#settle(false);
      this.listener.refused(message.error);
    } else if (this.#pending?.seq === message.seq) {
      this.#send();
    } else if (!this.#isWaiting) {
      this.#settle(true);
    }
    if (message.judge) this.listener.judging(message.judge, message.waiting);
    this.listener.describe(message.run);
    this.listener.show(message.view, message.events ?? [], !isGreeting && message.type === "state");
  }
}
