/** The cursor track's format, which docs/formats.md describes, and where its points lie on this screen. */

/** @import {Screen} from "../types.js" */
/**
 * @typedef {object} Sample
 * @property {number} input How many inputs the run had.
 * @property {number} t Its game time.
 * @property {number} x
 * @property {number} y
 * @property {number} gap Real milliseconds since the last sample.
 * @property {number} flags
 */

export const [PRESSED, OFF_BOARD, GONE] = [1, 2, 4];
/** A cursor that rests for longer is not waited for. */
export const LONGEST_GAP_MS = 500;
const [A_SQUARE, A_SCREEN] = [100, 1000];
const NOTHING = { input: 0, t: 0, x: 0, y: 0 };

/** @param {Sample[]} samples */
export function pack(samples) {
  const texts = samples.map(({ input, t, x, y, gap, flags }, at) => {
    const last = samples[at - 1] ?? NOTHING;
    return [input - last.input, t - last.t, x - last.x, y - last.y, gap, flags].join();
  });
  return texts.join(" ");
}

/**
 * @param {string} part
 * @returns {Sample[]}
 */
export function unpack(part) {
  let { input, t, x, y } = NOTHING;
  return part.split(" ").map((text) => {
    const numbers = text.split(",").map(Number);
    [input, t, x, y] = [input + numbers[0], t + numbers[1], x + numbers[2], y + numbers[3]];
    return { input, t, x, y, gap: Math.max(0, Math.min(numbers[4], LONGEST_GAP_MS)), flags: numbers[5] };
  });
}

/**
 * @param {PointerEvent} event
 * @param {Screen} screen
 * @param {HTMLElement} main
 */
export function placeOf({ clientX, clientY, target }, screen, main) {
  const board = screen.board?.();
  if (board && target instanceof Node && board.element.contains(target)) {
    const { x, y } = board.matrix.inverse().transformPoint({ x: clientX, y: clientY });
    if (Number.isFinite(x + y)) return { x: Math.round(x * A_SQUARE), y: Math.round(y * A_SQUARE), flags: 0 };
  }
  const box = main.getBoundingClientRect();
  const [x, y] = [(clientX - box.x) / (box.width || 1), (clientY - box.y) / (box.height || 1)];
  return { x: Math.round(x * A_SCREEN), y: Math.round(y * A_SCREEN), flags: OFF_BOARD };
}

/**
 * @param {Sample} sample
 * @param {Screen} screen
 * @param {HTMLElement} main
 * @returns {{x: number, y: number} | null} In the window. Null if that place is out of sight.
 */
export function pixelOf({ x, y, flags }, screen, main) {
  const board = flags & OFF_BOARD ? null : screen.board?.();
  if (flags & GONE || board === undefined) return null;
  const box = (board?.element ?? main).getBoundingClientRect();
  const point = board
    ? board.matrix.transformPoint({ x: x / A_SQUARE, y: y / A_SQUARE })
    : { x: box.x + (x / A_SCREEN) * box.width, y: box.y + (y / A_SCREEN) * box.height };
  const isInside = point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
  return isInside ? point : null;
}
