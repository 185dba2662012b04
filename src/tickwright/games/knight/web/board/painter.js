/** Drawing in units of one square. Whatever is costly is painted once, and then stamped. */

import { blend, isLight, palette } from "/static/kit.js";
import { imageOf } from "../art.js";
import { SpriteCache } from "./sprite-cache.js";

/** @import {Point} from "../view.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/**
 * @typedef {object} Pose
 * @property {number} [size]
 * @property {number} [alpha]
 * @property {number} [turn]
 * @property {number} [squash]
 * @property {boolean} [isFleeting] Its size changes too fast to be worth keeping, or for its edges to be seen.
 */

export const INK = "#14112b";
export const WHITE = "#fff8e7";
export const ICE = "#8fdcff";
export const SKY = "#4cc2ff";
export const ROYAL = "#c58bff";
export const TAU = 2 * Math.PI;
/** @type {Pose} */
const AT_REST = {};

/** Good, accent and danger, as the player's appearance has them. */
export let [MINT, GOLD, RED] = meanings();

/** The board stays dark in a light theme, so there each colour is brought up to full brightness. */
function meanings() {
  const { moss, gold, blood } = palette();
  return [moss, gold, blood].map((colour) => {
    if (!isLight()) return colour;
    const peak = Math.max(1, ...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)));
    return blend(blend("#000000", colour, 255 / peak), "#ffffff", 0.25);
  });
}

export function recolour() {
  [MINT, GOLD, RED] = meanings();
}

/** @param {number} share */
export const easeOut = (share) => 1 - (1 - share) ** 3;

/**
 * How much of a span has passed, from 0 to 1.
 * @param {number} now
 * @param {number} start
 * @param {number} ms
 */
export const progress = (now, start, ms) => (ms > 0 ? Math.max(0, Math.min(1, (now - start) / ms)) : 1);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * @param {Point} point
 * @param {number} x
 * @param {number} y
 */
export const beside = (point, x, y) => ({ x: point.x + x, y: point.y + y });

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const contextOf = (canvas) => /** @type {Context} */ (canvas.getContext("2d"));

/**
 * @param {Context} context
 * @param {string} emoji
 * @param {number} x Its centre.
 * @param {number} y
 * @param {number} size
 */
export function paintEmoji(context, emoji, x, y, size) {
  const image = imageOf(emoji);
  if (image) return context.drawImage(image, x - size / 2, y - size / 2, size, size);
  Object.assign(context, { font: `${size * 0.8}px sans-serif`, textAlign: "center", textBaseline: "middle" });
  context.fillText(emoji, x, y);
}

export class Painter {
  /** Device pixels to a square. */
  cell = 0;
  #sprites = new SpriteCache();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = contextOf(canvas);
  }

  /** @param {number} cell */
  resize(cell) {
    this.cell = cell;
    this.#sprites.clear();
    this.context.lineCap = this.context.lineJoin = "round";
    // Only a fleeting pose is stretched here, and smoothing it would cost three times as much.
    this.context.imageSmoothingEnabled = false;
  }

  /**
   * @param {string} name
   * @param {(context: Context) => void} paint Works in hundredths of a square.
   * @param {number} [width] In squares.
   * @param {number} [height]
   */
  stampOf(name, paint, width = 1, height = width) {
    const { cell } = this;
    return (
      this.#sprites.get(name) ??
      this.#sprites.add(name, Math.ceil(width * cell), Math.ceil(height * cell), (context) => {
        context.scale(cell / 100, cell / 100);
        paint(context);
      })
    );
  }

  /**
   * @param {ImageBitmap} stamp
   * @param {Point} point
   * @param {Pose} pose
   */
  stamp(stamp, { x, y }, { size = 1, alpha = 1, turn = 0, squash = 0, isFleeting = false } = AT_REST) {
    const { context, cell } = this;
    const left = Math.round(x * cell);
    const top = Math.round((y + squash * 0.4) * cell);
    const isPlain = !turn && !squash && (size === 1 || isFleeting);
    const posed = isPlain ? stamp : this.#sprites.posed(stamp, size, turn, squash);
    const width = isPlain ? Math.round(posed.width * size) : posed.width;
    const height = isPlain ? Math.round(posed.height * size) : posed.height;
    context.globalAlpha = alpha;
    // On whole pixels and at its own size, this is a copy: sharp, and much the quickest.
    context.drawImage(posed, left - (width >> 1), top - (height >> 1), width, height);
  }

  clear() {
    const { width, height } = this.context.canvas;
    this.context.clearRect(0, 0, width, height);
  }

  /**
   * @param {string} emoji
   * @param {Point} point
   * @param {number} width In squares.
   * @param {Pose} [pose]
   */
  emoji(emoji, point, width, pose) {
    const paint = (/** @type {Context} */ context) =>
      paintEmoji(context, emoji, width * 50, width * 50, width * 100);
    this.stamp(this.stampOf(`${emoji} ${width}`, paint, width), point, pose);
  }

  /**
   * @param {Point} point
   * @param {string} colour As six hex digits.
   */
  halo(point, colour, alpha = 1) {
    /** @param {Context} context */
    function paint(context) {
      const glow = context.createRadialGradient(75, 75, 25, 75, 75, 75);
      glow.addColorStop(0, `${colour}dd`);
      glow.addColorStop(1, `${colour}00`);
      context.fillStyle = glow;
      context.fillRect(0, 0, 150, 150);
    }
    this.stamp(this.stampOf(`halo ${colour}`, paint, 1.5), point, { alpha });
  }

  /**
   * Outlined, so that it reads over anything.
   * @param {string} words
   * @param {Point} point
   * @param {number} height In squares.
   * @param {string} colour
   * @param {Pose} [pose]
   */
  text(words, point, height, colour, pose) {
    const width = height * (0.6 * words.length + 0.4);
    /** @param {Context} context */
    function paint(context) {
      context.font = `700 ${height * 100}px "JetBrains Mono", monospace`;
      Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      Object.assign(context, { fillStyle: colour, strokeStyle: INK, lineWidth: height * 28 });
      context.strokeText(words, width * 50, height * 74);
      context.fillText(words, width * 50, height * 74);
    }
    this.stamp(this.stampOf(`${words} ${height} ${colour}`, paint, width, height * 1.4), point, pose);
  }

  /**
   * @param {Point} point Its centre.
   * @param {number} width
   * @param {number} height
   * @param {string} colour
   */
  box({ x, y }, width, height, colour, alpha = 1) {
    const { context, cell } = this;
    context.fillStyle = colour;
    context.globalAlpha = alpha;
    const [left, top] = [Math.round((x - width / 2) * cell), Math.round((y - height / 2) * cell)];
    context.fillRect(left, top, Math.round(width * cell), Math.round(height * cell));
  }

  /**
   * @param {Point} point
   * @param {number} radius
   * @param {string} colour
   * @param {number} width
   */
  ring({ x, y }, radius, colour, width, alpha = 1) {
    this.context.beginPath();
    this.context.arc(x * this.cell, y * this.cell, radius * this.cell, 0, TAU);
    this.#stroke(colour, width, alpha);
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} width
   */
  line(points, colour, width, alpha = 1) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x * this.cell, y * this.cell);
    this.#stroke(colour, width, alpha);
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {number} alpha
   */
  #stroke(colour, width, alpha) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width * this.cell;
    context.globalAlpha = alpha;
    context.stroke();
  }
}
