/** Which part of the map is shown, and how large. Where squares would be too small to tap, it follows the troop. */

import { isTouch, memoryOf } from "/static/kit.js";

/** @import {Land, Spot} from "../view.js" */

const { recall, remember } = memoryOf("warren");
const SMALLEST_CELL = 8;
const LARGEST_CELL = 40;
const THUMB_CELL = 32;
const CLOSEST_CELL = 64;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Camera {
  /** A cell's side, in CSS pixels. */
  cell = SMALLEST_CELL;
  /** Whether the map's x runs down the screen. */
  isTurned = false;
  /** The pixels across and down of the whole map, and of the part that is shown. */
  map = [0, 0];
  shown = [0, 0];
  /** Where the map's corner lies, from the corner of what is shown. */
  origin = [0, 0];
  canZoom = false;
  #whole = SMALLEST_CELL;
  #wanted;
  /** How far the player has dragged the view from the troop, in cells across and down. */
  #panned = [0, 0];

  /** @param {boolean} follows A replay starts on the whole map, since its cursor may be anywhere. */
  constructor(follows) {
    this.#wanted = follows ? Number(recall("cell") ?? THUMB_CELL) || 0 : 0;
  }

  get isZoomed() {
    return this.cell > this.#whole;
  }

  /**
   * @param {Land} land
   * @param {DOMRect} room
   * @param {Spot} troop
   */
  frame({ width, height }, room, troop) {
    const upright = Math.min(room.width / width, room.height / height);
    const turned = Math.min(room.width / height, room.height / width);
    this.isTurned = turned > upright * 1.05;
    this.#whole = clamp(Math.floor(this.isTurned ? turned : upright), SMALLEST_CELL, LARGEST_CELL);
    this.canZoom = isTouch() && this.#whole < THUMB_CELL;
    this.cell = this.canZoom ? clamp(this.#wanted, this.#whole, CLOSEST_CELL) : this.#whole;
    this.map = (this.isTurned ? [height, width] : [width, height]).map((cells) => cells * this.cell);
    const space = [room.width, room.height];
    this.shown = this.map.map((size, axis) => Math.floor(this.isZoomed ? Math.min(size, space[axis]) : size));
    this.origin = (this.isTurned ? [troop.y, troop.x] : [troop.x, troop.y]).map((place, axis) => {
      const centred = this.shown[axis] / 2 - (place + 0.5) * this.cell;
      const kept = clamp(centred + this.#panned[axis] * this.cell, this.shown[axis] - this.map[axis], 0);
      // A drag past the map's edge is dropped, so that the next one answers at once.
      if (this.#panned[axis]) this.#panned[axis] = (kept - centred) / this.cell;
      return kept;
    });
  }

  /** @param {number[]} pixels Across and down. */
  pan(pixels) {
    this.#panned = this.#panned.map((cells, axis) => cells + pixels[axis] / this.cell);
  }

  recentre() {
    this.#panned = [0, 0];
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#want(clamp(Math.max(this.#wanted, this.#whole) * factor, this.#whole, CLOSEST_CELL));
  }

  /** Between the whole map and the troop. */
  toggle() {
    this.#want(this.isZoomed ? 0 : THUMB_CELL);
    this.recentre();
  }

  /**
   * A place or direction on the screen, in the map's own axes.
   * @param {number} across
   * @param {number} down
   */
  onMap(across, down) {
    return this.isTurned ? { x: down, y: across } : { x: across, y: down };
  }

  /** @param {number} cell */
  #want(cell) {
    this.#wanted = cell;
    remember("cell", cell);
  }
}
