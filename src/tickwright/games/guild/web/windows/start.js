/** Choosing a start, before the first tick, from what the collection has opened. */

import { picture } from "../art.js";
import { action } from "../parts.js";
import { h } from "../render.js";
import { giftAndPrice } from "./relic-card.js";

/** @import {Child} from "../render.js" */
/** @import {Start, Ui} from "../view.js" */

/** @typedef {{id: string, art: string, name: Child, about: Child}} Option */

/** @type {(ui: Ui, start: Start, field: "calling" | "relic" | "house", title: string, options: Option[]) => Child} */
function drawChoice(ui, start, field, title, options) {
  const rows = options.map(({ id, art, name, about }) => {
    const isChosen = id === start[field];
    const label = [
      picture(art),
      h("span", {}, h("b", {}, name), h("small", {}, about)),
      h("span.tier-mark", {}, isChosen && picture("tick")),
    ];
    return action(label, () => isChosen || ui.act({ type: "begin", [field]: id }), {
      key: id,
      class: "row opening",
      "aria-pressed": isChosen,
      isOff: ui.isLocked,
    });
  });
  return (
    rows.length > 1 && [h("h3", {}, title), h("div.stack", { role: "group", "aria-label": title }, rows)]
  );
}

/** @type {(ui: Ui, start: Start) => Child} */
export function drawStart(ui, start) {
  const { sheets, manual } = ui.view;
  const apprentice = sheets.find(({ id }) => id === start.hero)?.name;
  const callings = start.callings.map((id) => ({ ...manual.classes[id], id, art: id }));
  const houses = start.houses.map(({ id, name, about, changes }) => ({
    id,
    art: "house",
    name,
    about: [about, " ", h("span.bad", {}, changes.join(" "))],
  }));
  const relics = start.relics.map((relic) => ({
    id: relic.id,
    art: relic.id,
    name: [relic.name, relic.build && h("small", {}, ` ${manual.builds[relic.build].name}`)],
    about: giftAndPrice(relic),
  }));
  return [
    h("p.hint", {}, "Your collection has opened these. Change them as you like, until you press Play."),
    drawChoice(ui, start, "calling", `${apprentice} starts as`, callings),
    drawChoice(ui, start, "house", "The house", [
      { id: "", art: "house", name: "The usual house", about: "No harder than it has to be." },
      ...houses,
    ]),
    drawChoice(ui, start, "relic", "A founding relic", [
      { id: "", art: "relic", name: "No relic", about: "They set out with empty hands." },
      ...relics,
    ]),
  ];
}
