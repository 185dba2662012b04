/** The canvas: its size, its animation, and the cell under a pointer. It draws only when something changes. */

import { button, el, fill, followAppearance, icon, prefersCalm } from "/static/kit.js";
import { isOnMap, isSame } from "../view.js";
import { Camera } from "./camera.js";
import { remix } from "./colours.js";
import { drawEdgeMarks, MARK_RADIUS, warrenMarks } from "./edge-marks.js";
import { Gestures } from "./gestures.js";
import { drawIntent } from "./intents.js";
import { drawLabels } from "./labels.js";
import { drawSign, hasSign, poseBetween, progress } from "./motion.js";
import { drawBelief, drawGaze, drawLight, drawRings, drawRoutes, drawTracks } from "./overlays.js";
import { Painter } from "./painter.js";
import { drawAttention, drawHunter, drawSent, drawWarrens } from "./pieces.js";
import { drawTerrain } from "./terrain.js";
import { TroopFigure } from "./troop-figure.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Spot, View} from "../view.js" */

const SIGN_MS = 900;
const FRAME_MS = 16;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} size In CSS pixels.
 */
function sized(canvas, size) {
  const [width, height] = size.map((pixels) => Math.round(pixels * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, size[0], size[1]);
  return context;
}

export class Board {
  canvas = el("canvas", {
    role: "img",
    "aria-label": "The map. Number keys choose a warren, arrow keys any square.",
  });
  #zoom = button("", () => this.#toggleZoom(), { class: "tool zoom", hidden: true });
  element = el("div", { class: "board" }, this.canvas, this.#zoom);
  hasCaptions = false;
  /** @type {{spot: Spot, showsRoute: boolean, isDanger: boolean} | null} */
  #aim = null;
  /** @type {{before: View, view: View, began: number, ms: number} | null} */
  #step = null;
  /** @type {{event: GameEvent, began: number}[]} */
  #signs = [];
  /** @type {Painter | null} */
  #painter = null;
  #troop = new TroopFigure();
  #terrain = el("canvas");
  #terrainAs = "";
  #frame = 0;
  /** When the last frame of an animation was drawn. */
  #drawnAt = 0;

  /** @param {boolean} isPlayed And not only watched. */
  constructor(isPlayed) {
    this.camera = new Camera(isPlayed);
    this.gestures = new Gestures(this.canvas, this.camera, () => this.#redraw());
    new ResizeObserver(() => this.#redraw()).observe(this.element);
    followAppearance(() => {
      remix();
      this.#terrainAs = "";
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
    const lasting = this.#signs.filter(({ event }) => event.type !== "located" || view.troop.watched > 0);
    this.#signs = isMoving ? [...lasting, ...events.filter(hasSign).map((event) => ({ event, began }))] : [];
    if (isMoving) this.#troop.react(events);
    if (!isSame(last?.troop ?? null, view.troop)) this.camera.recentre();
    this.#drawnAt = Math.max(this.#drawnAt, began - FRAME_MS);
    if (!last) this.#draw();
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
    const pixel = [event.clientX - box.left, event.clientY - box.top];
    const mark = warrenMarks(this.#painter, view).find(
      ({ pixel: [x, y] }) => Math.hypot(x - pixel[0], y - pixel[1]) <= 1.7 * MARK_RADIUS,
    );
    const [across, down] = pixel.map((at, axis) => (at - this.camera.origin[axis]) / this.camera.cell - 0.5);
    const { x, y } = mark ? view.warrens[mark.number] : this.camera.onMap(across, down);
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
   * A cell's centre, in pixels from this element's corner.
   * @param {Spot} spot
   */
  pixelOf(spot) {
    const [x, y] = this.#painter?.at(spot) ?? [0, 0];
    return { x: x + this.canvas.offsetLeft, y: y + this.canvas.offsetTop };
  }

  placement() {
    const { x, y } = this.canvas.getBoundingClientRect();
    const { cell, isTurned, origin } = this.camera;
    const axes = isTurned ? [0, cell, cell, 0] : [cell, 0, 0, cell];
    return { element: this.canvas, matrix: new DOMMatrix([...axes, x + origin[0], y + origin[1]]) };
  }

  #toggleZoom() {
    this.camera.toggle();
    this.#draw();
  }

  /**
   * Size the canvas, and lay the land on it.
   * @param {View} view
   * @param {Spot} troop
   */
  #prepare(view, troop) {
    const { camera } = this;
    camera.frame(view.land, this.element.getBoundingClientRect(), troop);
    const { cell, isTurned, isZoomed, map, origin } = camera;
    const terrainAs = [cell, isTurned, devicePixelRatio, view.land.ground].join();
    // It is slow to draw, so a pinch only stretches it.
    if (terrainAs !== this.#terrainAs && !this.gestures.isPinching) {
      this.#terrainAs = terrainAs;
      drawTerrain(new Painter(sized(this.#terrain, map), { cell, isTurned, origin: [0, 0] }), view);
    }
    const label = isZoomed ? "Whole map" : "Follow the troop";
    if (this.#zoom.ariaLabel !== label)
      fill(this.#zoom, icon(isZoomed ? "zoom-out" : "locate-fixed")).ariaLabel = label;
    this.#zoom.hidden = !camera.canZoom;
    this.canvas.classList.toggle("zoomed", isZoomed);
    const painter = new Painter(sized(this.canvas, camera.shown), camera);
    painter.context.drawImage(this.#terrain, origin[0], origin[1], map[0], map[1]);
    this.#painter = painter;
    return painter;
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#step) return;
    const { before, view, began, ms } = this.#step;
    const now = performance.now();
    const share = progress(now, began, ms);
    const pose = poseBetween(before, view, share);
    const painter = this.#prepare(view, pose.troop);
    const hunters = view.phase === "night" || view.phase === "fallen" ? view.hunters : [];
    this.#signs = this.#signs.filter((sign) => progress(now, sign.began, SIGN_MS) < 1);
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
    for (const hunter of hunters) drawIntent(painter, view, hunter, share ** 3);
    for (const [index, hunter] of hunters.entries()) drawHunter(painter, hunter, pose.hunters[index]);
    this.#troop.draw(
      painter,
      view,
      pose.troop,
      ms > 0 && now >= this.#drawnAt ? now - this.#drawnAt : Infinity,
    );
    this.#drawnAt = now;
    drawLabels(painter, view, pose, this.hasCaptions);
    drawEdgeMarks(painter, view);
    for (const { event, began } of this.#signs) drawSign(painter, event, progress(now, began, SIGN_MS));
    if (share < 1 || this.#signs.length || !this.#troop.isAtRest) this.#redraw();
  }
}
