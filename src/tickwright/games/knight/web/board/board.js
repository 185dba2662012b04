/** The board's canvas, and the loop that draws it for as long as something moves. */

import { el, followAppearance } from "/static/kit.js";
import { SIDE } from "../view.js";
import { prefersCalm } from "./calm.js";
import { Effects } from "./effects.js";
import { drawSpots, drawSquares } from "./ground.js";
import { drawReach, drawWarnings } from "./markers.js";
import { contextOf, Pen, progress, recolour } from "./pen.js";
import { Rider } from "./rider.js";
import { Troops } from "./troops.js";

/** @import {View} from "../view.js" */
/** @import {Guidance} from "./markers.js" */

const CROUCH_MS = 160;
const THROB_MS = 260;
// Past this the picture is no sharper to the eye, and a phone pays for every pixel.
const MOST_PIXEL_RATIO = 2;
// The game's clock may stand for a frame or two and not have stopped.
const STILL_MS = 120;

export class Board {
  #squares = el("canvas");
  #canvas = el("canvas", { class: "pieces" });
  #table = el("div", { class: "table", "aria-hidden": "true" }, this.#squares, this.#canvas);
  element = el(
    "div",
    { class: "board", role: "application", "aria-label": "The board", tabindex: 0 },
    this.#table,
  );
  #pen = new Pen(this.#canvas);
  troops = new Troops();
  rider = new Rider();
  effects = new Effects();
  /** @type {View | null} */
  #view = null;
  #isAwake = false;
  #isStale = false;
  #lastTick = { clock: -1, at: 0 };

  /** Game time. */
  clock = () => 0;
  /** @type {() => Guidance | null} */
  guidance = () => null;
  /** @type {(view: View, clock: number) => void} Called with each frame. */
  onFrame = () => {};

  constructor() {
    new ResizeObserver(() => this.#resize()).observe(this.element);
    followAppearance(() => {
      recolour();
      // Sizing it afresh throws away all that was painted in the old colours.
      this.#pen.cell = 0;
      this.#resize();
    });
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   */
  show(view, isStep) {
    if (view.both_colours !== this.#view?.both_colours)
      drawSquares(contextOf(this.#squares), view.both_colours);
    this.#view = view;
    this.troops.show(view, isStep);
    if (!isStep) {
      this.effects.clear();
      this.rider.place(view.knight.square);
    }
    this.wake();
  }

  /** Something has changed. */
  wake() {
    this.#isStale = true;
    this.#requestFrame();
  }

  #requestFrame() {
    if (this.#isAwake) return;
    this.#isAwake = true;
    requestAnimationFrame(() => {
      this.#isAwake = false;
      this.#frame();
    });
  }

  placement() {
    const { x, y, width } = this.element.getBoundingClientRect();
    return { element: this.element, matrix: new DOMMatrix().translate(x, y).scale(width / SIDE) };
  }

  #resize() {
    const cell = Math.round((this.element.clientWidth * Math.min(devicePixelRatio, MOST_PIXEL_RATIO)) / SIDE);
    if (!cell || cell === this.#pen.cell) return;
    for (const canvas of [this.#squares, this.#canvas]) canvas.width = canvas.height = cell * SIDE;
    this.#pen.resize(cell);
    drawSquares(contextOf(this.#squares), !!this.#view?.both_colours);
    this.#isStale = true;
    this.#frame();
  }

  #frame() {
    const [view, now] = [this.#view, performance.now()];
    if (!view || !this.#pen.cell) return;
    const clock = this.clock();
    if (clock !== this.#lastTick.clock) this.#lastTick = { clock, at: now };
    const isTicking = view.phase === "playing" && !view.turns;
    const isRunning = isTicking && now < this.#lastTick.at + STILL_MS;
    const pulses = isTicking && !prefersCalm();
    const crouch = pulses ? progress(clock, view.beat.next - CROUCH_MS, CROUCH_MS) : 0;
    const throb = pulses ? 1 - progress(clock, view.beat.last, THROB_MS) : 0;
    const isMoving =
      this.effects.isBusy ||
      now < Math.max(this.troops.busyUntil, this.rider.busyUntil) ||
      (isRunning && crouch + throb + view.knight.rally.length > 0);
    // Between beats only the meter moves, and the canvas is left alone.
    if (isMoving || this.#isStale) this.#draw(view, now, { clock, crouch, throb });
    this.#isStale = isMoving;
    this.onFrame(view, clock);
    if (isMoving || isRunning) this.#requestFrame();
  }

  /**
   * @param {View} view
   * @param {number} now
   * @param {{clock: number, crouch: number, throb: number}} beat
   */
  #draw(view, now, { clock, crouch, throb }) {
    const [pen, guidance] = [this.#pen, this.guidance()];
    pen.clear();
    drawSpots(pen, view);
    if (guidance) drawReach(pen, view, guidance);
    this.troops.draw(pen, view, now, crouch);
    this.effects.draw(pen, now);
    // The knight and the warnings are never buried, whatever is exploding.
    this.rider.draw(pen, view.knight, now, !!view.ending && view.ending.cause !== "retired");
    if (guidance) drawWarnings(pen, view, guidance, clock, throb);
    const jolt = this.effects.jolt(now);
    this.#table.style.transform = jolt
      ? `translate(${(100 * jolt.x) / SIDE}%, ${(100 * jolt.y) / SIDE}%)`
      : "";
  }
}
