/** What outlasts the game: the collection, what it opens, and the badges. */

import { picture } from "../art.js";
import { meter, note, paged } from "../parts.js";
import { h } from "../render.js";
import { drawStart } from "./start.js";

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
function drawUnlocks({ collection, manual }) {
  const next = manual.unlocks.find(({ opens_at }) => opens_at > collection.length);
  const rows = manual.unlocks.map((unlock) => {
    const { kind, id, name, about, opens_at } = unlock;
    const short = opens_at - collection.length;
    const state = short > 0 ? `${short} more find${short === 1 ? "" : "s"}` : "Open";
    return h(
      "li.unlock",
      { class: short <= 0 && "is-open" },
      picture(kind === "class" ? id : "house"),
      h("b", {}, name, h("small", {}, kind === "class" ? " a class" : " a harder game")),
      h("small", { class: short <= 0 && "good" }, unlock === next && "Next: ", state),
      h("small", {}, about),
      unlock === next && meter("learned", collection.length / opens_at),
    );
  });
  return [
    h("p.hint", {}, "Finds open new ways to start the next game. Any relic in the collection can found one."),
    h("ul.log", { tabindex: 0, "aria-label": "What the collection opens" }, rows),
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
  reads: ({ view }) => [view.collection, view.badges, view.start],
  draw(ui) {
    const { view } = ui;
    const [{ start }, { collectable, badges, unlocks }] = [view, view.manual];
    return paged(ui, "collection", [
      start !== null && { id: "start", label: "Start", draw: () => drawStart(ui, start) },
      {
        id: "finds",
        label: ["Finds", h("small", {}, ` ${view.collection.length} of ${collectable.length}`)],
        draw: () => drawShelves(view),
      },
      unlocks.length > 0 && { id: "unlocks", label: "Opens", draw: () => drawUnlocks(view) },
      {
        id: "badges",
        label: ["Badges", h("small", {}, ` ${view.badges.length} of ${Object.keys(badges).length}`)],
        draw: () => drawBadges(view),
      },
    ]);
  },
};
