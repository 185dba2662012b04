/** Changes to the page around the board. They take turns, one to a frame, so that no frame pays for all. */

export class Chores {
  /** @type {Map<object, (() => void)[]>} By the part of the page, the longest waiting first. */
  #waiting = new Map();
  #isAwake = false;
  #canRest = false;

  /**
   * @param {object} part
   * @param {() => void} chore
   */
  add(part, chore) {
    this.#waiting.set(part, [...(this.#waiting.get(part) ?? []), chore]);
    if (this.#isAwake) return;
    // The frame that first draws a view has enough to do.
    this.#isAwake = this.#canRest = true;
    requestAnimationFrame(() => this.#takeTurn());
  }

  /** Do them all now. */
  finish() {
    for (const part of this.#waiting.keys()) this.#serve(part);
  }

  #takeTurn() {
    const [part] = this.#waiting.keys();
    this.#isAwake = !!part;
    if (!part) return;
    requestAnimationFrame(() => this.#takeTurn());
    if (this.#canRest) this.#canRest = false;
    else this.#serve(part);
  }

  /** @param {object} part */
  #serve(part) {
    const chores = this.#waiting.get(part) ?? [];
    this.#waiting.delete(part);
    for (const chore of chores) chore();
  }
}
