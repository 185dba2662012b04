/** What a press would mean, looked up in the view's tables. */

import { centreOf, isFoe, movesFrom, pieceOn, SIDE, squareAt, targetOn } from "./view.js";

/** @import {Move, Piece, Point, View} from "./view.js" */

/**
 * @typedef {object} Aim
 * @property {number[]} route A press takes its first hop. With none, the knight stands.
 * @property {Piece} [pawn] The pawn that the press is meant to deal with.
 */

/**
 * The eight keys lie as the eight leaps do: the top row goes up, and the left keys go left.
 * Another form's eight directions are those leaps, each turned a little to the left.
 * @type {{code: string, leap: [number, number], line: [number, number]}[]}
 */
export const KEYS = [
  { code: "KeyQ", leap: [-2, -1], line: [-1, 0] },
  { code: "KeyW", leap: [-1, -2], line: [-1, -1] },
  { code: "KeyE", leap: [1, -2], line: [0, -1] },
  { code: "KeyR", leap: [2, -1], line: [1, -1] },
  { code: "KeyA", leap: [-2, 1], line: [-1, 1] },
  { code: "KeyS", leap: [-1, 2], line: [0, 1] },
  { code: "KeyD", leap: [1, 2], line: [1, 1] },
  { code: "KeyF", leap: [2, 1], line: [1, 0] },
];

/** @type {Map<string, string> | undefined} Where the browser knows them, the letters on this keyboard. */
let layout;
/** @type {any} */ (navigator).keyboard?.getLayoutMap?.().then(
  (/** @type {Map<string, string>} */ map) => {
    layout = map;
  },
  () => {},
);

/** @param {string} code */
export const letterOf = (code) => (layout?.get(code) ?? code.slice(-1)).toUpperCase();

/**
 * @param {Move} move
 * @param {number} across
 * @param {number} down
 */
function angleFrom([, x, y], across, down) {
  return Math.abs(Math.atan2(x * down - y * across, x * across + y * down));
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T | undefined}
 */
function cheapest(things, cost) {
  const costs = things.map(cost);
  return things[costs.indexOf(Math.min(...costs))];
}

/**
 * @param {View} view
 * @param {number} origin Where the knight will be once the presses in flight have landed.
 * @param {Point} point
 * @param {Piece | undefined} pawn The foe that is drawn under the pointer.
 * @param {number} now
 * @returns {Aim}
 */
export function aimByPointer(view, origin, point, pawn, now) {
  const [moves, pointed] = [movesFrom(view, origin), squareAt(point)];
  const seen = targetOn(view, pointed, now);
  if (pointed !== null && seen?.seen_on === pointed && moves.some(([to]) => to === pointed)) {
    return { route: [pointed], pawn: { ...seen, square: pointed } };
  }
  if (pawn?.verdict === "claimed") return { route: [], pawn };
  const square = pawn?.square ?? squareAt(point);
  if (square === origin) return { route: [] };
  if (square !== null && moves.some(([to]) => to === square)) return { route: [square], pawn };
  if (pawn && square === origin - SIDE) return { route: [], pawn };
  // A verdict holds only from the square that the server last saw the knight on.
  if (pawn?.route && pawn.verdict !== "none" && origin === view.knight.square) {
    return { route: pawn.route, pawn };
  }
  const from = centreOf(origin);
  const [across, down] = [point.x - from.x, point.y - from.y];
  // Distance only parts the moves that lie on one line.
  const move = cheapest(
    moves,
    (each) => angleFrom(each, across, down) + Math.hypot(each[1] - across, each[2] - down) / 1000,
  );
  return { route: move ? [move[0]] : [] };
}

/**
 * Where each key leads. A form with several moves one way goes to a pawn, or else as far as is safe.
 * @param {View} view
 * @param {number} origin
 * @param {boolean} isShort Go to the nearest square instead.
 * @returns {Map<string, number>}
 */
export function aimByKeys(view, origin, isShort) {
  const isKnight = view.knight.form === "knight";
  /** @param {Move} move */
  const keyOf = (move) => cheapest(KEYS, ({ leap, line }) => angleFrom(move, ...(isKnight ? leap : line)));
  /** @param {Move} move */
  function cost([to, across, down]) {
    const [piece, far] = [pieceOn(view, to), Math.hypot(across, down)];
    return isShort ? far : (piece?.kind === "skull" ? 100 : isFoe(piece) ? -100 : 0) - far;
  }
  const priced = movesFrom(view, origin).map((move) => ({ move, price: cost(move) }));
  const bestLast = priced.sort((first, second) => second.price - first.price);
  return new Map(bestLast.map(({ move }) => [keyOf(move)?.code ?? "", move[0]]));
}
