/** Changes to the page around the board. They take turns, one to a frame, so that no frame pays for all. */

/** When frames are slow, turns are given up before the page is seen to lag behind the board. */
const LONGEST_WAIT_MS = 100;

export class FrameQueue {
  /** @type {Map<object, {since: number, updates: (() => void)[]}>} By the part of the page, oldest first. */
  #waiting = new Map();
  #isAwake = false;

  /**
   * @param {object} part
   * @param {() => void} update
   */
  add(part, update) {
    const queue = this.#waiting.get(part) ?? { since: performance.now(), updates: [] };
    queue.updates.push(update);
    this.#waiting.set(part, queue);
    if (this.#isAwake) return;
    this.#isAwake = true;
    // The frame that first draws a view has enough to do.
    requestAnimationFrame(() => this.#frame(0));
  }

  /** Do them all now. */
  finish() {
    this.#serve(this.#waiting.size);
  }

  /** @param {number} turns */
  #frame(turns) {
    this.#isAwake = this.#waiting.size > 0;
    if (this.#isAwake) requestAnimationFrame(() => this.#frame(1));
    this.#serve(turns);
  }

  /** @param {number} turns Parts that are overdue are served even past this many. */
  #serve(turns) {
    const overdue = performance.now() - LONGEST_WAIT_MS;
    for (const [index, [part, { since, updates }]] of [...this.#waiting].entries()) {
      if (index >= turns && since > overdue) return;
      this.#waiting.delete(part);
      for (const update of updates) update();
    }
  }
}
