/** The clock of a game of turns, which the other clocks build on. */

/** @import {LinkState} from "../types.js" */
/** @import {Client, Message} from "./client.js" */

const STEP_MS = 200;

export class Turns {
  /** Called whenever the run may have been paused, resumed, hurried or ended. */
  onchange = () => {};
  isPaused = false;
  /** Whether the connection stays open when the store fails. */
  survivesFailedWrite = true;
  /** A connection that owes a reply for this long is given up. With 0, it never is. */
  silenceMs = 0;

  /** @param {Client} client */
  constructor(client) {
    this.client = client;
  }

  /**
   * @param {unknown} action
   * @returns {Promise<boolean>}
   */
  async act(action) {
    const { client } = this;
    if (client.unanswered.length || client.isWaiting || !client.isReady) return false;
    return client.ask({ type: "act", seq: client.seq, action });
  }

  /** @returns {number | undefined} The game time, if the game has a clock. */
  time() {
    return undefined;
  }

  /** How long the change from one view to the next may take. */
  stepMs() {
    return STEP_MS;
  }

  /** @param {boolean} _isPaused */
  setPaused(_isPaused) {}

  /** @param {LinkState} _state Any but "open". */
  linkChanged(_state) {}

  /** @param {any} _stream */
  stream(_stream) {}

  /** @param {Message} greeting */
  greeted(greeting) {
    this.client.listener.show(greeting.view, greeting.events, 0);
  }

  /**
   * @param {Message} reply
   * @param {Message} [_asked]
   */
  replied(reply, _asked) {
    const stepMs = reply.type === "state" ? this.stepMs() : 0;
    if (reply.view) this.client.listener.show(reply.view, reply.events ?? [], stepMs);
  }
}
