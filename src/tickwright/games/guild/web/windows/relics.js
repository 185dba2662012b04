/** The relics that the party holds, each with its gift and its price. */

import { picture } from "../art.js";
import { action, empty } from "../parts.js";
import { h } from "../render.js";

/** @import {Pane, Relic, Ui} from "../view.js" */

/**
 * @param {Ui} ui
 * @param {Relic} relic
 */
function card(ui, { id, name, about, gifts, prices, is_worn }) {
  const verb = is_worn ? "Put away" : "Wear";
  const props = {
    class: is_worn ? "act" : "act main",
    "aria-label": `${verb} ${name}`,
    isOff: ui.isLocked || !(is_worn || ui.view.relics.has_room),
  };
  return h(
    "li.relic",
    { key: id, class: is_worn && "is-worn" },
    picture(id),
    h(
      "div",
      {},
      h("b", {}, name, is_worn && h("small.good", {}, " ✓ worn")),
      h("em.hint", {}, about),
      gifts.length > 0 && h("span", {}, h("span.good", {}, "Gift: "), gifts.join(" ")),
      prices.length > 0 && h("span", {}, h("span.bad", {}, "Price: "), prices.join(" ")),
    ),
    action(verb, () => ui.act({ type: is_worn ? "stow" : "wear", relic: id }), props),
  );
}

/** @type {Pane} */
export const relics = {
  id: "relics",
  title: "Relics",
  art: "🏺",
  isOffered: (view) => view.opened.includes("relics") || view.relics.held.length > 0,
  reads: ({ view }) => [view.relics],
  draw(ui) {
    const { held, slots } = ui.view.relics;
    return h(
      "div.page",
      {},
      h("p.hint", {}, `${held.filter(({ is_worn }) => is_worn).length} of ${slots} slots in use.`),
      h(
        "ul.rows",
        { steady: true },
        held.map((relic) => card(ui, relic)),
      ),
      !held.length && empty("No relic has been found yet."),
    );
  },
};
