/** A word on the board and a line under it: the first run's lessons, and the bounce for anyone. */

import { el } from "/static/kit.js";
import { recall, remember } from "./memory.js";
import { redraw } from "./redraw.js";
import { columnOf, isFoe, rowOf, SIDE, tankToBounceOff } from "./view.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {View} from "./view.js" */
/** @typedef {{line: string, word?: string, square?: number}} Lesson */

const CAPTURES_TO_LEARN = 2;
const BOUNCES_TO_LEARN = 3;
const HURT_BEATS = 3;
const LOW_ROW = 6;

/**
 * @param {View} view
 * @returns {Lesson | undefined}
 */
function dozeOf({ knight }) {
  const line = "The knight dozes, and its items with it. Move to wake them.";
  return knight.is_dozing ? { line, word: "Zzz", square: knight.square } : undefined;
}

/**
 * @param {View} view
 * @param {string} press
 * @returns {Lesson | undefined}
 */
function bounceOf(view, press) {
  const tank = tankToBounceOff(view);
  const line = view.turns
    ? `${press} the ringed pawn now, to bounce between the two.`
    : `${press} the ringed pawn as the ring closes, to bounce.`;
  return tank && { line, word: "This one", square: tank.square };
}

export const hasLearntToBounce = () => Number(recall("bounces")) >= BOUNCES_TO_LEARN;

export class Tutorial {
  bubble = el("p", { class: "bubble", "aria-hidden": "true", hidden: true });
  /** @type {Record<string, number>} How often each type of event has come. */
  #seen = {};
  /** @type {{beat: number, square: number, cause: string} | null} */
  #hurt = null;
  #knowsTheBounce = hasLearntToBounce();
  /** How the last strike of a practice went. */
  #verdict = "";
  #isFlying = false;

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {boolean} usesTouch
   * @param {boolean} isNewcomer
   * @returns {string | undefined} The line to show.
   */
  teach(view, events, usesTouch, isNewcomer) {
    for (const { type, square, cause } of events) {
      this.#seen[type] = (this.#seen[type] ?? 0) + 1;
      if (type === "hurt") this.#hurt = { beat: view.beat.number, square, cause };
      if (type === "bounce") this.#noteBounce();
    }
    const bounce =
      view.practice || !this.#knowsTheBounce ? bounceOf(view, usesTouch ? "Tap" : "Click") : undefined;
    const lesson = view.practice
      ? this.#practiceFor(view, events, bounce)
      : (dozeOf(view) ?? bounce ?? (isNewcomer ? this.#lessonFor(view, usesTouch) : undefined));
    const { line, word, square } = (view.phase !== "over" && view.phase !== "won" && lesson) || {};
    this.bubble.hidden = square === undefined;
    if (square !== undefined) {
      redraw(this.bubble, [word], () => [word]);
      this.bubble.style.setProperty("--column", String(columnOf(square)));
      this.bubble.style.setProperty("--row", String(rowOf(square)));
      this.bubble.classList.toggle("under", rowOf(square) === 0);
    }
    return line;
  }

  #noteBounce() {
    remember("bounces", Number(recall("bounces")) + 1);
    this.#knowsTheBounce = hasLearntToBounce();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {Lesson | undefined} bounce
   * @returns {Lesson}
   */
  #practiceFor({ phase, knight, beat, now }, events, bounce) {
    if (phase === "ready")
      return { line: "Two dummies will be set up. Move to begin.", word: "You", square: knight.square };
    for (const { type, origin } of events) {
      const setsOut = type === "leg" && origin === knight.square && !this.#isFlying;
      if (setsOut) this.#verdict = now - beat.last < beat.next - now ? "Too late. " : "Too early. ";
      if (type === "bounce") this.#verdict = "Good! ";
    }
    this.#isFlying = knight.far !== null;
    const verdict = knight.far === null ? this.#verdict : "";
    return {
      ...bounce,
      line: verdict + (bounce?.line ?? (knight.far === null ? "Stay where you are." : "")),
    };
  }

  /**
   * @param {View} view
   * @param {boolean} usesTouch
   * @returns {Lesson | undefined}
   */
  #lessonFor({ phase, knight, pieces, beat, turns, items }, usesTouch) {
    const press = usesTouch ? "Tap" : "Click";
    const { capture = 0, move = 0, strike = 0, hurt = 0 } = this.#seen;
    const foes = pieces.filter(isFoe).sort((first, second) => second.square - first.square);
    if (phase === "ready" || !move) {
      const line = `${press} a dot${usesTouch ? "" : ", or press its key,"} to leap there.`;
      return { line, word: "You", square: knight.square };
    }
    if (this.#hurt && hurt <= 2 && beat.number < this.#hurt.beat + HURT_BEATS) {
      const { square, cause } = this.#hurt;
      const line =
        cause === "skull" ? "Landing on a skull costs a life." : "Each pawn that gets past costs a life.";
      return { line, word: "−1 life", square };
    }
    if (knight.rally.length && strike < 2) {
      const line = `You block it. ${usesTouch ? "Tap it" : "Press Space"}${turns ? "" : " as the ring closes"} to strike.`;
      return { line, word: turns ? "Strike!" : "On the beat!", square: knight.square - SIDE };
    }
    const threat = foes.find(({ square, costs }) => costs && rowOf(square) >= LOW_ROW);
    if (threat && items.length < 3) {
      return {
        line: `Don't let it out! ${press} it, and the knight finds a way.`,
        word: "Stop it!",
        square: threat.square,
      };
    }
    if (knight.chances.length && items.length < 3) {
      return {
        line: "You block it, but can't hit it from here. Leap to a dot.",
        word: "Blocked",
        square: knight.square - SIDE,
      };
    }
    const carrier = foes.find(({ cargo }) => cargo);
    if (carrier && !items.length) {
      return {
        line: `It carries an item. ${press} it until it is yours.`,
        word: "Take it!",
        square: carrier.square,
      };
    }
    if (capture >= CAPTURES_TO_LEARN) return undefined;
    const prey = foes.find(({ verdict }) => verdict === "capture");
    if (prey) return { line: "Land on a pawn to capture it.", word: "Capture!", square: prey.square };
    return {
      line: turns ? "Get a leap away from a pawn." : "Get a leap away from a pawn. Move as fast as you like.",
    };
  }
}
