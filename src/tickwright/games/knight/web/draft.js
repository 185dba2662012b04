/** Before the start: a few picks from dealt packs, which add up to the pool that items drop from. */

import { button, capital, el, fill, openDialog } from "/static/kit.js";
import { picture } from "./art.js";
import { portrait } from "./board/piece-art.js";
import { cardRow, keywordRows } from "./card-panel.js";
import { lastPool, openCatalogue } from "./catalogue.js";
import { askBeforeClosing } from "./leaving.js";
import { remember } from "./memory.js";
import { keyed } from "./status-line.js";

/** @import {Host} from "/static/types.js" */
/** @import {Draft, Offer, View} from "./view.js" */

// The second half of a double click must not pick from the next pack.
const NEW_PACK_MS = 300;
const MOST_LINKS = 2;

/**
 * One line for each thing that joins the bundle to earlier picks.
 * @param {View} view
 * @param {Offer} offer
 */
function linksOf({ cards }, { links }) {
  const things = [...new Set(links.map(({ by }) => by))].slice(0, MOST_LINKS);
  return things.map((thing) => {
    const own = links.filter(({ by }) => by === thing);
    const more = own.length > 1 ? `, and ${own.length - 1} more` : "";
    const words = `${cards[own[0].item].name} works with your ${cards[own[0].picked].name}${more}`;
    return el("span", { class: "link" }, picture(cards[own[0].picked].icon), words);
  });
}

/**
 * @param {View} view
 * @param {Draft} draft
 */
function comingPawns(view, { colours }) {
  const pawns = colours.map(({ colour, chunk }) =>
    el(
      "li",
      {},
      portrait({ kind: "pawn", colour }),
      el(
        "p",
        {},
        el("b", {}, `${capital(colour)}:`),
        " ",
        el("span", {}, `${view.colours[colour]} From chunk ${chunk}.`),
      ),
    ),
  );
  const faces = colours.flatMap(({ colour }) => [
    portrait({ kind: "pawn", colour }),
    el("span", { class: "name" }, capital(colour)),
  ]);
  return (
    pawns.length > 0 &&
    el(
      "details",
      { class: "coming" },
      el("summary", {}, "This run brings", faces),
      el("ul", { class: "card-rows" }, pawns),
    )
  );
}

export class DraftDialog {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {View | null} */
  #view = null;
  #offers = el("div", { class: "offers", role: "toolbar", "aria-label": "Bundles on offer" });
  #cards = el("ul", { class: "card-rows", "aria-label": "The bundle's items" });
  #picked = el("p", { class: "picked", role: "status" });
  #takeButton = keyed("Take", "Enter", () => this.#take(this.#chosen), true);
  #chosen = 0;
  #round = -1;
  #dealtAt = 0;
  #isSending = false;

  /**
   * @param {Host} host
   * @param {() => void} onClose
   */
  constructor(host, onClose) {
    this.host = host;
    this.onClose = onClose;
  }

  /** @param {View} view */
  open(view) {
    const { draft } = view;
    if (!draft) return;
    if (!draft.pack.length) return this.#browse(view);
    const last = draft.pool.length && !draft.bundles.length ? draft.pool : lastPool(view);
    const repeat = last?.length ? () => this.#repeat(last) : undefined;
    const dialog = openDialog("Draft", comingPawns(view, draft), this.#picked, this.#offers, this.#cards);
    const buttons = [
      repeat && keyed("Last pool", "L", repeat),
      keyed("Browse", "B", () => this.#browse(this.#view ?? view)),
      this.#takeButton,
    ];
    dialog.classList.add("knight-dialog", "draft", "packs");
    dialog.append(el("div", { class: "buttons pack-foot" }, buttons));
    dialog.addEventListener("keydown", (event) => this.#press(event, repeat));
    dialog.addEventListener("close", this.onClose);
    askBeforeClosing(dialog, () => this.#ifLeft());
    [this.#dialog, this.#round] = [dialog, -1];
    this.show(view);
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const { draft } = view;
    if (!this.#dialog?.open) return;
    if (!draft?.pack.length) {
      if (draft) remember("pool", draft.pool);
      return this.#dialog.close();
    }
    if (draft.bundles.length === this.#round) return;
    [this.#round, this.#dealtAt] = [draft.bundles.length, performance.now()];
    const emblem = (/** @type {string} */ name) => picture(view.cards[draft.archetypes[name].emblem].icon);
    const earlier = draft.bundles.map((name) =>
      el("span", { role: "img", "aria-label": name, title: name }, emblem(name)),
    );
    fill(
      this.#picked,
      el("b", {}, `Round ${this.#round + 1} of ${draft.rounds}`),
      earlier,
      !this.#round && el("span", { class: "hint" }, "Pick one. Only what you pick can drop."),
    );
    const offers = draft.pack.map((offer, index) => {
      const face = [
        el(
          "span",
          { class: "offer-head" },
          emblem(offer.archetype),
          el("b", {}, offer.archetype),
          el("kbd", { "aria-hidden": "true" }, index + 1),
        ),
        el("span", { class: "idea" }, draft.archetypes[offer.archetype].idea),
        el(
          "span",
          { class: "bundle" },
          offer.items.map((id) => picture(view.cards[id].icon)),
        ),
        ...linksOf(view, offer),
      ];
      /** @param {PointerEvent} event */
      const onpointermove = (event) => event.pointerType === "mouse" && this.#choose(index);
      // A finger has no hover, so its first tap shows the cards.
      const press = () => (index === this.#chosen ? this.#take(index) : this.#choose(index));
      return button(face, press, { class: "offer", onpointermove });
    });
    fill(this.#offers, offers);
    this.#chosen = -1;
    this.#takeButton.disabled = true;
    if (!matchMedia("(pointer: coarse)").matches) this.#choose(0);
    else fill(this.#cards, el("li", { class: "hint" }, "Tap a bundle to read it, and again to take it."));
  }

  /** @param {number} index */
  #choose(index) {
    const view = this.#view;
    const offer = view?.draft?.pack[index];
    if (!view || !offer || index === this.#chosen) return;
    this.#chosen = index;
    this.#takeButton.disabled = false;
    for (const [place, each] of [...this.#offers.querySelectorAll("button")].entries()) {
      each.ariaPressed = String(place === index);
      each.tabIndex = place === index ? 0 : -1;
      if (place === index) each.focus({ preventScroll: true });
    }
    fill(
      this.#cards,
      offer.items.map((id) => cardRow(view.cards[id])),
      keywordRows(view, offer.items),
    );
  }

  /** @param {number} index */
  async #take(index) {
    const offer = this.#view?.draft?.pack[index];
    if (!offer || this.#isSending || (this.#round > 0 && performance.now() < this.#dealtAt + NEW_PACK_MS))
      return;
    this.#isSending = true;
    await this.host.act(offer.action);
    this.#isSending = false;
  }

  /** @param {string[]} pool */
  async #repeat(pool) {
    if (await this.host.act({ draft: pool })) this.#dialog?.close();
  }

  /** @param {View} view */
  #browse(view) {
    if (!view.draft) return;
    const catalogue = openCatalogue(view, view.draft, this.host);
    catalogue.addEventListener("close", () => this.#dialog?.open || this.onClose());
  }

  #ifLeft() {
    const draft = this.#view?.draft;
    if (draft?.bundles.length) return "If you then start, the rest is picked for you.";
    return draft?.pool.length ? "You will play your last pool." : "Any item will be able to drop.";
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(() => void) | undefined} repeat
   */
  #press(event, repeat) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || this.#dialog?.querySelector(".leaving")) return;
    const isOnOther = target instanceof Element && target.matches(":is(button, summary):not(.offer)");
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const view = this.#view;
    const press = step
      ? () => this.#choose(this.#chosen + step)
      : /^[1-9]$/.test(key)
        ? () => this.#take(Number(key) - 1)
        : {
            l: repeat,
            b: () => view && this.#browse(view),
            enter: isOnOther ? undefined : () => this.#take(this.#chosen),
          }[key.toLowerCase()];
    if (!press) return;
    event.preventDefault();
    if (!event.repeat) press();
  }
}
