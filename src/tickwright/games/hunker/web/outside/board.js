/** The board of the outside: its layers, its camera, and what moves on it. */

import { fill, prefersCalm, svg } from "/static/kit.js";
import { TILE } from "../art.js";
import { playerFigure } from "../figure.js";
import { gained } from "../parts.js";
import { corner, middle, tileAt } from "./grid.js";
import { choices, route, warnings } from "./overlays.js";
import { definitions, figure, fixtures, ground, homestead, murk } from "./terrain.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Outside, Thing, View} from "../view.js" */
/** @import {Preview} from "./preview.js" */

/** Under this many pixels a tile, the camera closes in and follows the player. */
const SMALLEST_TILE = 27;
const CLOSE_TILE = 39;
const NEAR_TILES = 9;
const MARGIN_TILES = 4;
const MOST_STEPS_TIMED = 3;
const FLOAT_MS = 1100;
const BLOW_MS = 300;

const layer = (props = {}) => /** @type {SVGGElement} */ (svg("g", props));
/** @type {(outside: Outside, tile: number) => string} */
const shift = (outside, tile) => `${corner(outside, tile).join("px ")}px`;

/** @type {(outside: Outside, event: GameEvent) => [tile: number, words: string] | undefined} */
function caption(outside, { type, tile, gains, amount, part, taken, foe }) {
  if (type === "gather" || type === "kill") return [tile, gained(gains)];
  if (type === "wound") return [tile, `−${amount}`];
  if (type === "hurt") return [outside.player, `−${amount} health`];
  if (type === "batter") return [outside.door, `−${amount} ${part}`];
  if (type === "theft") return [outside.door, `−${amount} ${taken}`];
  if (type === "dressed") return [outside.player, `+${amount} health`];
  if (type === "armour") return [outside.player, "armour"];
  const turned = type === "ward" && outside.foes.find(({ id }) => id === foe);
  return turned ? [turned.tile, "warded"] : undefined;
}

/**
 * The middle and the size in tiles of what the camera must hold: a tile, and the foes near it.
 * @param {Outside} outside
 * @param {number} tile
 */
function scene(outside, tile) {
  const [x, y] = middle(outside, tile);
  const foes = outside.foes.filter(({ damage }) => damage).map((foe) => middle(outside, foe.tile));
  const held = [[x, y], ...foes.filter(([left, top]) => Math.hypot(left - x, top - y) <= NEAR_TILES * TILE)];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = held.map((point) => point[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  const [across, down] = [right - left, bottom - top].map((span) => span / TILE + MARGIN_TILES);
  return { x: (left + right) / 2, y: (top + bottom) / 2, across, down };
}

export class OutsideBoard {
  #ground = layer();
  #fixtures = layer();
  #murk = layer();
  #home = layer();
  #warnings = layer();
  #route = layer();
  #foes = layer();
  #you = layer({ class: "you" });
  #choices = layer();
  #captions = layer();
  #world = layer({ class: "world" });
  element = /** @type {SVGSVGElement} */ (
    svg("svg", { class: "yard", role: "img", "aria-label": "The outside" })
  );
  showsAll = false;
  /** @type {Outside | null} */
  #outside = null;
  /** @type {Map<number, SVGGElement>} */
  #figures = new Map();
  #centre = 0;

  constructor() {
    const under = [this.#ground, this.#fixtures, this.#murk, this.#home, this.#warnings];
    fill(this.#world, under, this.#route, this.#foes, this.#you, this.#choices, this.#captions);
    fill(this.element, definitions(), this.#world);
    new ResizeObserver(() => this.frame(this.#centre, 0)).observe(this.element);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {number} stepMs
   * @returns {number} How long the walk takes.
   */
  show(view, events, stepMs) {
    const [before, outside] = [this.#outside, view.outside];
    this.#outside = outside;
    if (before?.ground !== outside.ground) fill(this.#ground, ground(outside));
    fill(this.#fixtures, fixtures(view));
    fill(this.#murk, murk(view));
    fill(this.#home, homestead(view));
    fill(this.#warnings, warnings(view));
    fill(
      this.#you,
      svg("ellipse", { class: "you-ring", cx: 50, cy: 86, rx: 42, ry: 13 }),
      svg("g", { transform: "translate(-4 -12) scale(1.08)" }, playerFigure(view)),
    );
    this.#showFoes(outside);
    const walked = events.filter(({ type }) => type === "step").map(({ tile }) => tile);
    const walkMs = prefersCalm() ? 0 : stepMs * Math.min(Math.sqrt(walked.length) * 0.7, MOST_STEPS_TIMED);
    this.#you.style.translate = shift(outside, outside.player);
    this.#you.classList.toggle("indoors", outside.player === outside.door);
    if (before && walkMs) {
      this.#you.animate(
        { translate: [before.player, ...walked].map((tile) => shift(outside, tile)) },
        walkMs,
      );
    }
    this.frame(outside.player, walkMs);
    this.#caption(outside, stepMs ? events : [], walkMs);
    if (stepMs && !prefersCalm()) this.#showBlows(outside, events);
    return walkMs;
  }

  /**
   * @param {View} view
   * @param {Preview | null} aim
   * @param {Thing | null} placing
   */
  showAim(view, aim, placing) {
    fill(this.#choices, view.scene === "outside" && !view.ending ? choices(view, aim, placing) : []);
    fill(this.#route, aim && route(view.outside, aim));
    this.element.classList.toggle("inviting", Boolean(aim?.action));
  }

  /** @param {MouseEvent} event */
  tileUnder({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#world.getScreenCTM()?.inverse());
    return this.#outside && tileAt(this.#outside, Math.floor(x / TILE), Math.floor(y / TILE));
  }

  /** Point the camera. */
  frame(tile = this.#centre, ms = 0) {
    this.#centre = tile;
    const [outside, { clientWidth, clientHeight }] = [this.#outside, this.element];
    if (!outside || !clientWidth) return;
    const fitting = Math.min(clientWidth / outside.width, clientHeight / outside.height);
    const isSmall = fitting < SMALLEST_TILE;
    const { x, y, across, down } = scene(outside, tile);
    const close = Math.max(Math.min(CLOSE_TILE, clientWidth / across, clientHeight / down), fitting);
    const scale = (isSmall && !this.showsAll ? close : fitting) / TILE;
    /** @type {(room: number, tiles: number, at: number) => number} */
    const offset = (room, tiles, at) => {
      const spare = room - tiles * TILE * scale;
      return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - at * scale));
    };
    const [left, top] = [offset(clientWidth, outside.width, x), offset(clientHeight, outside.height, y)];
    this.#world.style.transitionDuration = `${ms}ms`;
    this.#world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    this.#world.style.clipPath = `path("M0 0H${outside.width * TILE}V${outside.height * TILE}H0z") view-box`;
    this.element.classList.toggle("small", isSmall);
  }

  /**
   * @param {Outside} outside
   * @param {GameEvent[]} events
   */
  #showBlows(outside, events) {
    if (events.some(({ type }) => type === "batter")) {
      this.#home.animate({ translate: ["0 0", "-9px 3px", "7px -2px", "-4px 0", "0 0"] }, BLOW_MS);
    }
    for (const { type, tile, start } of events) {
      if (type !== "throw" && type !== "noise") continue;
      const isThrow = type === "throw";
      const shape = svg("circle", {
        class: isThrow ? "missile" : "din",
        cx: 50,
        cy: 50,
        r: isThrow ? 13 : 60,
      });
      this.#captions.append(shape);
      const translate = [isThrow ? start : tile, tile].map((each) => shift(outside, each));
      const frames = isThrow ? { translate } : { translate, r: ["60px", "450px"], opacity: [1, 0] };
      shape.animate(frames, isThrow ? BLOW_MS / 2 : 2 * BLOW_MS).onfinish = () => shape.remove();
    }
  }

  /** @param {Outside} outside */
  #showFoes(outside) {
    for (const [id, element] of this.#figures) {
      if (outside.foes.some((foe) => foe.id === id)) continue;
      element.remove();
      this.#figures.delete(id);
    }
    for (const foe of outside.foes) {
      const element = this.#figures.get(foe.id) ?? this.#foes.appendChild(layer({ class: "walker foe" }));
      this.#figures.set(foe.id, element);
      element.style.translate = shift(outside, foe.tile);
      fill(element, figure(foe, foe.tile % outside.width < outside.player % outside.width));
    }
  }

  /**
   * @param {Outside} outside
   * @param {GameEvent[]} events
   * @param {number} delay
   */
  #caption(outside, events, delay) {
    this.#captions.replaceChildren();
    /** @type {number[]} */
    const used = [];
    for (const event of events) {
      const [tile, words] = caption(outside, event) ?? [];
      if (tile === undefined || !words) continue;
      const [x, y] = middle(outside, tile);
      const stacked = 44 * used.filter((each) => each === tile).length;
      used.push(tile);
      const kind = event.gains || ["ward", "dressed", "armour"].includes(event.type) ? "good" : "bad";
      const text = svg(
        "text",
        { class: `caption ${kind}`, x, y: Math.max(y + (event.gains ? 20 : -40) - stacked, 60) },
        words,
      );
      this.#captions.append(text);
      // With reduced motion it stands still until the next turn.
      if (prefersCalm()) continue;
      const rise = { translate: ["0 0", "0 -40px"], opacity: [0, 1, 1, 1, 1, 0] };
      text.animate(rise, { duration: FLOAT_MS, delay, fill: "both" }).onfinish = () => text.remove();
    }
  }
}
