/** Where the replay viewer stands between one frame and the next. */

/** A timer that fires late is made up for, but a stall is not raced through. */
const MAX_CATCH_UP_MS = 100;

export class Playhead {
  isPlaying = false;
  speed = 1;
  #from = 0;
  #to = 0;
  #length = 0;
  #played = 0;
  #since = 0;

  /** Game time. */
  now() {
    return Math.min(this.#from + Math.floor(this.elapsed()), this.#to);
  }

  /** Real milliseconds until the next frame is due. */
  wait() {
    return Math.max(this.#length - this.elapsed(), 0) / this.speed;
  }

  /**
   * @param {boolean} isPlaying
   * @param {number} speed
   */
  set(isPlaying, speed) {
    this.#played = this.elapsed();
    this.#since = performance.now();
    this.isPlaying = isPlaying;
    this.speed = speed;
  }

  /**
   * @param {number} from This frame's game time.
   * @param {number} to The next one's.
   * @param {number} length How long this frame stays, at normal speed.
   * @param {boolean} isStep Whether it follows the last.
   */
  enter(from, to, length, isStep) {
    const late = isStep && this.isPlaying ? this.elapsed() - this.#length : 0;
    this.#played = Math.max(Math.min(late, MAX_CATCH_UP_MS * this.speed), 0);
    this.#since = performance.now();
    this.#from = from;
    this.#to = to;
    this.#length = length;
  }

  /** How much of this frame has been played, in ms at normal speed. */
  elapsed() {
    return this.#played + (this.isPlaying ? Math.max(0, performance.now() - this.#since) * this.speed : 0);
  }
}
