/** Pictures that are painted once and then copied, since a copy costs a tenth of a stretch or a turn. */

const MOST_BYTES = 64 * 2 ** 20;
/** Poses are rounded to this many steps in a whole, so that they recur. */
const POSE_STEPS = 40;

export class SpriteCache {
  /** @type {Map<string, ImageBitmap>} */
  #named = new Map();
  /** @type {Map<ImageBitmap, Map<number, ImageBitmap>>} */
  #poses = new Map();
  #bytes = 0;
  // One for all, since a new canvas costs more than most pictures.
  #easel = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

  clear() {
    this.#named.clear();
    this.#poses.clear();
    this.#bytes = 0;
  }

  /** @param {string} name */
  get(name) {
    return this.#named.get(name);
  }

  /**
   * @param {string} name
   * @param {number} width In pixels.
   * @param {number} height
   * @param {(context: OffscreenCanvasRenderingContext2D) => void} paint
   */
  add(name, width, height, paint) {
    const stamp = this.#painted(width, height, paint);
    this.#named.set(name, stamp);
    return stamp;
  }

  /**
   * @param {ImageBitmap} stamp
   * @param {number} size
   * @param {number} turn
   * @param {number} squash
   */
  posed(stamp, size, turn, squash) {
    const sized = Math.round(size * POSE_STEPS);
    const squashed = Math.round(squash * POSE_STEPS);
    const key = (Math.round(turn * POSE_STEPS) * 256 + sized) * 256 + squashed;
    const known = this.#poses.get(stamp)?.get(key);
    if (known) return known;
    const [scale, spread] = [sized / POSE_STEPS, squashed / POSE_STEPS];
    const posed = this.#bent(stamp, scale * (1 + spread), scale * (1 - spread), turn);
    this.#poses.set(stamp, (this.#poses.get(stamp) ?? new Map()).set(key, posed));
    return posed;
  }

  /**
   * @param {ImageBitmap} stamp
   * @param {number} wide
   * @param {number} tall
   * @param {number} turn
   */
  #bent(stamp, wide, tall, turn) {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const [width, height] = [stamp.width * wide, stamp.height * tall];
    const inward = Math.ceil((Math.abs(width * cos) + Math.abs(height * sin)) / 2);
    const upward = Math.ceil((Math.abs(width * sin) + Math.abs(height * cos)) / 2);
    return this.#painted(2 * inward, 2 * upward, (context) => {
      context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, inward, upward);
      context.drawImage(stamp, -(stamp.width >> 1), -(stamp.height >> 1));
    });
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {(context: OffscreenCanvasRenderingContext2D) => void} paint
   */
  #painted(width, height, paint) {
    if (this.#bytes > MOST_BYTES) this.clear();
    this.#bytes += 4 * width * height;
    // Giving it a size also resets all that the last picture set.
    const canvas = Object.assign(this.#easel.canvas, { width, height });
    paint(this.#easel);
    return canvas.transferToImageBitmap();
  }
}
