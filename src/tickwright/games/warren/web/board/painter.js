/** Drawing in map cells, on a board that may lie on its side to fill a tall screen. */

import { inks } from "./colours.js";

/** @import {Spot} from "../view.js" */
/** @typedef {{stroke?: string, fill?: string, alpha?: number, width?: number, dash?: number[]}} Style */

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{cell: number, isTurned: boolean, origin: number[]}} camera
   */
  constructor(context, { cell, isTurned, origin }) {
    this.origin = origin;
    this.context = context;
    this.cell = cell;
    this.isTurned = isTurned;
    const scale = context.getTransform().a;
    this.width = context.canvas.width / scale;
    this.height = context.canvas.height / scale;
    context.lineJoin = context.lineCap = "round";
  }

  /**
   * A cell's centre on the screen.
   * @param {Spot} spot
   * @returns {[number, number]}
   */
  at({ x, y }) {
    const [across, down] = this.isTurned ? [y, x] : [x, y];
    return [this.origin[0] + (across + 0.5) * this.cell, this.origin[1] + (down + 0.5) * this.cell];
  }

  /** @param {Spot} spot */
  shows(spot) {
    const [x, y] = this.at(spot);
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /**
   * @param {Path2D} path
   * @param {Style} style
   */
  paint(path, { stroke, fill, alpha = 1, width = 1, dash = [] }) {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill(path, "evenodd");
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke(path);
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {Spot[]} spots
   * @param {Path2D} path
   */
  through(spots, path = new Path2D()) {
    spots.forEach((spot, index) => {
      path[index ? "lineTo" : "moveTo"](...this.at(spot));
    });
    return path;
  }

  /**
   * @param {Spot} spot
   * @param {number} radius In cells.
   */
  circle(spot, radius) {
    const path = new Path2D();
    path.arc(...this.at(spot), radius * this.cell, 0, 2 * Math.PI);
    return path;
  }

  /**
   * Everything within a Manhattan distance.
   * @param {Spot} spot
   * @param {number} radius
   */
  diamond({ x, y }, radius) {
    const path = this.through([
      { x: x - radius, y },
      { x, y: y - radius },
      { x: x + radius, y },
      { x, y: y + radius },
    ]);
    path.closePath();
    return path;
  }

  /**
   * An upright drawing, from SVG path data.
   * @param {string} shape
   * @param {Spot} spot
   * @param {number} radius In cells.
   */
  symbol(shape, spot, radius) {
    return this.symbolAt(shape, this.at(spot), radius * this.cell);
  }

  /**
   * @param {string} shape
   * @param {[number, number]} pixel
   * @param {number} size In pixels.
   */
  symbolAt(shape, pixel, size) {
    const path = new Path2D();
    path.addPath(new Path2D(shape), new DOMMatrix([size, 0, 0, size, ...pixel]));
    return path;
  }

  /**
   * @param {string} text
   * @param {number} scale
   */
  measure(text, scale) {
    const size = Math.max(10.5, Math.min(this.cell * 0.39, 13)) * scale * inks.textScale;
    this.context.font = `700 ${size}px "JetBrains Mono", monospace`;
    return { halfWidth: this.context.measureText(text).width / 2 + 1, halfHeight: size / 2 };
  }

  /**
   * Centred text with a halo, kept on the board.
   * @param {string} text
   * @param {[number, number]} pixel
   * @param {{colour: string, scale?: number, alpha?: number}} style
   */
  write(text, pixel, { colour, scale = 1, alpha = 1 }) {
    const { context } = this;
    const { halfWidth, halfHeight } = this.measure(text, scale);
    const x = Math.max(halfWidth, Math.min(pixel[0], this.width - halfWidth));
    const y = Math.max(halfHeight, pixel[1]) + halfHeight * 0.12;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.globalAlpha = alpha;
    context.setLineDash([]);
    context.lineWidth = 3;
    context.strokeStyle = inks.page;
    context.strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
    context.globalAlpha = 1;
  }
}
