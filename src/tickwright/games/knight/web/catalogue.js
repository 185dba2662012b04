/** For a player who asks: the ready-made pools, and every item to choose from. */

import { button, el, fill, openDialog } from "/static/kit.js";
import { picture } from "./art.js";
import { CardPanel, inspecting } from "./card-panel.js";
import { askBeforeClosing } from "./leaving.js";
import { recall, remember } from "./memory.js";
import { keyed } from "./status-line.js";

/** @import {Host} from "/static/types.js" */
/** @import {Draft, View} from "./view.js" */

const EVERYTHING = "Everything";

/**
 * @param {Draft} draft
 * @param {string[]} pool
 */
const fits = ({ fewest, most }, pool) => !pool.length || (fewest <= pool.length && pool.length <= most);

/**
 * @param {Draft} draft
 * @param {string[]} pool
 */
export function nameOfPool({ ready_made }, pool) {
  const isSame = (/** @type {string[]} */ ids) =>
    ids.length === pool.length && ids.every((id) => pool.includes(id));
  return pool.length
    ? (Object.keys(ready_made).find((name) => isSame(ready_made[name])) ?? "Your own")
    : EVERYTHING;
}

/**
 * The last pool drafted in this browser, if these rules allow it.
 * @param {View} view
 * @returns {string[] | null}
 */
export function lastPool({ draft, cards }) {
  const pool = recall("pool");
  if (!draft || !Array.isArray(pool) || new Set(pool).size < pool.length) return null;
  return pool.every((id) => Object.hasOwn(cards, id)) && fits(draft, pool) ? pool : null;
}

/**
 * Arrow keys move through a grid of buttons, which then takes one stop of Tab, and not a hundred.
 * @param {HTMLButtonElement[]} buttons
 */
function rove(buttons) {
  for (const [index, each] of buttons.entries()) {
    each.tabIndex = index ? -1 : 0;
    each.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === each ? 0 : -1;
    });
    each.addEventListener("keydown", (event) => {
      const across = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[index + step]?.focus();
    });
  }
  return buttons;
}

/**
 * @param {View} view
 * @param {Draft} draft
 * @param {Host} host
 */
export function openCatalogue(view, draft, host) {
  let chosen = new Set(draft.pool);
  const card = new CardPanel(
    "Only the items in your pool can drop. Take a ready-made pool, then make it your own.",
  );
  const tally = el("p", { class: "tally", role: "status" });
  const play = keyed("Play", "Enter", finish, true);
  const pools = Object.entries({ [EVERYTHING]: [], ...draft.ready_made }).map(([name, ids]) => {
    const face = [picture(view.cards[draft.archetypes[name]?.emblem]?.icon ?? "🎲"), name];
    return button(face, () => choose(new Set(ids)), { class: "pool", "data-pool": name });
  });
  const tiles = Object.values(view.cards).map(({ id, name, icon }) => {
    const inspect = () => card.showItem(view, id);
    function toggle() {
      inspect();
      if (!chosen.delete(id)) chosen.add(id);
      choose(chosen);
    }
    const props = {
      class: "tile",
      "aria-label": name,
      "data-item": id,
      ...inspecting(inspect),
    };
    return button(picture(icon), toggle, props);
  });

  /** @param {Set<string>} ids */
  function choose(ids) {
    chosen = ids;
    const [{ size }, name] = [ids, nameOfPool(draft, [...ids])];
    for (const pool of pools) pool.ariaPressed = String(pool.dataset.pool === name);
    for (const tile of tiles) tile.ariaPressed = String(ids.has(tile.dataset.item ?? ""));
    dialog.classList.toggle("picking", size > 0);
    play.disabled = !fits(draft, [...ids]);
    const fix = size < draft.fewest ? `add ${draft.fewest - size}` : `drop ${size - draft.most}`;
    const range = `${draft.fewest} to ${draft.most}`;
    if (size) fill(tally, el("b", {}, size), ` of ${range}`, play.disabled && `: ${fix}`);
    else fill(tally, `All ${tiles.length}, or pick ${range}`);
  }

  async function finish() {
    if (play.disabled || !(await host.act({ draft: [...chosen] }))) return;
    remember("pool", [...chosen]);
    dialog.close();
  }

  const dialog = openDialog(
    "Choose a pool",
    el("div", { class: "pools", role: "toolbar", "aria-label": "Ready-made pools" }, rove(pools)),
    el("div", { class: "tiles", role: "toolbar", "aria-label": "Items" }, rove(tiles)),
  );
  dialog.classList.add("knight-dialog", "draft", "catalogue");
  dialog.append(
    el("div", { class: "draft-foot" }, card.element, el("div", { class: "verdict" }, tally, play)),
  );
  dialog.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || !(target instanceof HTMLElement && target.matches(".tile, .pool"))) return;
    event.preventDefault();
    if (event.repeat) return;
    if (target.matches(".pool") && !isOwn()) target.click();
    finish();
  });
  const isOwn = () => !pools.some(({ ariaPressed }) => ariaPressed === "true");
  askBeforeClosing(dialog, () =>
    chosen.size !== draft.pool.length || draft.pool.some((id) => !chosen.has(id))
      ? "Your changes will be lost."
      : null,
  );
  choose(chosen);
  (pools.find(({ ariaPressed }) => ariaPressed === "true") ?? tiles[0]).focus();
  return dialog;
}
