/** Drawing in map cells, on a board that may lie on its side to fill a tall screen. */

import { GROUND, SHAPES } from "../shapes.js";

/** @import {Spot} from "../view.js" */
/** @typedef {{stroke?: string, fill?: string, alpha?: number, width?: number, dash?: number[]}} Style */

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} cell A cell's side, in CSS pixels.
   * @param {boolean} isTurned Whether the map's x runs down the screen.
   */
  constructor(context, cell, isTurned) {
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
    return [(across + 0.5) * this.cell, (down + 0.5) * this.cell];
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
   * An upright drawing, from a named shape or SVG path data.
   * @param {string} shape
   * @param {Spot} spot
   * @param {number} radius In cells.
   */
  symbol(shape, spot, radius) {
    const path = new Path2D();
    const size = radius * this.cell;
    path.addPath(new Path2D(SHAPES[shape] ?? shape), new DOMMatrix([size, 0, 0, size, ...this.at(spot)]));
    return path;
  }

  /**
   * Text with a dark halo, kept on the board.
   * @param {string} text
   * @param {Spot} spot
   * @param {{colour: string, across?: number, down?: number, scale?: number, alpha?: number}} style
   *   `across` and `down` shift it on the screen, in cells.
   */
  label(text, spot, { colour, across = 0, down = 0, scale = 1, alpha = 1 }) {
    const { context, cell } = this;
    const size = Math.max(9.5, cell * 0.3) * scale;
    context.font = `700 ${size}px "JetBrains Mono", monospace`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    const half = context.measureText(text).width / 2 + 2;
    const [centreX, centreY] = this.at(spot);
    const x = Math.max(half, Math.min(centreX + across * cell, this.width - half));
    const isCut = Math.abs(centreY + down * cell - this.height / 2) > (this.height - size) / 2;
    const y = centreY + (isCut ? -down : down) * cell;
    context.globalAlpha = alpha;
    context.setLineDash([]);
    context.lineWidth = 4;
    context.strokeStyle = GROUND;
    context.strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
    context.globalAlpha = 1;
  }
}
