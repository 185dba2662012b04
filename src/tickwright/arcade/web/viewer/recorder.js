/** Records the player's cursor, and posts it apart from the socket so that no input waits for it. */

import { request } from "../shell/api.js";
import { GONE, LONGEST_GAP_MS, PRESSED, pack, placeOf } from "./cursor-track.js";

/** @import {Screen} from "../types.js" */
/** @import {Sample} from "./cursor-track.js" */

const SAMPLE_MS = 1000 / 30;
const BATCH_MS = 20_000;
const MOST_SAMPLES = 800;
/** Ten minutes' worth waits for a server that is away. */
const MOST_UNSENT = 30;

export class Recorder {
  /** @type {Sample[]} */
  #samples = [];
  /** @type {Set<{seq: number, samples: string}>} */
  #unsent = new Set();
  /** @type {PointerEvent | null} */
  #unsampled = null;
  // Each opening of the run counts from its own place, so that none has to ask where the last left off.
  #seq = Math.floor(Math.random() * 2 ** 30);
  #sampledAt = 0;
  #sampler = 0;
  #sender = 0;
  #isStopped = false;

  /**
   * @param {string} runId
   * @param {Screen} screen
   * @param {HTMLElement} main
   * @param {() => {input: number, t: number} | null} moment Null while there is no play to record.
   */
  constructor(runId, screen, main, moment) {
    this.runId = runId;
    this.screen = screen;
    this.main = main;
    this.moment = moment;
    const early = { capture: true, passive: true };
    main.addEventListener("pointermove", (event) => this.#move(event), early);
    for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"]))
      main.addEventListener(type, (event) => this.#sample(event), early);
    main.addEventListener("pointerleave", (event) => this.#sample(event));
    addEventListener("pagehide", () => this.send());
    document.addEventListener("visibilitychange", () => document.hidden && this.send());
  }

  /** Post all that the server has not acknowledged. A batch that arrives twice is kept once. */
  send() {
    clearTimeout(this.#sender);
    this.#sender = 0;
    if (this.#samples.length) this.#unsent.add({ seq: this.#seq++, samples: pack(this.#samples.splice(0)) });
    for (const batch of this.#unsent) {
      if (this.#unsent.size > MOST_UNSENT) this.#unsent.delete(batch);
      else this.#post(batch);
    }
  }

  /** @param {{seq: number, samples: string}} batch */
  async #post(batch) {
    try {
      await request(`runs/${this.runId}/cursor`, batch, { keepalive: true, priority: "low" });
    } catch (problem) {
      const { status = 503 } = /** @type {{status?: number}} */ (problem);
      if (status === 429 || status >= 500) return this.#sendLater();
      this.#isStopped = true;
    }
    this.#unsent.delete(batch);
  }

  #sendLater() {
    this.#sender ||= setTimeout(() => this.send(), BATCH_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    this.#unsampled = event;
    if (this.#sampler) return;
    this.#sample(event);
    this.#sampler = setInterval(() => {
      if (this.#unsampled) return this.#sample(this.#unsampled);
      clearInterval(this.#sampler);
      this.#sampler = 0;
    }, SAMPLE_MS);
  }

  /** @param {PointerEvent} event */
  #sample(event) {
    this.#unsampled = null;
    const moment = this.moment();
    if (!moment || !event.isPrimary || this.#isStopped) return;
    const now = Math.round(performance.now());
    const { x, y, flags } = placeOf(event, this.screen, this.main);
    const state = ["pointerleave", "pointercancel"].includes(event.type) ? GONE : event.buttons && PRESSED;
    const gap = Math.max(0, Math.min(now - this.#sampledAt, LONGEST_GAP_MS));
    this.#sampledAt = now;
    this.#samples.push({ ...moment, x, y, gap, flags: flags | state });
    if (this.#samples.length >= MOST_SAMPLES) this.send();
    else this.#sendLater();
  }
}
