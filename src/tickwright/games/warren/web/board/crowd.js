/** People as dots, each of which makes for its own place at its own pace. So they gather, stream and scatter. */

/** @import {Spot} from "../view.js" */
/** @import {Painter} from "./painter.js" */

const GOLDEN_ANGLE = 2.39996;
const MOST_DOTS = 70;
const ONE_FOR_ONE = 24;
const SPACING = 0.082;
const LONGEST_FILE = 2.4;
const AT_REST = 0.01;
const FADE_MS = 800;

/** @type {(people: number) => number} */
const dotsFor = (people) => Math.min(MOST_DOTS, people, Math.round(Math.sqrt(people * ONE_FOR_ONE)));

/**
 * A dot's place in a huddle.
 * @param {Spot} centre
 * @param {number} dot
 * @param {number} spacing
 */
export function huddled({ x, y }, dot, spacing = SPACING) {
  const reach = spacing * Math.sqrt(dot + 0.5);
  return { x: x + reach * Math.cos(dot * GOLDEN_ANGLE), y: y + reach * Math.sin(dot * GOLDEN_ANGLE) };
}

/**
 * How far a huddle of so many reaches, in cells.
 * @param {number} people
 */
export const radiusOf = (people) => SPACING * Math.sqrt(dotsFor(people)) + 0.06;

/**
 * A dot's place in a file along the way that the troop has come.
 * @param {Spot[]} trail From the troop backward.
 * @param {number} dot
 */
export function filed(trail, dot) {
  let behind = (LONGEST_FILE * dot) / (dot + ONE_FOR_ONE);
  let place = trail[0];
  for (const next of trail) {
    const gap = Math.hypot(next.x - place.x, next.y - place.y);
    const share = gap > behind ? behind / gap : 1;
    place = { x: place.x + (next.x - place.x) * share, y: place.y + (next.y - place.y) * share };
    behind -= gap * share;
  }
  return huddled(place, dot % 7, 0.06);
}

export class Crowd {
  isAtRest = true;
  /** @type {Spot[]} */
  #dots = [];
  /** @type {(Spot & {angle: number, left: number})[]} Those who have gone, while they fade. */
  #leaving = [];

  /**
   * @param {number} people
   * @param {Spot} source Where newcomers appear.
   * @param {(dot: number) => Spot} placeOf
   * @param {number} ms Since the last call. With Infinity, all are in place at once.
   */
  move(people, source, placeOf, ms) {
    const count = dotsFor(people);
    for (const dot of this.#dots.splice(count))
      this.#leaving.push({ ...dot, angle: this.#leaving.length * GOLDEN_ANGLE, left: 1 });
    while (this.#dots.length < count) this.#dots.push({ x: source.x, y: source.y });
    this.#leaving = this.#leaving
      .map((dot) => ({ ...dot, left: dot.left - ms / FADE_MS }))
      .filter(({ left }) => left > 0);
    this.isAtRest = !this.#leaving.length;
    this.#dots.forEach((dot, index) => {
      const place = placeOf(index);
      const share = 1 - Math.exp(-ms / (15 + ((index * 37) % 100)));
      dot.x += (place.x - dot.x) * share;
      dot.y += (place.y - dot.y) * share;
      this.isAtRest &&= Math.hypot(place.x - dot.x, place.y - dot.y) < AT_REST;
    });
  }

  /** @param {number} cells How far they are thrown, before they gather again. */
  startle(cells) {
    this.#dots.forEach((dot, index) => {
      dot.x += cells * Math.cos(index * GOLDEN_ANGLE) * (0.4 + (index % 4) / 5);
      dot.y += cells * Math.sin(index * GOLDEN_ANGLE) * (0.4 + (index % 4) / 5);
    });
  }

  /**
   * @param {Painter} painter
   * @param {string} fill
   * @param {number} radius A dot's, in cells.
   */
  draw(painter, fill, radius) {
    for (const dot of this.#dots) painter.paint(painter.circle(dot, radius), { fill });
    for (const { x, y, angle, left } of this.#leaving) {
      const flown = 1.6 * (1 - left * left);
      const spot = { x: x + flown * Math.cos(angle), y: y + flown * Math.sin(angle) };
      painter.paint(painter.circle(spot, radius), { fill, alpha: left });
    }
  }
}
