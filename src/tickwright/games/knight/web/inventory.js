/** The build: a tile for each item held, which fills as it charges and lights when it fires. */

import { button, el, prefersCalm } from "/static/kit.js";
import { picture } from "./art.js";
import { CardPanel, cardRow, inspecting, keywordRows } from "./card-panel.js";
import { redraw } from "./redraw.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Held, View} from "./view.js" */

const LIT_MS = 450;
// Tiles shrink past this count.
const CROWDED = 40;

class Tile {
  #stock = el("b", { class: "stock" });
  #charge = el("i", { class: "charge" });
  /** @type {Held | null} */
  #held = null;
  /** @type {object | null} What lit it last. */
  litBy = null;

  /**
   * @param {import("./view.js").Card} card
   * @param {() => void} inspect
   */
  constructor(card, inspect) {
    this.name = card.name;
    const props = { class: "tile", "data-item": card.id, ...inspecting(inspect) };
    // Safari does not focus a button that is tapped, and a small screen shows the card only for the focus.
    const press = () => {
      this.element.focus();
      inspect();
    };
    this.element = button([picture(card.icon), this.#stock, this.#charge], press, props);
  }

  /** @param {Held} held */
  show(held) {
    const { charge, stock } = held;
    const last = this.#held;
    this.#held = held;
    const isSameCharge = last?.charge?.[0] === charge?.[0] && last?.charge?.[1] === charge?.[1];
    if (last?.stock !== stock) this.#stock.textContent = String(stock || "");
    else if (isSameCharge) return;
    const facts = [
      this.name,
      charge && `charged ${charge[0]} of ${charge[1]}`,
      stock !== null && `${stock} in store`,
    ];
    this.element.ariaLabel = facts.filter(Boolean).join(", ");
    this.element.classList.toggle("charging", !!charge);
    // On the bar itself: a property that the tile's children inherit would restyle them all.
    if (charge) this.#charge.style.backgroundSize = `${100 * Math.min(1, charge[0] / charge[1])}%`;
  }
}

/** @param {Tile[]} tiles They share one timer, since a cascade lights a dozen at once. */
function light(tiles) {
  for (const tile of tiles) {
    tile.litBy = tiles;
    tile.element.classList.toggle("lit", true);
  }
  function dim() {
    for (const { litBy, element } of tiles) if (litBy === tiles) element.classList.remove("lit");
  }
  if (tiles.length) setTimeout(dim, prefersCalm() ? 2 * LIT_MS : LIT_MS);
}

export class Inventory {
  card = new CardPanel("Captures fill the item tray. When it is full, a golden carrier brings you an item.");
  #heading = el("h2", { class: "label" });
  #list = el("div", { class: "tiles" });
  element = el(
    "section",
    { class: "shelf", "aria-label": "Your build" },
    this.#heading,
    this.#list,
    this.card.element,
  );
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** @type {View | null} */
  #view = null;

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  show(view, events) {
    this.#view = view;
    const { items } = view;
    // A replay can be wound back to before an item was taken.
    for (const [id, tile] of [...this.#tiles].slice(items.length)) {
      tile.element.remove();
      this.#tiles.delete(id);
    }
    for (const held of items) (this.#tiles.get(held.id) ?? this.#add(view, held.id)).show(held);
    if (redraw(this.#heading, [items.length], () => [`Build · ${items.length}`])) {
      this.#list.classList.toggle("crowded", items.length > CROWDED);
      if (items.length) this.card.showItem(view, items[items.length - 1].id);
    }
    light(
      events.flatMap(
        ({ type, item }) => ((type === "fire" || type === "take") && this.#tiles.get(item)) || [],
      ),
    );
    for (const { type, item } of events) if (type === "drop") this.card.showItem(view, item);
  }

  /**
   * @param {View} view
   * @param {string} id
   */
  #add(view, id) {
    const tile = new Tile(view.cards[id], () => this.card.showItem(this.#view ?? view, id));
    this.#tiles.set(id, tile);
    this.#list.append(tile.element);
    return tile;
  }
}

/**
 * Every card of the build, to be read at leisure.
 * @param {View} view
 */
export function buildSheet(view) {
  const ids = view.items.map(({ id }) => id);
  const rows = [...ids.map((id) => cardRow(view.cards[id])), ...keywordRows(view, ids)];
  return rows.length > 0 && el("ul", { class: "card-rows paused-build", "aria-label": "Your build" }, rows);
}
