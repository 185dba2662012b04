/** The pointer and the keys, turned into presses. */

import { isPageKey, isTouch } from "/static/kit.js";
import { aimByKeys, aimByPointer, KEYS } from "./preview.js";
import { SIDE } from "./view.js";

/** @import {Board} from "./board/board.js" */
/** @import {ActionSender} from "./action-sender.js" */
/** @import {Point, View} from "./view.js" */

export class Controls {
  /** @type {Point | null} Where the mouse rests. */
  #point = null;
  #isShort = false;
  /** @type {{facts: unknown[], squares: Map<string, number>}} Kept, since each frame asks. */
  #keys = { facts: [], squares: new Map() };
  usesTouch = isTouch();

  /**
   * @param {Board} board
   * @param {ActionSender} sender
   * @param {(piece: import("./view.js").Piece) => void} inspect Called for the piece under the pointer.
   */
  constructor(board, sender, inspect) {
    this.board = board;
    this.sender = sender;
    this.inspect = inspect;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#pressPointer(event));
    element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.#hover(event));
    element.addEventListener("pointerleave", () => this.#hover(null));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("keyup", (event) => this.#holdShift(event));
  }

  /** What the board should mark: it changes with each view, each press and each move of the mouse. */
  guidance() {
    const { view, origin, host } = this.sender;
    if (!view || view.phase === "over" || view.phase === "won") return null;
    const isPlayed = !host.watching;
    return {
      origin,
      aim: isPlayed && this.#point ? this.#aimAt(this.#point) : null,
      keys: isPlayed && !this.usesTouch ? this.#keysFrom(view, origin) : new Map(),
      isOnTime: this.sender.canStrike || this.sender.canBounce,
    };
  }

  /**
   * @param {View} view
   * @param {number} origin
   */
  #keysFrom(view, origin) {
    const facts = [view, origin, this.#isShort];
    if (facts.some((fact, index) => fact !== this.#keys.facts[index])) {
      this.#keys = { facts, squares: aimByKeys(view, origin, this.#isShort) };
    }
    return this.#keys.squares;
  }

  /** @param {Point} point */
  #aimAt(point) {
    const { view, origin } = this.sender;
    return view && aimByPointer(view, origin, point, this.board.pieceSprites.foeAt(point), this.sender.now());
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.board.element.getBoundingClientRect();
    return { x: ((clientX - left) * SIDE) / width, y: ((clientY - top) * SIDE) / width };
  }

  /** @param {PointerEvent | null} event */
  #hover(event) {
    this.#point = event && this.#pointOf(event);
    const pawn = this.#point && this.board.pieceSprites.foeAt(this.#point);
    if (pawn) this.inspect(pawn);
    this.board.wake();
  }

  /** @param {PointerEvent} event */
  #pressPointer(event) {
    this.usesTouch = event.pointerType === "touch";
    const point = this.#pointOf(event);
    const pawn = this.board.pieceSprites.foeAt(point);
    if (pawn) this.inspect(pawn);
    const [to] = (event.button === 0 && this.#aimAt(point)?.route) || [];
    if (to === undefined) this.sender.stand();
    else this.sender.move(to);
  }

  /** @param {KeyboardEvent} event */
  #holdShift({ shiftKey }) {
    if (shiftKey === this.#isShort) return;
    this.#isShort = shiftKey;
    this.board.wake();
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const { sender } = this;
    this.#holdShift(event);
    if (!sender.view || !sender.canPress || !isPageKey(event)) return;
    const isOnButton = event.target instanceof HTMLButtonElement;
    const isStand = event.code === "Space" && !isOnButton;
    if (!isStand && event.code !== "KeyZ" && !KEYS.some(({ code }) => code === event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    // So that Space does not press whichever button was last clicked.
    this.board.element.focus({ preventScroll: true });
    this.usesTouch = false;
    this.#point = null;
    const to = aimByKeys(sender.view, sender.origin, event.shiftKey).get(event.code);
    if (isStand) sender.stand();
    else if (event.code === "KeyZ") sender.wait();
    else if (to !== undefined) sender.move(to);
  }
}
