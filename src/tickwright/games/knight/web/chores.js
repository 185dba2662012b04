/** Changes to the page around the board. They take turns, one to a frame, so that no frame pays for all. */

/** When frames are slow, turns are given up before the page is seen to lag behind the board. */
const LONGEST_WAIT_MS = 100;

export class Chores {
  /** @type {Map<object, {since: number, chores: (() => void)[]}>} By the part of the page, oldest first. */
  #waiting = new Map();
  #isAwake = false;

  /**
   * @param {object} part
   * @param {() => void} chore
   */
  add(part, chore) {
    const queue = this.#waiting.get(part) ?? { since: performance.now(), chores: [] };
    queue.chores.push(chore);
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
    for (const [index, [part, { since, chores }]] of [...this.#waiting].entries()) {
      if (index >= turns && since > overdue) return;
      this.#waiting.delete(part);
      for (const chore of chores) chore();
    }
  }
}
