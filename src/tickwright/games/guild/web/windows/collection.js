/** What outlasts the game: the collection and its badges. */

import { picture } from "../art.js";
import { note, paged } from "../parts.js";
import { h } from "../render.js";

/** @import {Pane, View} from "../view.js" */

/** @param {View} view */
function drawShelves({ collection, manual }) {
  const things = manual.collectable.map((name) => {
    const isHeld = collection.includes(name);
    const tip = () => note(name, isHeld ? "Safe at the guild." : "No courier has brought this yet.");
    return h(
      "li",
      { tip, class: isHeld && "is-held" },
      isHeld ? picture(manual.relic_ids[name] ?? name) : "?",
      h("span.spoken", {}, isHeld && name),
    );
  });
  return [
    h("p.hint", {}, "What a courier gets to the surface is yours in every later game."),
    h(
      "div.rows",
      { tabindex: 0, role: "group", "aria-label": "Shelves" },
      h("ul.shelves", {}, things),
      h("p", {}, collection.join(" · ")),
    ),
  ];
}

/** @param {View} view */
function drawBadges({ badges, manual }) {
  const rows = Object.entries(manual.badges).map(([id, { name, about }]) => {
    const isWon = badges.includes(id);
    return h(
      "li",
      { class: !isWon && "hint" },
      picture(isWon ? "badge" : "lock"),
      h("span", {}, h("b", {}, `${name}${isWon ? ", won" : ""}. `), about),
    );
  });
  return h("ul.log", { tabindex: 0, "aria-label": "Badges" }, rows);
}

/** @type {Pane} */
export const collection = {
  id: "collection",
  title: "Collection",
  art: "badge",
  isOffered: (view) => view.opened.includes("couriers") || view.collection.length + view.badges.length > 0,
  reads: ({ view }) => [view.collection, view.badges],
  draw(ui) {
    const { view } = ui;
    const { collectable, badges } = view.manual;
    return paged(ui, "collection", [
      {
        id: "finds",
        label: `Finds, ${view.collection.length} of ${collectable.length}`,
        draw: () => drawShelves(view),
      },
      {
        id: "badges",
        label: `Badges, ${view.badges.length} of ${Object.keys(badges).length}`,
        draw: () => drawBadges(view),
      },
    ]);
  },
};
