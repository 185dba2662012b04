/** Sending orders, and letting ticks pass while the troop travels or Stay is held. */

/** @import {GameEvent, Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

const TICK_MS = 220;
const FIRST_REPEAT_MS = 380;
// A held Stay stops at these, so that nobody is killed by a key that they pressed for a quieter moment.
const ALARMS = new Set(["located", "siege", "attack", "defence", "rearguard_fight", "dawn", "fall"]);

export class ActionSender {
  isPaused = false;
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  #queued = null;
  #isHeld = false;
  #isBusy = false;
  #dueAt = 0;
  #timer = 0;

  /**
   * @param {Host} host
   * @param {() => void} onPause Called when travel pauses or resumes.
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
    const isAlarmed = events.some(({ type }) => ALARMS.has(type)) || (reach(view) && !reach(this.#view));
    this.#view = view;
    if (isAlarmed || !isStep || view.phase !== "night") this.#isHeld = false;
    this.isPaused = this.#isTravelling && (this.isPaused || !isStep);
  }

  /**
   * Give an order. One given while another is unanswered goes next.
   * @param {string} action
   */
  order(action) {
    this.#isHeld = false;
    if (action.startsWith("go ") || action === "continue") this.isPaused = false;
    this.#send(action, TICK_MS);
  }

  /** The main button goes down: stay, and keep staying; or pause or resume a journey. */
  press() {
    if (this.#view?.phase !== "night") return;
    if (this.#isTravelling) return this.pause(!this.isPaused);
    this.#isHeld = true;
    this.#send("stay", FIRST_REPEAT_MS);
  }

  release() {
    this.#isHeld = false;
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.release();
    if (!this.#isTravelling || this.isPaused === isPaused) return;
    this.isPaused = isPaused;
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
    else if (this.#isHeld && !this.#isTravelling) this.#send("stay", TICK_MS);
  }
}
