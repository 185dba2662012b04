/** Mouse, touch and keyboard. A mouse previews by hovering; a finger or a key previews first, then commits. */

import { isPageKey, toast } from "/static/kit.js";
import { ActionBar, ORDERS, previewOrder } from "./action-bar.js";
import { ActionSender } from "./action-sender.js";
import { previewSquare } from "./preview.js";
import { isOnMap, isSame } from "./view.js";

/** @import {Host} from "/static/types.js" */
/** @import {Board} from "./board/board.js" */
/** @import {Spot, View} from "./view.js" */
/** @typedef {{by: "mouse" | "touch" | "key", spot?: Spot, order?: string}} Aim */

const SNAP = { mouse: 0.6, touch: 0.95 };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Controls {
  /** @type {Aim | null} */
  aim = null;
  /** @type {View | null} */
  view = null;

  /**
   * @param {Host} host
   * @param {Board} board
   * @param {() => void} onChange
   */
  constructor(host, board, onChange) {
    this.host = host;
    this.board = board;
    this.onChange = onChange;
    this.sender = new ActionSender(host, onChange);
    this.bar = new ActionBar(
      this.sender,
      () => this.#stay(),
      (order, isTouch) => this.#choose(order, isTouch),
    );
    let isTouch = false;
    board.canvas.onpointerdown = (event) => {
      isTouch = event.pointerType === "touch";
    };
    board.canvas.onpointermove = (event) => {
      const spot = event.pointerType !== "touch" && board.spotUnder(event, SNAP.mouse);
      if (spot && !isSame(spot, this.aim?.spot ?? null)) this.#aimAt({ by: "mouse", spot });
    };
    board.canvas.onpointerleave = () => this.aim?.by === "mouse" && this.#aimAt(null);
    board.canvas.onclick = (event) => {
      const spot = !board.gestures.hasMoved && board.spotUnder(event, isTouch ? SNAP.touch : SNAP.mouse);
      if (spot && isTouch) this.#preview({ by: "touch", spot });
      // The second click of a double click on a boon lands here, and a journey cannot be undone.
      else if (spot && event.detail < 2) this.commit({ by: "mouse", spot });
    };
    // What is said of a square is placed in pixels, so it moves once the board is drawn at its new size.
    new ResizeObserver(() => this.aim && requestAnimationFrame(onChange)).observe(board.element);
    if (host.watching) return;
    addEventListener("keydown", (event) => isPageKey(event) && this.#press(event) && event.preventDefault());
    addEventListener("keyup", (event) => {
      if (event.key !== " ") return;
      this.sender.release();
      if (isPageKey(event) && this.#isInPlay) event.preventDefault();
    });
  }

  get #isInPlay() {
    return !this.host.watching && this.view?.phase === "night" && !this.board.element.closest("[inert]");
  }

  /** @param {Aim | null} aim */
  previewOf(aim) {
    if (!this.view || !aim) return null;
    return aim.spot ? previewSquare(this.view, aim.spot) : previewOrder(this.view, aim.order ?? "");
  }

  /** @param {Aim | null} aim */
  commit(aim) {
    const preview = this.previewOf(aim);
    if (!preview || !this.#isInPlay) return;
    if (preview.action === "tick") this.sender.step();
    else if (preview.action) this.sender.order(preview.action);
    else if (aim?.order) toast(`${preview.title}: ${preview.verdict}`);
    if (preview.action) this.#aimAt(null);
  }

  /** @param {Aim | null} aim */
  #aimAt(aim) {
    this.aim = aim;
    this.onChange();
  }

  /**
   * Show what a choice would do, or make it if it is already shown. A journey waits meanwhile.
   * @param {Aim} aim
   */
  #preview(aim) {
    const isAgain = aim.spot ? isSame(aim.spot, this.aim?.spot ?? null) : aim.order === this.aim?.order;
    if (isAgain) return this.commit(aim);
    this.sender.pause(true);
    this.#aimAt(aim);
  }

  #stay() {
    if (this.aim?.by !== "mouse") this.#aimAt(null);
    this.sender.press();
  }

  /**
   * @param {string} order
   * @param {boolean} isTouch
   */
  #choose(order, isTouch) {
    if (isTouch && order !== "hold" && order !== "tick") this.#preview({ by: "touch", order });
    else this.commit({ by: "key", order });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was ours.
   */
  #press({ key, repeat, target }) {
    if (!this.view || !this.#isInPlay) return false;
    const order = Object.entries(ORDERS).find(([, [letter]]) => letter === key.toUpperCase())?.[0];
    const warren = /^\d$/.test(key) ? this.view.warrens[(Number(key) + 9) % 10] : undefined;
    const isOnControl = target instanceof Element && target.matches("a, button");
    if (key in ARROWS) this.#nudge(this.view, this.board.camera.onMap(...ARROWS[key]));
    else if (repeat) return key === " ";
    else if (key === " ") this.#stay();
    else if (order) this.#choose(order, false);
    else if (warren) this.#preview({ by: "key", spot: { x: warren.x, y: warren.y } });
    else if (key === "Enter" && this.aim && (this.aim.by === "key" || !isOnControl)) this.commit(this.aim);
    else if (key === "Escape") this.#aimAt(null);
    else return false;
    return true;
  }

  /**
   * @param {View} view
   * @param {Spot} step
   */
  #nudge(view, step) {
    const from = this.aim?.spot ?? view.troop;
    const spot = { x: from.x + step.x, y: from.y + step.y };
    if (isOnMap(view.land, spot)) this.#preview({ by: "key", spot });
  }
}
