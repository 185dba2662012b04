/** The canvas: its size, its animation, and the cell under a pointer. It draws only when something changes. */

import { el, followAppearance, prefersCalm } from "/static/kit.js";
import { isOnMap, isSame } from "../view.js";
import { remix } from "./colours.js";
import { drawLabels } from "./labels.js";
import { drawSign, hasSign, poseBetween, progress } from "./motion.js";
import { drawBelief, drawGaze, drawLight, drawRings, drawRoutes, drawTracks } from "./overlays.js";
import { Painter } from "./painter.js";
import { drawAttention, drawHunter, drawSent, drawTroop, drawWarrens } from "./pieces.js";
import { drawTerrain } from "./terrain.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Spot, View} from "../view.js" */

const SMALLEST_CELL = 8;
const LARGEST_CELL = 40;
const SIGN_MS = 900;

export class Board {
  canvas = el("canvas", {
    role: "img",
    "aria-label": "The map. Number keys choose a warren, arrow keys any square.",
  });
  element = el("div", { class: "board" }, this.canvas);
  hasCaptions = false;
  /** @type {{spot: Spot, showsRoute: boolean, isDanger: boolean} | null} */
  #aim = null;
  /** @type {{before: View, view: View, began: number, ms: number} | null} */
  #step = null;
  /** @type {{event: GameEvent, began: number}[]} */
  #signs = [];
  /** @type {Painter | null} */
  #painter = null;
  #terrain = el("canvas");
  #drawnAs = "";
  #frame = 0;

  constructor() {
    new ResizeObserver(() => this.#redraw()).observe(this.element);
    followAppearance(() => {
      remix();
      this.#drawnAs = "";
      this.#redraw();
    });
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {number} stepMs
   */
  show(view, events, stepMs) {
    const last = this.#step?.view;
    const began = performance.now();
    const isMoving = last?.night === view.night && stepMs > 0 && !prefersCalm();
    this.#step = { before: isMoving ? last : view, view, began, ms: isMoving ? stepMs : 0 };
    this.#signs = isMoving
      ? [...this.#signs, ...events.filter(hasSign).map((event) => ({ event, began }))]
      : [];
    this.#fit(view);
    this.#redraw();
  }

  /** @param {{spot: Spot, showsRoute: boolean, isDanger: boolean} | null} aim */
  aimAt(aim) {
    if (JSON.stringify(aim) === JSON.stringify(this.#aim)) return;
    this.#aim = aim;
    this.#redraw();
  }

  /**
   * The cell under a pointer. Within `snap` cells of a warren or a hunter in reach, it is that one.
   * @param {MouseEvent} event
   * @param {number} snap
   * @returns {Spot | null}
   */
  spotUnder(event, snap) {
    if (!this.#painter || !this.#step) return null;
    const { view } = this.#step;
    const box = this.canvas.getBoundingClientRect();
    const across = (event.clientX - box.left) / this.#painter.cell - 0.5;
    const down = (event.clientY - box.top) / this.#painter.cell - 0.5;
    const { x, y } = this.onMap(across, down);
    /** @type {(spot: Spot) => number} */
    const gap = (spot) => Math.hypot(spot.x - x, spot.y - y);
    const [nearest] = [...view.warrens, ...view.hunters.filter(({ attack }) => attack)].sort(
      (a, b) => gap(a) - gap(b),
    );
    const spot =
      gap(nearest) <= snap ? { x: nearest.x, y: nearest.y } : { x: Math.round(x), y: Math.round(y) };
    return isOnMap(view.land, spot) ? spot : null;
  }

  /**
   * A place or direction on the screen, in the map's own axes.
   * @param {number} across
   * @param {number} down
   */
  onMap(across, down) {
    return this.#painter?.isTurned ? { x: down, y: across } : { x: across, y: down };
  }

  /**
   * A cell's centre, in pixels from this element's corner.
   * @param {Spot} spot
   */
  pixelOf(spot) {
    const [x, y] = this.#painter?.at(spot) ?? [0, 0];
    return { x: x + this.canvas.offsetLeft, y: y + this.canvas.offsetTop };
  }

  placement() {
    const { x, y } = this.canvas.getBoundingClientRect();
    const cell = this.#painter?.cell ?? 0;
    const axes = this.#painter?.isTurned ? [0, cell, cell, 0] : [cell, 0, 0, cell];
    return { element: this.canvas, matrix: new DOMMatrix([...axes, x, y]) };
  }

  /** @param {View} view */
  #fit(view) {
    const { width, height, ground } = view.land;
    const room = this.element.getBoundingClientRect();
    const upright = Math.min(room.width / width, room.height / height);
    const turned = Math.min(room.width / height, room.height / width);
    const isTurned = turned > upright * 1.05;
    const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(isTurned ? turned : upright)));
    const drawnAs = [cell, isTurned, devicePixelRatio, ground].join();
    if (drawnAs === this.#drawnAs) return;
    this.#drawnAs = drawnAs;
    const [across, down] = isTurned ? [height, width] : [width, height];
    const [painter, terrainPen] = [this.canvas, this.#terrain].map((canvas) => {
      canvas.width = Math.round(across * cell * devicePixelRatio);
      canvas.height = Math.round(down * cell * devicePixelRatio);
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.scale(devicePixelRatio, devicePixelRatio);
      return new Painter(context, cell, isTurned);
    });
    this.canvas.style.width = `${across * cell}px`;
    this.canvas.style.height = `${down * cell}px`;
    this.#painter = painter;
    drawTerrain(terrainPen, view);
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#step) return;
      const { before, view, began, ms } = this.#step;
      const now = performance.now();
      const share = progress(now, began, ms);
      this.#fit(view);
      this.#signs = this.#signs.filter((sign) => progress(now, sign.began, SIGN_MS) < 1);
      if (this.#painter) this.#draw(this.#painter, view, poseBetween(before, view, share), now);
      if (share < 1 || this.#signs.length) this.#redraw();
    });
  }

  /**
   * @param {Painter} painter
   * @param {View} view
   * @param {ReturnType<typeof poseBetween>} pose
   * @param {number} now
   */
  #draw(painter, view, pose, now) {
    const hunters = view.phase === "night" || view.phase === "fallen" ? view.hunters : [];
    painter.context.clearRect(0, 0, painter.width, painter.height);
    painter.context.drawImage(this.#terrain, 0, 0, painter.width, painter.height);
    drawLight(painter, pose.hour);
    drawBelief(painter, view);
    for (const hunter of hunters) drawGaze(painter, view, hunter, isSame(hunter, this.#aim?.spot ?? null));
    if (view.phase === "night") drawRings(painter, view, pose.troop);
    drawTracks(painter, view);
    drawRoutes(painter, view, pose.troop, this.#aim);
    for (const [index, hunter] of hunters.entries())
      drawAttention(painter, hunter, pose.hunters[index], pose.troop);
    drawWarrens(painter, view);
    drawSent(painter, view, pose.decoy);
    for (const [index, hunter] of hunters.entries()) drawHunter(painter, hunter, pose.hunters[index]);
    drawTroop(painter, view, pose.troop);
    drawLabels(painter, view, pose, this.hasCaptions);
    for (const { event, began } of this.#signs) drawSign(painter, event, progress(now, began, SIGN_MS));
  }
}
