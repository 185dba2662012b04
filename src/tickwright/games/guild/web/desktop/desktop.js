/** The windows over the map, and the dock that opens them. On a phone they are tabs. */

import { el } from "/static/kit.js";
import { picture } from "../art.js";
import { ARROWS } from "../controls.js";
import { recall, remember } from "../memory.js";
import { action } from "../parts.js";
import { h, renderInto } from "../render.js";
import { FIRST_OPEN, homes } from "./default-layout.js";
import { listenToGrip } from "./drag-handle.js";
import { clearing, dragged, isPushedOff, placeFor } from "./geometry.js";
import { Window } from "./window.js";

/** @import {Pane, Ui} from "../view.js" */
/** @import {Box, Layout, Point} from "./geometry.js" */

/** As in small-screens.css. */
const SMALL = matchMedia("(max-width: 59.99rem), (max-height: 30rem)");
const MAP_TAB = { id: "map", title: "Map", art: "🗺️" };
/** An opened window takes another's place, sooner than leave the map less than these shares of the desktop. */
const LEAST_CLEARING = { w: 0.35, h: 0.6 };

export class Desktop {
  element = el("div", { class: "desk" });
  dock = el("div", { class: "dock", "aria-label": "Windows" });
  /** Told which part of the map no window covers. */
  onclearing = (/** @type {Box} */ _box) => {};
  /** @type {Layout} In the order in which they were opened. */
  #layout = {};
  #size = { w: 0, h: 0 };
  #tab = "party";
  /** @type {string[]} */
  #open;
  /** @type {Record<string, Point>} As shares of the space that each leaves, so that they suit any screen. */
  #places;
  #dockedFrom = "";

  /**
   * @param {Ui} ui
   * @param {Pane[]} panes
   * @param {HTMLElement} map
   */
  constructor(ui, panes, map) {
    this.ui = ui;
    this.map = map;
    this.windows = new Map(panes.map((pane) => [pane.id, this.#build(pane)]));
    const { open, places } = recall("layout") ?? {};
    this.#open = Array.isArray(open) ? open.filter((id) => this.windows.has(id)) : [...FIRST_OPEN];
    this.#places = { ...places };
    this.element.append(map, ...[...this.windows.values()].map(({ element }) => element));
    new ResizeObserver(() => ui.view && this.arrange()).observe(map);
    this.dock.onkeydown = (event) => this.#stepTabs(event);
  }

  /** @param {Pane} pane */
  #build(pane) {
    const { id } = pane;
    const window = new Window(pane, () => this.close(id));
    window.grip.addEventListener("keydown", ({ key }) => key === "Escape" && this.close(id));
    listenToGrip(window.grip, {
      corner: () => this.#layout[id],
      drag: (from, to) => {
        this.#layout = dragged(this.#layout, id, from, to, this.#size);
        this.#position();
        window.element.classList.add("dragged");
        return window.element.classList.toggle("leaving", isPushedOff(this.#layout[id], to, this.#size));
      },
      drop: (isOff) => {
        window.element.classList.remove("dragged", "leaving");
        this.#keepPlaces();
        if (isOff) this.close(id);
        else this.#settle();
      },
    });
    return window;
  }

  #offered() {
    return [...this.windows.values()]
      .map(({ pane }) => pane)
      .filter((pane) => pane.isOffered?.(this.ui.view) ?? true);
  }

  /** @param {string} id */
  isOpen = (id) => (SMALL.matches ? id === this.#tab : id in this.#layout);

  /** @param {string} id */
  #placeOf(id, layout = this.#layout) {
    const [home, kept, { w, h }] = [homes(this.#size)[id], this.#places[id], this.#size];
    const moved = kept && {
      x: Math.round(kept.x * (w - home.w)) || 0,
      y: Math.round(kept.y * (h - home.h)) || 0,
    };
    const place = placeFor(layout, { ...home, ...moved }, this.#size);
    if (!place || moved || (place.x === home.x && place.y === home.y)) return place;
    const left = clearing({ ...layout, place }, this.#size);
    return left.w >= LEAST_CLEARING.w * w && left.h >= LEAST_CLEARING.h * h ? place : undefined;
  }

  /** Lay the windows out afresh, for the desktop's present size. */
  arrange() {
    this.#size = { w: this.map.clientWidth, h: this.map.clientHeight };
    this.#layout = {};
    const offered = SMALL.matches ? [] : this.#offered().map(({ id }) => id);
    for (const id of this.#open.filter((each) => offered.includes(each))) {
      const place = this.#placeOf(id);
      if (place) this.#layout[id] = place;
    }
    this.#settle();
  }

  reset() {
    [this.#open, this.#places] = [[...FIRST_OPEN], {}];
    this.#save();
    this.arrange();
  }

  /**
   * @param {string} id
   * @param {boolean} takesFocus
   */
  open(id, takesFocus = false) {
    if (id !== MAP_TAB.id && !this.#offered().some((pane) => pane.id === id)) return;
    if (SMALL.matches) this.#tab = id;
    else if (!this.isOpen(id)) this.#makeRoomFor(id);
    this.#settle();
    const window = this.windows.get(id);
    if (takesFocus) (SMALL.matches ? window?.body : window?.grip)?.focus();
  }

  /** @param {string} id With no room left, the windows that were opened last give way. */
  #makeRoomFor(id) {
    const others = Object.entries(this.#layout);
    const without = others.map((gone) => others.filter((each) => each !== gone)).reverse();
    const fewer = others.map((_, count) => others.slice(0, count)).reverse();
    for (const layout of [others, ...without, ...fewer].map((each) => Object.fromEntries(each))) {
      const place = this.#placeOf(id, layout);
      if (!place) continue;
      this.#layout = { ...layout, [id]: place };
      break;
    }
    this.#open = Object.keys(this.#layout);
    this.#save();
  }

  /** @param {string} id */
  close(id) {
    const hadFocus = this.windows.get(id)?.element.contains(document.activeElement);
    delete this.#layout[id];
    this.#open = this.#open.filter((each) => each !== id);
    this.#save();
    this.#settle();
    if (hadFocus) this.#button(id)?.focus();
  }

  /** @param {string} id */
  #button(id) {
    return /** @type {HTMLElement | null} */ (this.dock.querySelector(`[data-window=${id}]`));
  }

  #keepPlaces() {
    for (const [id, { x, y, w, h }] of Object.entries(this.#layout)) {
      const [home, size] = [homes(this.#size)[id], this.#size];
      if (x === home.x && y === home.y) delete this.#places[id];
      else this.#places[id] = { x: x / (size.w - w || 1), y: y / (size.h - h || 1) };
    }
    this.#save();
  }

  #save() {
    remember("layout", { open: this.#open, places: this.#places });
  }

  #position() {
    for (const [id, { element }] of this.windows) {
      const box = this.#layout[id];
      element.hidden = !this.isOpen(id);
      element.style.translate = box ? `${box.x}px ${box.y}px` : "";
      element.style.width = box ? `${box.w}px` : "";
      element.style.height = box ? `${box.h}px` : "";
      element.role = SMALL.matches ? "tabpanel" : null;
    }
  }

  #settle() {
    this.#position();
    this.draw(true);
    this.onclearing(clearing(this.#layout, this.#size));
  }

  /** @param {boolean} isForced */
  draw(isForced) {
    for (const window of this.windows.values()) window.draw(this.ui, isForced);
    const asking = this.ui.view.waiting.map(({ window }) => window);
    const offered = this.#offered();
    const facts = [asking, offered.length].join();
    if (!isForced && facts === this.#dockedFrom) return;
    this.#dockedFrom = facts;
    this.dock.role = SMALL.matches ? "tablist" : "group";
    const buttons = (SMALL.matches ? [MAP_TAB, ...offered] : offered).map(({ id, title, art }) => {
      const isOpen = this.isOpen(id);
      const state = SMALL.matches ? { role: "tab", "aria-selected": isOpen } : { "aria-pressed": isOpen };
      const label = [
        picture(art),
        h("span", {}, title),
        asking.includes(id) && h("b", { "aria-hidden": true }, "!"),
      ];
      const press = () => (isOpen && !SMALL.matches ? this.close(id) : this.open(id));
      return action(label, press, { key: id, class: "docked", "data-window": id, ...state });
    });
    renderInto(this.dock, buttons);
  }

  /** @param {KeyboardEvent} event */
  #stepTabs(event) {
    const way = SMALL.matches && ARROWS[event.key]?.x;
    if (!way) return;
    event.stopPropagation();
    const ids = [MAP_TAB, ...this.#offered()].map(({ id }) => id);
    this.open(ids[(ids.indexOf(this.#tab) + way + ids.length) % ids.length]);
    this.#button(this.#tab)?.focus();
  }
}
