/** Stops the page's clock and moves it by hand, so that a video is smooth however long a frame takes to draw. */

const REAL = {
  setTimeout: window.setTimeout,
  clearTimeout: window.clearTimeout,
  requestAnimationFrame: window.requestAnimationFrame,
  cancelAnimationFrame: window.cancelAnimationFrame,
};
const realNow = performance.now.bind(performance);

/** Lets every settled promise run on. Unlike a timer, a message is not slowed in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export class SteppedTime {
  #now = realNow();
  /** @type {Map<number, {due: number, run: () => void}>} */
  #timers = new Map();
  /** @type {Map<number, FrameRequestCallback>} */
  #draws = new Map();
  /** @type {Set<Animation>} */
  #held = new Set();

  /** @param {() => Promise<unknown>} prepare Awaited before each timer, to fetch what that may need. */
  constructor(prepare) {
    this.prepare = prepare;
    performance.now = () => this.#now;
    // Each takes its id from a real request, so that it cannot cancel one made before or after.
    Object.assign(window, {
      setTimeout: (/** @type {Function} */ run, wait = 0, /** @type {unknown[]} */ ...given) => {
        const id = REAL.setTimeout.call(window, () => {});
        this.#timers.set(id, { due: this.#now + Math.max(wait, 1), run: () => run(...given) });
        return id;
      },
      clearTimeout: (/** @type {number} */ id) =>
        this.#timers.delete(id) || REAL.clearTimeout.call(window, id),
      requestAnimationFrame: (/** @type {FrameRequestCallback} */ draw) => {
        const id = REAL.requestAnimationFrame.call(window, () => {});
        this.#draws.set(id, draw);
        return id;
      },
      cancelAnimationFrame: (/** @type {number} */ id) =>
        this.#draws.delete(id) || REAL.cancelAnimationFrame.call(window, id),
    });
  }

  /** @param {number} ms Let so much pass, and have the page draw a frame. */
  async step(ms) {
    const until = this.#now + ms;
    // Ahead of the real clock, it would leave the screen with times that have yet to come.
    if (until > realNow()) await new Promise((wake) => REAL.setTimeout.call(window, wake, until - realNow()));
    while (this.#timerDueBy(until)) {
      await this.prepare();
      const [id, timer] = this.#timerDueBy(until) ?? [];
      if (!id || !timer) break;
      this.#timers.delete(id);
      this.#moveTo(timer.due);
      timer.run();
      await nextTask();
    }
    this.#moveTo(until);
    for (const [id, draw] of [...this.#draws]) if (this.#draws.delete(id)) draw(until);
    this.#moveTo(until);
  }

  /** Gives the clock back. Whatever still waits happens now. */
  end() {
    Object.assign(window, REAL);
    Reflect.deleteProperty(performance, "now");
    for (const animation of this.#held) if (animation.playState === "paused") animation.play();
    for (const { run } of this.#timers.values()) queueMicrotask(run);
    for (const draw of this.#draws.values()) queueMicrotask(() => draw(realNow()));
  }

  /** @param {number} time */
  #timerDueBy(time) {
    return [...this.#timers].sort(([, a], [, b]) => a.due - b.due).find(([, { due }]) => due <= time);
  }

  /** @param {number} time */
  #moveTo(time) {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== "running") continue;
      animation.pause();
      this.#held.add(animation);
    }
    for (const animation of this.#held) {
      const reached = Number(animation.currentTime) + (time - this.#now) * animation.playbackRate;
      if (animation.playState !== "paused") this.#held.delete(animation);
      else if (reached < Number(animation.effect?.getComputedTiming().endTime))
        animation.currentTime = reached;
      else animation.finish();
    }
    this.#now = time;
  }
}
