/** A hero's gear page, and the dialog in which the player gives a piece to someone. */

import { capital } from "/static/kit.js";
import { figure, picture } from "../art.js";
import { action, bandedName, note, openChoice } from "../parts.js";
import { h } from "../render.js";
import { itemRow, paperDoll, statLine, warnings } from "./gear.js";
import { attributeTable } from "./numbers.js";

/** @import {Child} from "../render.js" */
/** @import {Item, Sheet, Ui} from "../view.js" */

/** @type {(item: Item, worn: Item | undefined) => Child} */
function exchange(item, worn) {
  if (!worn) return "Has nothing there.";
  if (worn.id === item.id) return "Wears it now.";
  return ["Replaces ", statLine(worn), worn.parting ? `. Parting costs ${worn.parting} Resolve.` : "."];
}

/** @type {(ui: Ui, item: Item) => void} */
export function openAllotting(ui, item) {
  openChoice(item.name, "allotting", (close) => {
    /** @type {(label: Child, order: object) => Child} */
    const row = (label, order) =>
      action(label, () => ui.act({ ...order, item: item.id }).then(close), {
        class: "row",
        isOff: ui.isLocked,
      });
    /** @type {(art: string, name: string, about: string) => Child} */
    const words = (art, name, about) => [picture(art), h("span", {}, name, h("small", {}, about))];
    const heroes = ui.view.sheets.map((sheet) => {
      const isPoorFit = item.style && item.style !== sheet.gear_style;
      const who = h("span", {}, bandedName(sheet), h("small", {}, ` ${sheet.title}`));
      const fit = isPoorFit && h("span.bad", {}, " A poor fit.");
      const label = h("span", {}, who, h("small", {}, exchange(item, sheet.gear[item.slot]), fit));
      return row([figure(sheet), label], { type: "allot", hero: sheet.id });
    });
    return [
      h("p", {}, `${capital(item.slot)}, power ${item.power}: `, statLine(item), "."),
      warnings(item).map((warning) => h("p", {}, warning)),
      item.is_allotted && row(words("pin", "Unpin", "It goes to whoever gains most."), { type: "unpin" }),
      h("h3", {}, "Pin it on"),
      heroes,
      row(words("stores", "The stores", "Nobody will put it on."), { type: "allot", hero: null }),
    ];
  });
}

/**
 * An item's row, with a button that pins it where it is, or unpins it.
 * @param {Ui} ui
 * @param {Item} item
 * @param {number | null} hero Its wearer.
 */
export function pinnableRow(ui, item, hero) {
  const [verb, order] = item.is_allotted ? ["Unpin", { type: "unpin" }] : ["Pin", { type: "allot", hero }];
  return h(
    "div.pinnable",
    { key: hero === null ? item.id : item.slot },
    itemRow(item, () => openAllotting(ui, item)),
    action(verb, () => ui.act({ ...order, item: item.id }), {
      "aria-label": `${verb} ${item.name}`,
      isOff: ui.isLocked,
    }),
  );
}

/** @type {(ui: Ui, sheet: Sheet) => Child} */
export function drawGear(ui, sheet) {
  const { manual } = ui.view;
  const worn = manual.slots.flatMap((slot) => sheet.gear[slot] ?? []);
  const release = action("Unpin all", () => ui.act({ type: "release", hero: sheet.id }), {
    isOff: ui.isLocked || !worn.some((item) => item.is_allotted),
    tip: () => note("Unpin all", "Let this hero choose all its own gear again."),
  });
  return [
    h(
      "div.outfit",
      {},
      paperDoll(sheet, manual, (item) => openAllotting(ui, item)),
      attributeTable(sheet),
    ),
    h(
      "div.pinnable",
      {},
      h("p.hint", {}, "Heroes dress by their priorities. Pin a piece to overrule them."),
      release,
    ),
    h(
      "div.stack",
      { key: sheet.id, steady: true },
      worn.map((item) => pinnableRow(ui, item, sheet.id)),
    ),
  ];
}
