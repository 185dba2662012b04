/** Playing outside: what the player is pointing at, and the orders that follow from it. */

import { button, el, fill, isTouch, prefersCalm } from "/static/kit.js";
import { refill } from "../parts.js";
import { OutsideBoard } from "./board.js";
import { beside, xy } from "./grid.js";
import * as panel from "./panel.js";
import { previewTile } from "./preview.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Act, Foe, Site, Thing, View} from "../view.js" */

const SIEGE_TURN_MS = 220;

export class OutsideScene {
  board = new OutsideBoard();
  #banner = el("p", { class: "siege-banner", hidden: true });
  zoom = button("Whole map", () => this.#toggleZoom(), { class: "button zoom" });
  #inspector = el("div", { class: "inspector", "aria-live": "polite" });
  #steps = el("div", { class: "steps" });
  #errands = el("div", { class: "errands" });
  #things = el("div", { class: "placings" });
  #rules = el("ul", { class: "foe-rules" });
  #exits = el("div", { class: "exits" });
  #sheet = el(
    "div",
    { class: "sheet" },
    this.#inspector,
    this.#steps,
    this.#banner,
    this.#errands,
    this.#things,
    this.#rules,
  );
  element = el("section", { class: "desk field", "aria-label": "Outside" }, this.#sheet, this.#exits);
  /** @type {View | null} */
  #view = null;
  /** @type {number | null} */
  #aim = null;
  /** @type {Thing | null} */
  #placing = null;
  /** Counts orders, so that sitting out a siege stops at the next one. */
  #orders = 0;
  #isAlarmed = false;

  /**
   * @param {Act} act
   * @param {boolean} isWatching
   */
  constructor(act, isWatching) {
    this.act = act;
    this.isWatching = isWatching;
    const board = this.board.element;
    let isFinger = false;
    board.addEventListener("pointerdown", (event) => {
      isFinger = event.pointerType !== "mouse";
    });
    board.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.aimAt(this.board.tileUnder(event));
    });
    board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.aimAt(null));
    board.addEventListener("click", (event) => {
      const tile = this.board.tileUnder(event);
      // A finger cannot hover, so its first tap only asks.
      if (isFinger && tile !== this.#aim) this.aimAt(tile);
      else this.choose(tile);
    });
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {number} stepMs
   * @returns {number} How long the walk takes.
   */
  show(view, events, stepMs) {
    const isOut = view.scene === "outside" || this.#view?.scene !== "inside";
    this.#view = view;
    this.#aim = this.#placing = null;
    this.#isAlarmed = events.some(
      ({ type, part }) =>
        type === "hurt" || type === "theft" || (type === "batter" && !view.ledger[part].amount),
    );
    this.#banner.hidden = !view.siege_turns;
    if (view.siege_turns) fill(this.#banner, panel.siegeBanner(view));
    if (!isOut) return 0;
    const walkMs = this.board.show(view, events, stepMs);
    this.#showControls(view);
    this.#showAim(view);
    return walkMs;
  }

  /** @param {number | null | undefined} tile */
  aimAt(tile = null) {
    if (tile === this.#aim || !this.#view) return;
    this.#aim = tile;
    this.#showAim(this.#view);
  }

  /** @param {number | null | undefined} tile */
  choose(tile) {
    const action = this.#view && tile != null && previewTile(this.#view, tile, this.#placing).action;
    if (action) this.order(action);
  }

  /** @param {string} action */
  order(action) {
    this.#orders++;
    return this.act(action);
  }

  /** @param {Site | undefined} site */
  gather(site) {
    this.#placing = null;
    this.choose(site?.tile);
  }

  /** @param {Foe | undefined} foe */
  throwAt(foe) {
    if (foe && this.#view) this.order(`throw ${xy(this.#view.outside, foe.tile).join(" ")}`);
  }

  /** @param {string} way */
  step(way) {
    const outside = this.#view?.outside;
    if (!outside) return;
    const ahead = beside(outside, outside.player, way);
    if (!this.#placing) this.order(`step ${way}`);
    else if (ahead === this.#aim) this.choose(ahead);
    else this.aimAt(ahead);
  }

  /** @param {Thing | null | undefined} thing To lift, to start placing, or to put back. */
  handle(thing = null) {
    const view = this.#view;
    if (!view) return;
    if (thing?.can_lift) return void this.order(`lift ${thing.id}`);
    this.#placing = thing === this.#placing ? null : thing;
    this.#aim = this.#placing ? (view.outside.places[0] ?? null) : null;
    this.#showControls(view);
    this.#showAim(view);
    this.#sheet.scrollTop = 0;
  }

  /** Go home. At home in a siege, wait until it ends or something gives. */
  async home() {
    const outside = this.#view?.outside;
    if (!outside) return;
    if (outside.player !== outside.door) {
      this.#placing = null;
      return this.choose(outside.door);
    }
    const mine = ++this.#orders;
    while (mine === this.#orders && this.#view?.siege_turns && !this.#view.ending) {
      if (!(await this.act("wait")) || this.#isAlarmed) return;
      if (!prefersCalm()) await new Promise((resume) => setTimeout(resume, SIEGE_TURN_MS));
    }
  }

  /**
   * @param {string} key
   * @param {string | undefined} way
   * @param {boolean} isShifted
   * @returns {unknown} False if the key means nothing here.
   */
  press(key, way, isShifted) {
    const view = this.#view;
    if (!view) return false;
    const { outside, things } = view;
    const kind = panel.SITE_KINDS[Number(key) - 1];
    /** @type {<T>(all: T[], now: T | null) => T | undefined} */
    const after = (all, now) => all[(now === null ? -1 : all.indexOf(now)) + 1];
    if (way && isShifted) return this.#look(beside(outside, this.#aim ?? outside.player, way));
    if (way) return this.step(way);
    if (kind) return this.gather(panel.nearest(view, kind));
    const foes = outside.foes.map(({ tile }) => tile);
    const aimed = outside.foes.find(({ tile }) => tile === this.#aim && outside.targets.includes(tile));
    const placeable = things.filter(({ can_place }) => can_place);
    const orders = new Map([
      ["enter", () => this.choose(this.#aim)],
      ["escape", () => this.handle(null)],
      [" ", () => void this.order("wait")],
      ["h", () => void this.home()],
      ["f", () => this.#look(after(foes, this.#aim) ?? foes[0])],
      ["t", () => this.throwAt(aimed ?? panel.quarry(view))],
      ["b", () => outside.hearers > 0 && void this.order("sound")],
      ["p", () => this.handle(after(placeable, this.#placing))],
      ["l", () => this.handle(things.find(({ can_lift }) => can_lift))],
    ]);
    return orders.has(key) && orders.get(key)?.();
  }

  /** @param {number | null | undefined} tile */
  #look(tile) {
    if (tile == null) return;
    this.aimAt(tile);
    this.board.frame(tile);
  }

  #toggleZoom() {
    this.board.showsAll = !this.board.showsAll;
    this.zoom.textContent = this.board.showsAll ? "Close up" : "Whole map";
    this.board.frame();
  }

  /** @param {View} view */
  #showControls(view) {
    fill(this.#rules, panel.foeRules(view));
    if (this.isWatching) return;
    refill(this.#steps, panel.stepButtons(this, view, this.#placing));
    refill(this.#errands, view.siege_turns ? [] : panel.gatherButtons(this, view));
    refill(this.#things, panel.rangedButtons(this, view), panel.thingButtons(this, view, this.#placing));
    refill(this.#exits, panel.exitButtons(this, view));
  }

  /** @param {View} view */
  #showAim(view) {
    const aim = this.#aim === null ? null : previewTile(view, this.#aim, this.#placing);
    this.board.showAim(view, aim, this.#placing);
    const canConfirm = isTouch() && !this.isWatching;
    const shown = aim && !canConfirm ? { ...aim, action: undefined } : aim;
    fill(
      this.#inspector,
      panel.inspector(view, shown, () => this.choose(this.#aim)),
    );
  }
}
