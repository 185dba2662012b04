/** Sending orders, and letting ticks pass while the troop travels, waits for a change, or Stay is held. */

/** @import {GameEvent, Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

const TICK_MS = 220;
export const QUIET_TICK_MS = 130;
const FIRST_REPEAT_MS = 380;
const REACTION_MS = 250;
// Staying stops at these, so that nobody is killed by a key that they pressed for a quieter moment.
const ALARMS = new Set([
  "located",
  "siege",
  "attack",
  "defence",
  "rearguard_fight",
  "decoy_caught",
  "wading",
]);

export class ActionSender {
  isPaused = false;
  /** Whether quiet ticks are passing by themselves. */
  isWaiting = false;
  /** The hunters find and lose a loud troop again and again, which is news only once in each place. */
  #wasLocatedHere = false;
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  #queued = null;
  #isHeld = false;
  #isBusy = false;
  #dueAt = 0;
  #alarmedAt = -Infinity;
  #timer = 0;

  /**
   * @param {Host} host
   * @param {() => void} onPause Called when travel or waiting stops or starts.
   */
  constructor(host, onPause) {
    this.host = host;
    this.onPause = onPause;
    addEventListener("blur", () => this.release());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(true));
  }

  get #isTravelling() {
    return this.#view?.phase === "night" && this.#view.troop.stance === "moving";
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} isStep False after a reload or a reconnect, when travel waits for the player.
   */
  follow(view, events, isStep) {
    const reach = (/** @type {View | null} */ seen) => seen?.hunters.some(({ attack }) => attack);
    const isNews = events.some(
      ({ type }) => ALARMS.has(type) && !(type === "located" && this.#wasLocatedHere),
    );
    const [was, next] = [this.#view?.next, view.next];
    const isWorse = (reach(view) && !reach(this.#view)) || (was?.is_quiet && !next?.is_quiet) || next?.fight;
    this.#view = view;
    this.#wasLocatedHere = !!next && !this.#isTravelling && (this.#wasLocatedHere || view.troop.watched > 0);
    if (this.isWaiting && (isNews || isWorse)) this.#alarmedAt = performance.now();
    if (isNews || isWorse || !isStep || !next) this.#isHeld = this.isWaiting = false;
    this.isPaused = this.#isTravelling && (this.isPaused || !isStep);
  }

  /**
   * Give an order. One given while another is unanswered goes next.
   * @param {string} action
   */
  order(action) {
    this.#isHeld = this.isWaiting = false;
    if (action.startsWith("go ") || action === "continue") this.isPaused = false;
    this.#send(action, TICK_MS);
  }

  /** Exactly one tick, wherever the troop is. */
  step() {
    this.pause(true);
    this.#send(this.#isTravelling ? "continue" : "stay", TICK_MS);
  }

  /** The main button goes down: pause or resume a journey, wait or stop waiting, or stay while it is held. */
  press() {
    if (this.#view?.phase !== "night") return;
    if (this.#isTravelling) return this.pause(!this.isPaused);
    // A press meant to stop the waiting may land just after it has stopped by itself.
    const sinceAlarm = performance.now() - this.#alarmedAt;
    if (sinceAlarm >= 0 && sinceAlarm < REACTION_MS) return;
    if (this.isWaiting) return this.pause(true);
    this.isWaiting = !!this.#view.next?.is_quiet;
    this.#isHeld = !this.isWaiting;
    this.#send("stay", this.isWaiting ? QUIET_TICK_MS : FIRST_REPEAT_MS);
  }

  release() {
    this.#isHeld = false;
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.release();
    if (!this.isWaiting && (!this.#isTravelling || this.isPaused === isPaused)) return;
    this.isWaiting = false;
    this.isPaused = isPaused && this.#isTravelling;
    this.onPause();
    this.#schedule();
  }

  /**
   * @param {string} action
   * @param {number} restMs How long until a tick may pass by itself.
   */
  async #send(action, restMs) {
    if (this.#isBusy) {
      this.#queued = action;
      return;
    }
    clearTimeout(this.#timer);
    this.#isBusy = true;
    this.#dueAt = performance.now() + restMs;
    const phase = this.#view?.phase;
    const isTaken = await this.host.act(action);
    this.#isBusy = false;
    const queued = this.#queued;
    this.#queued = null;
    if (!isTaken) this.pause(true);
    else if (queued && phase === "night" && this.#view?.phase === "night") this.#send(queued, TICK_MS);
    else this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    const restMs = Math.min(this.#dueAt - performance.now(), FIRST_REPEAT_MS);
    this.#timer = setTimeout(() => this.#passTick(), restMs);
  }

  #passTick() {
    if (this.#isBusy) return;
    if (document.hidden || document.querySelector("dialog[open]")) this.pause(true);
    else if (this.#isTravelling && !this.isPaused) this.#send("continue", TICK_MS);
    else if (this.isWaiting) this.#send("stay", QUIET_TICK_MS);
    else if (this.#isHeld && !this.#isTravelling) this.#send("stay", TICK_MS);
  }
}
