/** The map's moving layers: the lights, the fighters, and the effects over them. */

import { el, prefersCalm, svg } from "/static/kit.js";
import { Effects } from "../fight/effects.js";
import { scene } from "../fight/scene.js";
import { inLaterFrame } from "../frame-queue.js";
import { renderInto } from "../render.js";
import { Dark, drawGlows } from "./light.js";
import { UNIT } from "./outlines.js";
import { drawTokens, FIGHTER, spotsOf } from "./tokens.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Point} from "../desktop/geometry.js" */
/** @import {Hero, Ui} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** @type {Record<string, string | undefined>} The picture that rises, by the type of event. */
const FINDS = {
  key: "key",
  gear: "chest",
  supplies: "basket",
  relic: "relic",
  curio: "curio",
  haunting: "ghost",
  camp_lost: "lost_camp",
};
/** From farther away, words would bury the fighters. */
const READABLE_SIDE_PX = 60;
const WADDLE = { rotate: ["0deg", "-9deg", "9deg", "-9deg", "9deg", "0deg"] };

export class Actors {
  dark = svg("svg", { class: "ground", viewBox: `0 0 ${UNIT} ${UNIT}` });
  glows = el("div");
  tokens = el("div", { class: "tokens" });
  motes = el("div", { class: "motes" });
  #dark = new Dark();
  #effects = new Effects(this.motes);
  /** @type {Map<number, Point>} */
  #spots = new Map();
  /** A hero who has died is shown where it last stood. */
  #lastSpots = this.#spots;
  /** @type {Set<number>} */
  #leftward = new Set();
  /** @type {Hero[]} As last drawn. */
  #heroes = [];
  #walkMs = 0;
  /** @type {Hexes | undefined} As last drawn. */
  #hexes;

  /**
   * @param {Ui} ui
   * @param {import("./camera.js").Camera} camera
   */
  constructor(ui, camera) {
    this.ui = ui;
    this.camera = camera;
    this.tokens.style.fontSize = this.motes.style.fontSize = `${FIGHTER}em`;
  }

  /** @param {number} ms How long a token takes to reach its place. */
  pace(ms) {
    this.#walkMs = ms;
    // Set only where it is read: on the world, it would restyle every room.
    for (const layer of [this.glows, this.tokens]) layer.style.setProperty("--walk", `${ms}ms`);
  }

  /** @param {Hexes} hexes */
  draw(hexes) {
    this.#drawDark(hexes);
    this.#drawFighters(hexes);
  }

  /** @param {Hexes} hexes */
  #drawDark(hexes) {
    renderInto(this.dark, this.#dark.draw(scene.heroes, hexes, scene.isReadable));
  }

  /** @param {Hexes} hexes */
  #drawFighters(hexes) {
    this.#hexes = hexes;
    [this.#lastSpots, this.#spots] = [this.#spots, spotsOf(this.ui.view, hexes)];
    this.#heroes = scene.heroes;
    renderInto(this.glows, drawGlows(scene.heroes, hexes));
    const isInSight = (/** @type {number} */ id) =>
      [this.#spots.get(id), this.#lastSpots.get(id)].some(
        (spot) => spot && this.camera.sees({ x: FIGHTER * spot.x, y: FIGHTER * spot.y }),
      );
    this.tokens.classList.toggle("is-hurried", scene.isContinued && !scene.isReadable);
    renderInto(this.tokens, drawTokens(this.ui, this.#spots, this.#leftward, isInSight));
  }

  /**
   * Draw a step, and act out what happened in it.
   * @param {GameEvent[]} events
   * @param {Hexes} hexes
   */
  play(events, hexes) {
    const { camera } = this;
    const walkers = scene.heroes.filter(({ id, room }) => {
      const from = this.#heroes.find((hero) => hero.id === id)?.room ?? room;
      if (from !== room) this.#leftward[hexes.centre(room).x < hexes.centre(from).x ? "add" : "delete"](id);
      return from !== room;
    });
    this.#drawFighters(hexes);
    /** @param {import("../fight/scene.js").Fighter} fighter */
    const spotOf = ({ id, room }) => {
      const spot = this.#spots.get(id) ?? this.#lastSpots.get(id);
      return spot && camera.sees(hexes.centre(room)) ? { ...spot, sprite: this.#spriteOf(id) } : undefined;
    };
    this.#effects.play(scene.beats, spotOf, scene.isReadable && camera.side >= READABLE_SIDE_PX);
    inLaterFrame("dark", () => this.#drawDark(this.#hexes ?? hexes));
    if (!scene.isReadable) return;
    for (const { id } of prefersCalm() ? [] : walkers) this.#spriteOf(id)?.animate(WADDLE, this.#walkMs);
    // A find that names no room was made in the one that was last opened.
    let here = this.ui.view.heroes.find(({ id }) => id === this.ui.heroId)?.room ?? 0;
    let count = 0;
    for (const { type, room } of events) {
      if (type === "explore") here = room;
      const [name, { x, y }] = [FINDS[type], hexes.centre(room ?? here)];
      if (name) this.#effects.raise(name, { x: x / FIGHTER + 0.7 * count++, y: y / FIGHTER });
    }
  }

  /** @param {number} id */
  #spriteOf(id) {
    return this.tokens.querySelector(`[data-fighter="${id}"] > .sprite`);
  }
}
