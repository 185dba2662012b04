/** Pan and zoom. The world is sized in em, so that it is sharp at every zoom and only slides between ticks. */

/** @import {Box, Point} from "../desktop/geometry.js" */

export const ZOOM_FACTOR = 1.25;
const SIDE_PX = 132;
/** On a screen shorter than this, a room at that size does not fit above a sheet. */
const SHORT_PX = 700;
const [FARTHEST, NEAREST] = [-8, 3];
/** What is followed may stray this share of the way to the clearing's edge. */
const SLACK = 0.45;
/** The share of the clearing that the house fills before the camera must move. */
const FILLED = 0.75;
/** A room reaches this far from its middle, with its walls. */
const ROOM = 1;

export class Camera {
  /** The part of the screen that no window covers. */
  clearing = { x: 0, y: 0, w: 0, h: 0 };
  /** The point of the world that is in its middle. */
  at = { x: 0, y: 0 };
  zoom = innerHeight < SHORT_PX ? -1 : 0;

  /** @param {HTMLElement} world */
  constructor(world) {
    this.world = world;
  }

  get side() {
    return SIDE_PX * ZOOM_FACTOR ** this.zoom;
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const { clearing, at, side } = this;
    return {
      x: clearing.x + clearing.w / 2 + (x - at.x) * side,
      y: clearing.y + clearing.h / 2 + (y - at.y) * side,
    };
  }

  /** @param {Point} point All that is within a room's reach of it counts. */
  sees(point) {
    const [{ x, y }, reach] = [this.toScreen(point), ROOM * this.side];
    return x > -reach && y > -reach && x < innerWidth + reach && y < innerHeight + reach;
  }

  /** @param {Point} point */
  toWorld({ x, y }) {
    const origin = this.toScreen({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.side, y: (y - origin.y) / this.side };
  }

  /**
   * @param {Point} by In pixels.
   * @param {Box} bounds Of the rooms, which cannot be lost off the screen.
   */
  pan(by, { x, y, w, h }) {
    this.at = {
      x: Math.max(x, Math.min(this.at.x - by.x / this.side, x + w)),
      y: Math.max(y, Math.min(this.at.y - by.y / this.side, y + h)),
    };
  }

  /**
   * @param {number} steps
   * @param {Point} about On the screen. It stays put.
   */
  zoomBy(steps, about = this.toScreen(this.at)) {
    const before = this.toWorld(about);
    this.zoom = Math.max(FARTHEST, Math.min(this.zoom + steps, NEAREST));
    const after = this.toWorld(about);
    this.at = { x: this.at.x + before.x - after.x, y: this.at.y + before.y - after.y };
  }

  /**
   * Show all the rooms if they fit, and else keep a point near the middle.
   * @param {Point} point
   * @param {Box} bounds
   */
  follow(point, bounds) {
    /** @type {(at: "x" | "y", size: "w" | "h") => number} */
    const along = (at, size) => {
      const reach = this.clearing[size] / 2 / this.side;
      const margin = FILLED * reach;
      if (bounds[size] <= 2 * margin) return bounds[at] + bounds[size] / 2;
      const wanted =
        Math.abs(point[at] - this.at[at]) > Math.min(SLACK * reach, reach - ROOM) ? point[at] : this.at[at];
      // At the house's edge, it shows more of the house than of the dark.
      return Math.max(bounds[at] + margin, Math.min(wanted, bounds[at] + bounds[size] - margin));
    };
    this.at = { x: along("x", "w"), y: along("y", "h") };
  }

  apply() {
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    this.world.style.fontSize = `${this.side}px`;
    this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  }
}
