/** A live run's socket. An input is resent until it is answered, and the server applies it once. */

/** @import {GameEvent, RunInfo} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(view: unknown, events: GameEvent[], run: RunInfo, isStep: boolean) => void} update
 * @property {(reason: string) => void} refused
 * @property {(link: "open" | "lost" | "replaced" | "gone", reason?: string) => void} link
 */

const RETRY_MS = [100, 300, 600, 1000, 2000];

export class Connection {
  #seq = 0;
  #failures = 0;
  #isReady = false;
  #isFinished = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{seq: number, action: unknown, settle: (taken: boolean) => void} | null} */
  #pending = null;

  /**
   * @param {string} runId
   * @param {Listener} listener
   */
  constructor(runId, listener) {
    this.runId = runId;
    this.listener = listener;
    // A page restored from the back button's cache has lost its socket, and perhaps its run.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** Connect, taking the run over from any other tab. */
  open() {
    const address = `${location.origin.replace(/^http/, "ws")}/api/runs/${encodeURIComponent(this.runId)}/live`;
    this.#isFinished = false;
    this.#isReady = false;
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data));
    socket.onclose = () => {
      if (socket !== this.#socket || this.#isFinished) return;
      this.#isReady = false;
      this.listener.link("lost");
      setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    };
  }

  /**
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  act(action) {
    if (this.#pending || !this.#isReady) return Promise.resolve(false);
    return new Promise((settle) => {
      this.#pending = { seq: this.#seq, action, settle };
      this.#send();
    });
  }

  #send() {
    if (!this.#pending || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: "act", seq: this.#pending.seq, action: this.#pending.action }));
  }

  /** @param {boolean} taken */
  #settle(taken) {
    this.#pending?.settle(taken);
    this.#pending = null;
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "replaced" || message.type === "gone") {
      this.#isFinished = true;
      this.#isReady = false;
      this.#settle(false);
      this.listener.link(message.type, message.error);
    } else if (message.type === "error") {
      this.#settle(false);
      this.listener.refused(message.error);
    } else {
      this.#catchUp(message);
    }
  }

  /** @param {any} message A state, or a refusal that comes with one. */
  #catchUp(message) {
    const isStep = this.#isReady && message.type === "state";
    if (!this.#isReady) this.listener.link("open");
    this.#isReady = true;
    this.#failures = 0;
    this.#seq = message.seq;
    if (message.type === "refused") {
      this.#settle(false);
      this.listener.refused(message.error);
    } else if (this.#pending?.seq === message.seq) {
      this.#send();
    } else {
      this.#settle(true);
    }
    this.listener.update(message.view, message.events ?? [], message.run, isStep);
  }
}
