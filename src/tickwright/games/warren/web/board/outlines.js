/** Lines around sets of cells, and along equal heights. */

/** @import {Land, Spot} from "../view.js" */
/** @import {Painter} from "./painter.js" */

const CONTOUR_STEP = 7;
const SAMPLES_A_CELL = 4;
// Each side of a cell, clockwise: the way to its neighbour, and the corners that it runs between.
const SIDES = [
  [0, -1, 0, 0, 1, 0],
  [1, 0, 1, 0, 1, 1],
  [0, 1, 1, 1, 0, 1],
  [-1, 0, 0, 1, 0, 0],
];

/**
 * The closed loops of corners that bound some cells.
 * @param {Spot[]} cells
 */
function loopsAround(cells) {
  const inside = new Set(cells.map(({ x, y }) => `${x},${y}`));
  /** @type {Map<string, Spot[]>} */
  const onward = new Map();
  for (const { x, y } of cells) {
    for (const [dx, dy, fromX, fromY, toX, toY] of SIDES) {
      if (inside.has(`${x + dx},${y + dy}`)) continue;
      const from = `${x + fromX},${y + fromY}`;
      onward.set(from, [...(onward.get(from) ?? []), { x: x + toX, y: y + toY }]);
    }
  }
  const loops = [];
  for (const exits of onward.values()) {
    while (exits.length) {
      const loop = [];
      for (let corner = exits.pop(); corner; corner = onward.get(`${corner.x},${corner.y}`)?.pop()) {
        loop.push({ x: corner.x - 0.5, y: corner.y - 0.5 });
      }
      loops.push(loop);
    }
  }
  return loops;
}

/**
 * @param {Painter} painter
 * @param {Spot[]} cells
 * @param {number} roundness From 0, square corners, to 0.5.
 */
export function outline(painter, cells, roundness) {
  const path = new Path2D();
  /** @type {(from: Spot, to: Spot) => [number, number]} */
  const near = (from, to) =>
    painter.at({ x: from.x + (to.x - from.x) * roundness, y: from.y + (to.y - from.y) * roundness });
  for (const loop of loopsAround(cells)) {
    loop.forEach((corner, index) => {
      path[index ? "lineTo" : "moveTo"](...near(corner, loop[(index + loop.length - 1) % loop.length]));
      path.quadraticCurveTo(...painter.at(corner), ...near(corner, loop[(index + 1) % loop.length]));
    });
    path.closePath();
  }
  return path;
}

/**
 * The height between cells, by a cubic B-spline, which keeps contours smooth.
 * @param {Land} land
 * @param {Spot} spot
 */
function heightAt(land, { x, y }) {
  /** @type {(gap: number) => number} */
  const weight = (gap) => (gap < 1 ? 2 / 3 - gap * gap * (1 - gap / 2) : (2 - gap) ** 3 / 6);
  /** @type {(value: number, size: number) => number} */
  const clamp = (value, size) => Math.max(0, Math.min(value, size - 1));
  let height = 0;
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 2; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 2; column++) {
      const altitude = land.altitude[clamp(row, land.height) * land.width + clamp(column, land.width)];
      height += altitude * weight(Math.abs(x - column)) * weight(Math.abs(y - row));
    }
  }
  return height;
}

/**
 * Contour lines, by marching squares.
 * @param {Painter} painter
 * @param {Land} land
 */
export function contours(painter, land) {
  const grid = Array.from({ length: land.height * SAMPLES_A_CELL + 1 }, (_, row) =>
    Array.from({ length: land.width * SAMPLES_A_CELL + 1 }, (_, column) => {
      const spot = { x: column / SAMPLES_A_CELL - 0.5, y: row / SAMPLES_A_CELL - 0.5 };
      return { ...spot, level: heightAt(land, spot) / CONTOUR_STEP };
    }),
  );
  const path = new Path2D();
  for (let row = 1; row < grid.length; row++) {
    for (let column = 1; column < grid[row].length; column++) {
      const square = [
        grid[row - 1][column - 1],
        grid[row - 1][column],
        grid[row][column],
        grid[row][column - 1],
      ];
      const level = Math.floor(Math.max(...square.map((corner) => corner.level)));
      const crossings = square.flatMap((from, index) => {
        const to = square[(index + 1) % 4];
        const share = (level - from.level) / (to.level - from.level);
        const isCrossed = from.level < level !== to.level < level;
        return isCrossed
          ? [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]
          : [];
      });
      painter.through(crossings, path);
    }
  }
  return path;
}
