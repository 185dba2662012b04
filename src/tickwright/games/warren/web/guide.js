/** The field guide: the map's symbols and the keys. */

import { button, capital, el, icon, openDialog } from "/static/kit.js";
import { ORDERS } from "./action-bar.js";
import { giftIcon, glyph } from "./art.js";

/** @import {Child} from "/static/types.js" */
/** @import {View} from "./view.js" */

const KEYS = {
  Space: "Stay: until something changes if all is quiet, and else for a tick. On the move, pause or run on.",
  T: "Let exactly one tick pass.",
  "1–9": "Look at a warren. The same key, or Enter, runs for it.",
  Arrows: "Look at any square. Enter goes there.",
  A: "Attack the weakest hunter in reach.",
  "D R S G": "Decoy, rearguard, scout, dig.",
  M: "Turn the sound off or on.",
};

/**
 * @param {string} title
 * @param {Record<string, string>} cards
 * @param {(name: string) => Child} picture
 */
function entries(title, cards, picture) {
  const rows = Object.entries(cards).flatMap(([name, words]) => [
    el("dt", {}, picture(name), capital(name)),
    el("dd", {}, words),
  ]);
  return [el("h3", {}, title), el("dl", { class: "facts guide" }, rows)];
}

/**
 * @param {View} view
 * @param {() => void} relearn
 */
export function openGuide({ cards, nights, troop }, relearn) {
  const held = Object.entries(cards.gifts).filter(([gift]) =>
    [...troop.boons, ...troop.heirlooms].includes(gift),
  );
  const icons = new Map(Object.entries(ORDERS).map(([order, [, name]]) => [order, name]));
  const dialog = openDialog(
    "Field guide",
    el(
      "p",
      {},
      `A warren lets you grow. Growth makes noise, and noise brings hunters. See ${nights} dawns and the hunt is over; lose one fight and the troop falls.`,
    ),
    el(
      "p",
      { class: "hint" },
      "The diamond round you is how far you are heard. Tinted ground is what hunters see. Small squares are what they believe. An arrow is a hunter’s next move, and red dots are where a searching one could step. A thicker outline is a deeper, quieter warren.",
    ),
    Object.keys(cards.extras).length > 0 && entries("In these rules", cards.extras, () => null),
    entries("The hunt", cards.basics, () => null),
    entries("Warrens", cards.warrens, (kind) => glyph(kind, "warren")),
    entries("Hunters", cards.hunters, (kind) => glyph(kind, "hunter")),
    entries("Ground", cards.ground, () => null),
    entries("Spending people", cards.spends, (spend) => icon(icons.get(spend) ?? "")),
    held.length > 0 && entries("Your boons and heirlooms", Object.fromEntries(held), giftIcon),
    entries("Keys", KEYS, () => null),
    el(
      "p",
      {},
      button("Show the first night’s hints again", () => {
        relearn();
        dialog.close();
      }),
    ),
  );
}
