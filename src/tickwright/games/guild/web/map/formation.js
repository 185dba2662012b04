/** Where fighters stand in a room, in hexagon sides from its middle. */

/** @import {Point} from "../desktop/geometry.js" */

/** A boss stands in the middle of its side, and its helpers take these places in turn. */
const AROUND_BOSS = [
  [0.24, 0.52],
  [0.22, -0.46],
  [0.62, 0.42],
  [0.66, -0.4],
  [0.08, 0.1],
];
export const BOSS_PLACE = { x: 0.48, y: 0.08 };
/** Any more stand in two ranks, and in a fight are drawn smaller. */
export const MOST_IN_RANK = 3;

/** @type {(place: number, count: number) => number} From the middle of a row. */
const along = (place, count) => place - (count - 1) / 2;

/**
 * At peace.
 * @param {number} place
 * @param {number} count
 * @returns {Point}
 */
export function inHuddle(place, count) {
  if (count <= MOST_IN_RANK) return { x: 0.4 * along(place, count), y: 0.12 };
  const back = Math.floor(count / 2);
  const [row, length] = place < back ? [0, back] : [1, count - back];
  const lean = count % 2 ? 0 : 0.16 * (row - 0.5);
  return { x: 0.4 * along(place - row * back, length) + lean, y: 0.38 * row - 0.07 };
}

/**
 * On the right of the room. The first places are at the front.
 * @param {number} place
 * @param {number} count
 * @returns {Point}
 */
export function inLine(place, count) {
  if (count <= MOST_IN_RANK)
    return { x: count === 3 && place === 1 ? 0.56 : 0.4, y: 0.06 + 0.43 * along(place, count) };
  const front = Math.ceil(count / 2);
  const [rank, length] = place < front ? [0, front] : [1, count - front];
  const gap = Math.min(rank ? 0.38 : 0.42, 1.1 / (length - 1));
  const lean = count % 2 ? 0 : 0.12 * (0.5 - rank);
  return { x: 0.26 + 0.34 * rank, y: lean - 0.02 + gap * along(place - rank * front, length) };
}

/**
 * @param {number} place
 * @returns {Point}
 */
export function besideBoss(place) {
  const [x, y] = AROUND_BOSS[place % AROUND_BOSS.length];
  return { x: x + 0.1 * Math.floor(place / AROUND_BOSS.length), y };
}
