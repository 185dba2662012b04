/** A live run's socket, which connects again for as long as the run is this tab's. */

/** @import {LinkState} from "../types.js" */

const RETRY_MS = [100, 300, 600, 1000, 2000];

export class Link {
  /** Whether the server has greeted the present socket. */
  isReady = false;
  #failures = 0;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} runId
   * @param {(message: any, isGreeting: boolean) => void} receive
   * @param {(state: LinkState, reason?: string) => void} changed
   */
  constructor(runId, receive, changed) {
    this.address = `${location.origin.replace(/^http/, "ws")}/api/runs/${encodeURIComponent(runId)}/live`;
    this.receive = receive;
    this.changed = changed;
    // A page restored from the back button's cache has lost its socket, and perhaps its run.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** Connect, taking the run over from any other tab. */
  open() {
    this.#release();
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = () => socket === this.#socket && this.retry();
  }

  /** Give this socket up, and try another. */
  retry() {
    this.#release();
    this.changed("lost");
    setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #release() {
    this.#socket?.close();
    this.#socket = null;
    this.isReady = false;
  }

  /** @param {any} message */
  #hear(message) {
    if (["replaced", "idle", "gone"].includes(message.type)) {
      this.#release();
      this.changed(message.type, message.error);
      return;
    }
    const isGreeting = !this.isReady && message.type === "state";
    if (isGreeting) {
      this.isReady = true;
      this.#failures = 0;
      this.changed("open");
    }
    this.receive(message, isGreeting);
  }
}
