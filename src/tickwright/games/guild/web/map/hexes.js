/** Where rooms lie, in units of a hexagon's side. A flat map is the pointy one turned a quarter. */

/** @import {Room} from "../view.js" */
/** @import {Point} from "../desktop/geometry.js" */

export class Hexes {
  /** @type {Map<number, Point>} */
  #centres = new Map();

  /**
   * @param {Room[]} rooms
   * @param {boolean} isFlat
   */
  constructor(rooms, isFlat) {
    this.rooms = rooms;
    this.isFlat = isFlat;
    for (const { id, cell } of rooms) {
      const [x, y] = [Math.sqrt(3) * (cell[0] + cell[1] / 2), 1.5 * cell[1]];
      this.#centres.set(id, isFlat ? { x: -y, y: x } : { x, y });
    }
  }

  /** @param {number} id */
  centre(id) {
    return this.#centres.get(id) ?? { x: 0, y: 0 };
  }

  /** @param {number[]} door */
  between([a, b]) {
    const [from, to] = [this.centre(a), this.centre(b)];
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }

  bounds() {
    const [xs, ys] = [
      [...this.#centres.values()].map(({ x }) => x),
      [...this.#centres.values()].map(({ y }) => y),
    ];
    const [x, y] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
    return { x, y, w: Math.max(...xs) + 1 - x, h: Math.max(...ys) + 1 - y };
  }

  /**
   * @param {Point} point
   * @returns {number | undefined}
   */
  roomAt({ x, y }) {
    const near = [...this.#centres].map(([id, at]) => [id, Math.hypot(at.x - x, at.y - y)]);
    return near.filter(([, away]) => away < 1).sort((a, b) => a[1] - b[1])[0]?.[0];
  }

  /**
   * The nearest room in a direction, or the same one at the map's edge.
   * @param {number} id
   * @param {Point} way
   */
  toward(id, way) {
    const from = this.centre(id);
    const costs = [...this.#centres].flatMap(([other, at]) => {
      const [x, y] = [at.x - from.x, at.y - from.y];
      const [along, aside] = [x * way.x + y * way.y, x * way.y - y * way.x];
      // The slight lean makes opposite keys undo each other.
      return along > 0.1 ? [[other, along + 1.5 * Math.abs(aside) + aside / 100]] : [];
    });
    return costs.sort((a, b) => a[1] - b[1])[0]?.[0] ?? id;
  }
}
