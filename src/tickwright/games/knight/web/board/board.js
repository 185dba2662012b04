/** The board's canvas, and the loop that draws it for as long as something moves. */

import { el, followAppearance, prefersCalm } from "/static/kit.js";
import { SIDE } from "../view.js";
import { Effects } from "./effects.js";
import { KnightSprite } from "./knight-sprite.js";
import { drawReach, drawWarnings } from "./overlays.js";
import { contextOf, Painter, progress, recolour } from "./painter.js";
import { PieceSprites } from "./piece-sprites.js";
import { drawSpots, drawSquares } from "./terrain.js";

/** @import {View} from "../view.js" */
/** @import {Guidance} from "./overlays.js" */

const CROUCH_MS = 160;
const THROB_MS = 260;
// Past this the picture is no sharper to the eye, and a phone pays for every pixel.
const MOST_PIXEL_RATIO = 2;
// The game's clock may stand for a frame or two and not have stopped.
const STILL_MS = 120;
const GROUND_LAG_FRAMES = 4;

export class Board {
  #squares = el("canvas");
  #ground = el("canvas");
  #canvas = el("canvas", { class: "pieces" });
  #table = el("div", { class: "table", "aria-hidden": "true" }, this.#squares, this.#ground, this.#canvas);
  element = el(
    "div",
    { class: "board", role: "application", "aria-label": "The board", tabindex: 0 },
    this.#table,
  );
  #painter = new Painter(this.#canvas);
  #groundPainter = new Painter(this.#ground);
  /** Frames until the spots are drawn afresh, or 0 if they need not be. */
  #groundDueIn = 0;
  pieceSprites = new PieceSprites();
  knightSprite = new KnightSprite();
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
      this.#painter.cell = 0;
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
    // Not in the frame that first draws a step, which has enough to do.
    if (view.spots !== this.#view?.spots)
      this.#groundDueIn = isStep ? this.#groundDueIn || GROUND_LAG_FRAMES : 1;
    this.#view = view;
    this.pieceSprites.show(view, isStep);
    if (!isStep) {
      this.effects.clear();
      this.knightSprite.place(view.knight.square);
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
    if (!cell || cell === this.#painter.cell) return;
    for (const canvas of [this.#squares, this.#ground, this.#canvas])
      canvas.width = canvas.height = cell * SIDE;
    this.#painter.resize(cell);
    this.#groundPainter.resize(cell);
    this.#groundDueIn = 1;
    drawSquares(contextOf(this.#squares), !!this.#view?.both_colours);
    this.#isStale = true;
    this.#frame();
  }

  #frame() {
    const [view, now] = [this.#view, performance.now()];
    if (!view || !this.#painter.cell) return;
    const clock = this.clock();
    if (clock !== this.#lastTick.clock) this.#lastTick = { clock, at: now };
    const isTicking = view.phase === "playing" && !view.turns;
    const isRunning = isTicking && now < this.#lastTick.at + STILL_MS;
    const pulses = isTicking && !prefersCalm();
    const crouch = pulses ? progress(clock, view.beat.next - CROUCH_MS, CROUCH_MS) : 0;
    const throb = pulses ? 1 - progress(clock, view.beat.last, THROB_MS) : 0;
    const { rally, chances, grace_until } = view.knight;
    const isTimed = rally.length + chances.length > 0 || clock <= grace_until;
    const isMoving =
      this.effects.isBusy ||
      now < Math.max(this.pieceSprites.busyUntil, this.knightSprite.busyUntil) ||
      (isRunning && (crouch + throb > 0 || isTimed));
    // Between beats only the meter moves, and the canvas is left alone.
    if (isMoving || this.#isStale) this.#draw(view, now, { clock, crouch, throb });
    if (this.#groundDueIn && !--this.#groundDueIn) {
      this.#groundPainter.clear();
      drawSpots(this.#groundPainter, view);
    }
    this.#isStale = isMoving;
    this.onFrame(view, clock);
    if (isMoving || isRunning || this.#groundDueIn) this.#requestFrame();
  }

  /**
   * @param {View} view
   * @param {number} now
   * @param {{clock: number, crouch: number, throb: number}} beat
   */
  #draw(view, now, { clock, crouch, throb }) {
    const [painter, guidance] = [this.#painter, this.guidance()];
    painter.clear();
    if (guidance) drawReach(painter, view, guidance, clock);
    this.effects.draw(painter, now);
    // No piece or warning is ever buried, whatever is exploding.
    this.pieceSprites.draw(painter, view, now, crouch);
    this.knightSprite.draw(
      painter,
      view.knight,
      now,
      !!view.ending && !["retired", "practised"].includes(view.ending.cause),
    );
    if (guidance) drawWarnings(painter, view, guidance, clock, throb);
    const jolt = this.effects.jolt(now);
    this.#table.style.transform = jolt
      ? `translate(${(100 * jolt.x) / SIDE}%, ${(100 * jolt.y) / SIDE}%)`
      : "";
  }
}
