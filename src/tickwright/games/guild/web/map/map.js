/** The map: its layers, its camera, and the room that is being looked at. */

import { el, icon, svg } from "/static/kit.js";
import { ARROWS } from "../controls.js";
import { scene } from "../fight/scene.js";
import { inLaterFrame } from "../frame-queue.js";
import { recall, remember } from "../memory.js";
import { renderInto } from "../render.js";
import { around } from "../tooltips.js";
import { Actors } from "./actors.js";
import { Camera } from "./camera.js";
import { listenToGestures } from "./gestures.js";
import { Hexes } from "./hexes.js";
import { Marks } from "./marks.js";
import { UNIT } from "./outlines.js";
import { House } from "./rooms.js";
import { describeRoom, drawTrails } from "./trails.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Box, Point} from "../desktop/geometry.js" */
/** @import {Tooltips} from "../tooltips.js" */
/** @import {Ui, View} from "../view.js" */

const WALK_MS = 600;
const KEY_PAN_PX = 80;
/** The camera waits this long for a pointer that is reading the map. */
const READING_MS = 2500;
const LABEL = "Map. Arrow keys look at rooms, and with Shift they pan.";

export class HouseMap {
  #ground = svg("svg", { class: "ground", viewBox: `0 0 ${UNIT} ${UNIT}` });
  #marked = svg("g", {});
  #trails = svg("g", { class: "trails" });
  #overhead = svg("svg", { class: "ground", viewBox: `0 0 ${UNIT} ${UNIT}` }, this.#marked, this.#trails);
  #world = el("div", { class: "world", "aria-hidden": "true" });
  element = el("div", { class: "map", tabindex: 0, role: "application", "aria-label": LABEL }, this.#world);
  #camera = new Camera(this.#world);
  #house = new House();
  #marks = new Marks();
  #actors;
  #fights = "";
  #hexes = new Hexes([], recall("flat") === true);
  /** @type {View | null} */
  #drawn = null;
  /** @type {View | null} The one whose rooms were last drawn. */
  #housed = null;
  /** @type {number | undefined} */
  #lookedAt;
  #readUntil = 0;
  #isFollowing = true;

  /**
   * @param {Ui} ui
   * @param {Tooltips} tooltips
   */
  constructor(ui, tooltips) {
    this.ui = ui;
    this.tooltips = tooltips;
    this.#actors = new Actors(ui, this.#camera);
    const { dark, glows, tokens, motes } = this.#actors;
    this.#world.append(this.#ground, dark, glows, this.#overhead, tokens, motes);
    /** @type {(name: string, art: string, onclick: () => void) => HTMLElement} */
    const tool = (name, art, onclick) =>
      el("button", { type: "button", "aria-label": name, "data-tip": name, onclick }, icon(art));
    this.follower = tool("Follow the party", "locate-fixed", () => this.follow(!this.#isFollowing));
    this.follower.ariaPressed = "true";
    this.tools = el(
      "div",
      { class: "map-tools" },
      tool("Zoom in", "zoom-in", () => this.zoom(1)),
      tool("Zoom out", "zoom-out", () => this.zoom(-1)),
      tool("Turn the map", "rotate-cw", () => this.turn()),
      this.follower,
    );
    listenToGestures(this.element, {
      pan: (by) => this.#pan(by),
      zoom: (steps, event) => this.zoom(steps, this.#isFollowing ? undefined : this.#pointOf(event)),
      point: (event) => this.#point(event),
      tap: (event) => this.#tap(event),
    });
    this.element.onkeydown = (event) => this.#press(event);
    this.element.onfocus = () => this.element.matches(":focus-visible") && this.#lookByKey(this.#partyRoom());
    this.element.onblur = () => this.#look(undefined);
  }

  /** @param {Box} clearing */
  frame(clearing) {
    this.#camera.clearing = clearing;
    this.#aim(0);
  }

  /** @param {boolean} [isFollowing] */
  follow(isFollowing = !this.#isFollowing) {
    this.#isFollowing = isFollowing;
    this.#readUntil = 0;
    this.follower.ariaPressed = String(isFollowing);
    if (isFollowing) this.#aim(WALK_MS);
  }

  /**
   * @param {number} steps
   * @param {Point} [about]
   */
  zoom(steps, about) {
    this.#camera.zoomBy(steps, about);
    this.#aim(0);
  }

  placement() {
    const { x, y } = this.#world.getBoundingClientRect();
    const turn = this.#hexes.isFlat ? 90 : 0;
    return {
      element: this.element,
      matrix: new DOMMatrix().translate(x, y).scale(this.#camera.side).rotate(turn),
    };
  }

  turn() {
    const [isFlat, { x, y }] = [!this.#hexes.isFlat, this.#camera.at];
    remember("flat", isFlat);
    this.#hexes = new Hexes(this.ui.view.rooms, isFlat);
    this.#camera.at = isFlat ? { x: -y, y: x } : { x: y, y: -x };
    this.#drawn = null;
    this.draw([], 0);
  }

  /**
   * @param {GameEvent[]} events
   * @param {number} stepMs
   */
  draw(events, stepMs) {
    const [{ view }, last] = [this.ui, this.#drawn];
    this.#drawn = view;
    const isNewLevel = last !== null && (view.depth !== last.depth || view.is_detour !== last.is_detour);
    if (view.rooms !== this.#hexes.rooms) this.#hexes = new Hexes(view.rooms, this.#hexes.isFlat);
    if (isNewLevel) {
      this.#look(undefined);
      this.follow(true);
    }
    if (last && stepMs && !isNewLevel) inLaterFrame("house", () => this.#drawHouse());
    else this.#drawHouse(true);
    const tickMs = stepMs / Math.max(view.time - (last?.time ?? 0), 1);
    const walkMs = Math.round(Math.min(Math.max(tickMs * view.manual.walk_ticks, stepMs), WALK_MS));
    this.#aim(isNewLevel || !stepMs ? 0 : walkMs);
    if (last && scene.isContinued) this.#actors.play(events, this.#hexes);
    else this.drawTokens();
  }

  /** @returns {boolean} Whether anything had changed. */
  #drawHouse(isForced = false) {
    const { view } = this.ui;
    const last = isForced ? null : this.#housed;
    const fights = scene.battles.map(({ room }) => room);
    const hasChanged =
      view.rooms !== last?.rooms || view.locks !== last.locks || fights.join() !== this.#fights;
    if (view.rooms !== last?.rooms) renderInto(this.#ground, this.#house.draw(view, this.#hexes));
    if (hasChanged) {
      renderInto(this.#marked, this.#marks.draw(view, this.#hexes, fights));
      this.#drawTrails();
    }
    [this.#housed, this.#fights] = [view, fights.join()];
    return hasChanged;
  }

  drawTokens() {
    this.#actors.draw(this.#hexes);
  }

  #drawTrails() {
    renderInto(
      this.#trails,
      this.#lookedAt !== undefined && drawTrails(this.ui.view, this.#hexes, this.#lookedAt),
    );
  }

  #partyRoom() {
    const { view, heroId } = this.ui;
    return scene.heroes.find(({ id }) => id === heroId)?.room ?? view.rooms[0].id;
  }

  /** @param {number} ms How long the camera and the tokens take to get there. */
  #aim(ms) {
    if (!this.#drawn) return;
    if (this.#isFollowing && (!ms || performance.now() > this.#readUntil)) {
      this.#camera.follow(this.#hexes.centre(this.#partyRoom()), this.#hexes.bounds());
    }
    this.#world.style.transitionDuration = `${ms}ms`;
    this.#actors.pace(ms);
    this.#overhead.style.setProperty("--side", String(this.#camera.side));
    this.#camera.apply();
  }

  /** @param {Point} by */
  #pan(by) {
    this.follow(false);
    this.#camera.pan(by, this.#hexes.bounds());
    this.#aim(0);
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {MouseEvent | null} event */
  #point(event) {
    const room = event ? this.#hexes.roomAt(this.#camera.toWorld(this.#pointOf(event))) : undefined;
    this.#look(room, event ? around(event, this.#camera.side / 2) : undefined);
  }

  /** @param {MouseEvent} event A room with heroes in it picks the next of them. */
  #tap(event) {
    this.#point(event);
    const { ui } = this;
    const here = scene.heroes.filter(({ room }) => room === this.#lookedAt).map(({ id }) => id);
    if (!here.length) return;
    ui.heroId = here[(here.indexOf(ui.heroId) + 1) % here.length];
    ui.redraw();
  }

  /**
   * @param {number | undefined} room
   * @param {import("../tooltips.js").Anchor} [anchor]
   */
  #look(room, anchor) {
    this.#readUntil = room === undefined ? 0 : performance.now() + READING_MS;
    if (room !== undefined && anchor)
      this.tooltips.show(this.element, () => describeRoom(this.ui.view, room), anchor);
    else this.tooltips.hide(this.element);
    if (room === this.#lookedAt) return;
    this.#lookedAt = room;
    this.#drawTrails();
  }

  /** @param {number} room */
  #lookByKey(room) {
    const [camera, centre] = [this.#camera, this.#hexes.centre(room)];
    camera.follow(centre, this.#hexes.bounds());
    camera.apply();
    const [{ x, y }, { left, top }, reach] = [
      camera.toScreen(centre),
      this.element.getBoundingClientRect(),
      camera.side * 0.6,
    ];
    this.#look(room, {
      left: left + x - reach,
      right: left + x + reach,
      top: top + y - reach,
      bottom: top + y + reach,
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const way = ARROWS[event.key];
    if (event.key === "Escape") this.#look(undefined);
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    this.follow(false);
    if (!event.shiftKey) return this.#lookByKey(this.#hexes.toward(this.#lookedAt ?? this.#partyRoom(), way));
    this.tooltips.hide();
    this.#pan({ x: -KEY_PAN_PX * way.x, y: -KEY_PAN_PX * way.y });
  }
}
