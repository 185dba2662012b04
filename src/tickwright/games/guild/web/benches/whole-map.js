/** The game's map, drawn back until all of a level is in sight. */

import { el, fill } from "/static/kit.js";
import { Hexes } from "../map/hexes.js";
import { HouseMap } from "../map/map.js";
import { recall } from "../memory.js";

/** @import {Tooltips} from "../tooltips.js" */
/** @import {Ui, View} from "../view.js" */

/** The camera keeps a wide margin round a house that it centres, so it is told of this much more room on each side. */
const SPARE = 0.17;

export class WholeMap {
  element = el("div", { class: "whole-map" });
  /** @type {HouseMap | undefined} */
  #map;

  /** @param {Tooltips} tooltips */
  constructor(tooltips) {
    this.tooltips = tooltips;
    new ResizeObserver(() => this.#frame()).observe(this.element);
  }

  /** @param {View} view Each roll has a new map, as one remembers what it drew of a level. */
  show(view) {
    /** @type {Ui} */
    const ui = { view, isLocked: true, heroId: 0, pages: {}, act: async () => false, redraw() {}, open() {} };
    const map = new HouseMap(ui, this.tooltips);
    this.#map = map;
    map.follower.hidden = true;
    fill(this.element, map.element, map.tools);
    map.draw([], 0);
    this.#frame();
    const { w, h } = new Hexes(view.rooms, recall("flat") === true).bounds();
    const fitting = Math.min(this.element.clientWidth / w, this.element.clientHeight / h);
    const side = () => Math.hypot(map.placement().matrix.a, map.placement().matrix.b);
    for (let last = 0; side() > fitting && side() !== last; map.zoom(-1)) last = side();
  }

  #frame() {
    const { clientWidth: w, clientHeight: h } = this.element;
    this.#map?.frame({ x: -SPARE * w, y: -SPARE * h, w: w + 2 * SPARE * w, h: h + 2 * SPARE * h });
  }
}
