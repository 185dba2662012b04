/** The things that the player has made, and the discoveries. */

import { el, fill } from "/static/kit.js";
import { lookOf, picture } from "./art.js";

/** @import {Thing, View} from "./view.js" */

/** @param {Thing} thing */
function row(thing) {
  const where = thing.tile !== null ? "set outside · " : thing.can_place ? "to place · " : "";
  return el(
    "li",
    { "data-tip": thing.description || null },
    picture(lookOf(thing)),
    el("b", {}, thing.name),
    el("small", {}, `${where}${thing.uses}/${thing.most_uses} uses`),
    el(
      "p",
      {},
      thing.effects
        .map(({ name, text }) => (thing.outdone.includes(name) ? `Its ${name} is spare for now.` : text))
        .join(" "),
    ),
  );
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
export function showInventory(element, { things, lore }) {
  const known = lore.filter(({ is_known }) => is_known);
  fill(
    element,
    el("h3", {}, "Pack"),
    things.length
      ? el("ul", { class: "things" }, things.toReversed().map(row))
      : el("p", { class: "hint" }, "Empty. Whatever you invent goes here."),
    el("h3", {}, `Discoveries ${known.length}/${lore.length}`),
    known.length
      ? known.map(({ name, about }) => el("p", { class: "hint" }, el("b", {}, name), ` ${about}`))
      : el("p", { class: "hint" }, "None yet. They come from the study."),
  );
}
