/** The windows over the map. On a small screen, one at a time is a sheet that can be put away. */

import { el } from "/static/kit.js";
import { inLaterFrame } from "../frame-queue.js";
import { recall, remember } from "../memory.js";
import { FIRST_OPEN, homeOf } from "./default-layout.js";
import { Dock } from "./dock.js";
import { listenToGrip } from "./drag-handle.js";
import { clearing, dragged, isPushedOff, placeFor } from "./geometry.js";
import { opened, roomyPlace } from "./opening.js";
import { measureScreen } from "./shape.js";
import { Window } from "./window.js";

/** @import {Pane, Ui} from "../view.js" */
/** @import {Box, Layout, Point} from "./geometry.js" */

export class Desktop {
  element = el("div", { class: "desk" });
  dock = new Dock((id) => (this.isOpen(id) && !this.#isCovered(id) ? this.close(id) : this.open(id)));
  /** Told which part of the map no window covers. */
  onclearing = (/** @type {Box} */ _box) => {};
  /** @type {Layout} In the order in which they were opened. */
  #layout = {};
  #size = { w: 0, h: 0 };
  #screen = measureScreen();
  /** The window that the sheet shows, if it is out. */
  #sheet = this.#screen.isPhone ? "" : FIRST_OPEN[0];
  /** @type {boolean | undefined} Once the player has chosen. */
  #isSheetLarge;
  /** On a desk, the window that has the full height, over its neighbours, until the player turns to another. */
  #enlarged = "";
  /** @type {string[]} */
  #open;
  /** @type {Record<string, Point>} Where the player put each, as shares of the space that it leaves. */
  #places;

  /**
   * @param {Ui} ui
   * @param {Pane[]} panes
   * @param {HTMLElement} map
   * @param {HTMLElement} root It is given the classes that say how the screen is laid out.
   */
  constructor(ui, panes, map, root) {
    this.ui = ui;
    this.map = map;
    this.root = root;
    this.windows = new Map(panes.map((pane) => [pane.id, this.#build(pane)]));
    const { open, places } = recall("layout") ?? {};
    this.#open = Array.isArray(open) ? open.filter((id) => this.windows.has(id)) : [...FIRST_OPEN];
    this.#places = { ...places };
    this.element.append(map, ...[...this.windows.values()].map(({ element }) => element));
    new ResizeObserver(() => ui.view && this.arrange()).observe(map);
    for (const type of ["resize", "appearance"]) addEventListener(type, () => this.#reshape());
    this.#position();
  }

  get hasSheet() {
    return this.#screen.shape !== "desk";
  }

  #reshape() {
    this.#screen = measureScreen();
    this.#position();
    if (this.ui.view) this.arrange();
  }

  /** @param {Pane} pane */
  #build(pane) {
    const { id } = pane;
    const resize = () => {
      if (this.hasSheet) this.#isSheetLarge = !(this.#isSheetLarge ?? this.#screen.isCramped);
      else this.#enlarged = this.#enlarged === id ? "" : id;
      this.#settle();
    };
    const window = new Window(pane, () => this.close(id), resize);
    window.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && (target === window.grip || target === window.body)) this.close(id);
    });
    window.element.addEventListener("focusin", () => this.#isCovered(id) && this.open(id));
    listenToGrip(window.grip, {
      corner: () => this.#boxOf(id),
      drag: (from, to) => {
        this.#drag(id, from, to);
        window.element.classList.add("dragged");
        return window.element.classList.toggle("leaving", isPushedOff(this.#layout[id], to, this.#size));
      },
      drop: (isOff) => {
        window.element.classList.remove("dragged", "leaving");
        this.#open = Object.keys(this.#layout);
        this.#save();
        if (isOff) this.close(id);
        else this.#settle();
      },
    });
    return window;
  }

  /**
   * @param {string} id
   * @param {Point} from
   * @param {Point} to
   */
  #drag(id, from, to) {
    const before = this.#layout;
    this.#enlarged = "";
    this.#layout = dragged(before, id, from, to, this.#size);
    for (const [each, { x, y }] of Object.entries(this.#layout)) {
      if (x !== before[each].x || y !== before[each].y) this.#keepPlace(each);
    }
    this.#position();
  }

  /** @param {string} id */
  #keepPlace(id) {
    const [{ x, y, w, h }, size] = [this.#layout[id], this.#size];
    this.#places[id] = { x: x / (size.w - w || 1), y: y / (size.h - h || 1) };
  }

  #offered() {
    return [...this.windows.values()]
      .map(({ pane }) => pane)
      .filter((pane) => pane.isOffered?.(this.ui.view) ?? true);
  }

  /** @param {string} id */
  isOpen(id) {
    return this.hasSheet ? id === this.#sheet : id in this.#layout;
  }

  /** @param {string} id As it is shown. */
  #boxOf(id) {
    const box = this.#layout[id];
    return box && id === this.#enlarged ? { ...box, y: 0, h: this.#size.h } : box;
  }

  /** @param {string} id */
  #isCovered(id) {
    const [own, large] = [this.#layout[id], this.#layout[this.#enlarged]];
    return Boolean(own && large) && own !== large && own.x < large.x + large.w && large.x < own.x + own.w;
  }

  /** @param {string} id */
  #wanted(id) {
    const [home, kept, { w, h }] = [homeOf(id, this.#size), this.#places[id], this.#size];
    if (!kept) return home;
    return { ...home, x: Math.round(kept.x * (w - home.w)) || 0, y: Math.round(kept.y * (h - home.h)) || 0 };
  }

  /** Lay the windows out afresh, for the desktop's present size. Those that the player placed choose first. */
  arrange() {
    const size = { w: this.map.clientWidth, h: this.map.clientHeight };
    this.#size = size;
    const offered = this.#offered().map(({ id }) => id);
    if (!offered.includes(this.#sheet)) this.#sheet = "";
    const open = this.hasSheet ? [] : this.#open.filter((id) => offered.includes(id));
    const placed = open.filter((id) => id in this.#places);
    /** @type {Layout} */
    const boxes = {};
    for (const id of placed) boxes[id] = placeFor(boxes, this.#wanted(id), size) ?? this.#wanted(id);
    for (const id of open.filter((each) => !placed.includes(each))) {
      const place = (placed.length ? placeFor : roomyPlace)(boxes, this.#wanted(id), size);
      if (place) boxes[id] = place;
    }
    this.#layout = Object.fromEntries(open.filter((id) => id in boxes).map((id) => [id, boxes[id]]));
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
    if (!this.#offered().some((pane) => pane.id === id)) return;
    if (this.hasSheet) this.#sheet = id;
    else if (!this.isOpen(id)) {
      this.#layout = opened(this.#layout, id, this.#wanted(id), Object.keys(this.#places), this.#size);
      if (id in this.#places) this.#keepPlace(id);
      this.#open = Object.keys(this.#layout);
      this.#save();
    }
    if (this.#isCovered(id)) this.#enlarged = "";
    this.#settle();
    const window = this.windows.get(id);
    if (takesFocus) (this.hasSheet ? window?.body : window?.grip)?.focus();
  }

  /** @param {string} id */
  close(id) {
    const hadFocus = this.windows.get(id)?.element.contains(document.activeElement);
    if (this.hasSheet) this.#sheet = "";
    else {
      delete this.#layout[id];
      this.#open = this.#open.filter((each) => each !== id);
      this.#save();
    }
    this.#settle();
    if (hadFocus) this.dock.focus(id);
  }

  putSheetAway() {
    if (this.hasSheet && this.#sheet) this.close(this.#sheet);
  }

  #save() {
    remember("layout", { open: this.#open, places: this.#places });
  }

  #position() {
    const { shape, isCramped } = this.#screen;
    const isOut = this.hasSheet && Boolean(this.#sheet);
    const isLarge = isOut && (this.#isSheetLarge ?? isCramped);
    const classes = {
      "has-sheet": this.hasSheet,
      "is-upright": shape === "upright",
      "is-sideways": shape === "sideways",
      "is-sheet-out": isOut,
      "is-sheet-large": isLarge,
    };
    for (const [name, isSo] of Object.entries(classes)) this.root.classList.toggle(name, isSo);
    if (!(this.#enlarged in this.#layout)) this.#enlarged = "";
    const order = [...Object.keys(this.#layout), this.#enlarged];
    for (const [id, { element, resizer }] of this.windows) {
      const box = this.hasSheet ? undefined : this.#boxOf(id);
      element.hidden = !this.isOpen(id);
      element.style.translate = box ? `${box.x}px ${box.y}px` : "";
      element.style.width = box ? `${box.w}px` : "";
      element.style.height = box ? `${box.h}px` : "";
      element.style.setProperty("--order", String(order.lastIndexOf(id) + 1));
      element.role = this.hasSheet ? "tabpanel" : null;
      resizer.ariaPressed = String(isLarge || id === this.#enlarged);
      resizer.hidden = this.#layout[id]?.h === this.#size.h;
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
    this.#drawDock();
  }

  /** While the clock runs. */
  drawGradually() {
    for (const [id, window] of this.windows) inLaterFrame(id, () => window.draw(this.ui, false));
    this.#drawDock();
  }

  #drawDock() {
    const asking = this.ui.view.waiting.map(({ window }) => window);
    const open = [...this.windows.keys()].filter((id) => this.isOpen(id));
    this.dock.draw(this.#offered(), open, asking, this.hasSheet);
  }
}
