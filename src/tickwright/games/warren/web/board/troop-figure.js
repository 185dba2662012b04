/** The troop on the board: those awake, and the reserve asleep beside them. */

import { isExposed, isSame } from "../view.js";
import { inks } from "./colours.js";
import { Crowd, filed, huddled, radiusOf } from "./crowd.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Spot, View} from "../view.js" */
/** @import {Painter} from "./painter.js" */

const CROUCH = "M-.6-1H-1V1H-.6M.6-1H1V1H.6";
const CROSS = "M-1-1L1 1M1-1L-1 1";
const SLEEP = "M-1-1H1L-1 1H1";
const TRAIL_CELLS = 5;
const SLEEPERS_A_DOT = 3;
/** @type {Record<string, number>} */
const FRIGHTS = { located: 0.35, siege: 0.25, attack: 0.8, defence: 1.2 };

/** @type {(reserve: number) => number} */
const sleepersOf = (reserve) => Math.ceil(reserve / SLEEPERS_A_DOT);

/**
 * Where the reserve lies.
 * @param {View} view
 * @param {Spot} spot The troop's.
 */
export function bedOf({ troop }, { x, y }) {
  const apart = 0.71 * (Math.max(0.46, radiusOf(troop.size)) + 0.8 * radiusOf(sleepersOf(troop.reserve)));
  return { x: x + apart, y: y + apart };
}

export class TroopFigure {
  #awake = new Crowd();
  #asleep = new Crowd();
  /** @type {Spot[]} The cells that it has come by, the latest first. */
  #trail = [];

  get isAtRest() {
    return this.#awake.isAtRest && this.#asleep.isAtRest;
  }

  /** @param {GameEvent[]} events */
  react(events) {
    for (const { type } of events) this.#awake.startle(FRIGHTS[type] ?? 0);
  }

  /**
   * @param {Painter} painter
   * @param {View} view
   * @param {Spot & {passed: Spot}} spot Where it is drawn at this moment, and the last cell behind it.
   * @param {number} ms Since the last frame.
   */
  draw(painter, view, spot, ms) {
    const { stance, size, reserve } = view.troop;
    const [isFallen, isMoving] = [view.phase === "fallen", stance === "moving"];
    if (!isMoving || ms === Infinity) this.#trail = [];
    if (!isSame(spot.passed, this.#trail[0] ?? null))
      this.#trail = [spot.passed, ...this.#trail].slice(0, TRAIL_CELLS);
    const trail = [spot, ...this.#trail];
    const sleepers = isFallen ? 0 : sleepersOf(reserve);
    const bed = bedOf(view, spot);
    this.#asleep.move(
      sleepers,
      spot,
      (dot) => (isMoving ? filed(trail, 60 + 3 * dot) : huddled(bed, dot, 0.062)),
      ms,
    );
    this.#awake.move(
      isFallen ? 0 : size,
      spot,
      (dot) => (isMoving ? filed(trail, dot) : huddled(spot, dot)),
      ms,
    );

    const colour = isFallen || (stance === "holding" && isExposed(view)) ? inks.blood : inks.moss;
    if (isFallen) painter.paint(painter.symbol(CROSS, spot, 0.4), { stroke: inks.ink, width: 2.5 });
    else if (isMoving) painter.paint(painter.circle(spot, 0.36), { fill: inks.home, stroke: colour });
    else if (stance === "holding")
      painter.paint(painter.symbol(CROUCH, spot, 0.5), { stroke: colour, width: 2 });
    this.#asleep.draw(painter, inks.muted, 0.036);
    if (sleepers && !isMoving)
      painter.paint(painter.symbol(SLEEP, { x: bed.x + 0.42, y: bed.y - 0.2 }, 0.08), { stroke: inks.muted });
    this.#awake.draw(painter, colour, 0.052);
  }
}
