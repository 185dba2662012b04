/** A turn-based live run. An input is resent until it is answered, and the server applies it once. */

import { Link } from "./link.js";

/** @import {Listener} from "./types.js" */

export class Connection {
  #seq = 0;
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
        if (state === "replaced" || state === "gone") this.#settle(false);
        listener.link(state, reason);
      },
    );
  }

  /**
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    if (this.#pending || !this.link.isReady) return Promise.resolve(false);
    return new Promise((settle) => {
      this.#pending = { seq: this.#seq, action, settle };
      this.#send();
    });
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
      this.#settle(false);
      this.listener.refused(message.error);
      return;
    }
    this.#seq = message.seq;
    if (message.type === "refused") {
      this.#settle(false);
      this.listener.refused(message.error);
    } else if (this.#pending?.seq === message.seq) {
      this.#send();
    } else {
      this.#settle(true);
    }
    this.listener.describe(message.run);
    this.listener.show(message.view, message.events ?? [], !isGreeting && message.type === "state");
  }
}
