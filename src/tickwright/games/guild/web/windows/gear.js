/** A hero's slots, and the dialog in which the player allots a piece. */

import { capital, el, openDialog } from "/static/kit.js";
import { callingOf, figure, picture } from "../art.js";
import { action, bandedName, note } from "../parts.js";
import { h, renderInto } from "../render.js";

/** @import {Item, Sheet, Ui} from "../view.js" */

/** @param {Item} item */
export const statLine = ({ power, attribute, style }) =>
  `Power ${power}, for ${attribute}${style ? `; suits ${style}` : ""}`;

/** @param {Item} item */
const warnings = (item) => [
  item.is_cursed && h("span.bad", {}, "Cursed: it raises Dread, and its wearer grows attached."),
  item.parting > 0 && h("span.bad", {}, `Parting with it costs ${item.parting} Resolve.`),
  item.is_allotted && "You allotted it, so it stays where it is.",
];

/** @param {Item} item */
export const itemCard = (item) => note(item.name, `${statLine(item)}.`, ...warnings(item));

/**
 * @param {Ui} ui
 * @param {Item} item
 */
export function openAllotting(ui, item) {
  const body = el("div", { class: "allotting" });
  const dialog = openDialog(item.name, body);
  dialog.classList.add("guild-dialog");
  /** @param {number | null} hero */
  const give = (hero) => ui.act({ type: "allot", item: item.id, hero }).then(() => dialog.close());
  const rows = ui.view.sheets.map((sheet) => {
    const worn = sheet.gear[item.slot];
    const loss = worn?.parting ? ` Parting costs ${worn.parting} Resolve.` : "";
    const has =
      worn?.id === item.id
        ? "Wears it now. Choose to keep it so."
        : worn
          ? `Replaces ${statLine(worn).toLowerCase()}.${loss}`
          : "Has nothing there.";
    const calling = `${ui.view.manual.classes[callingOf(sheet)].name}, ${sheet.gear_style}`;
    const fit = item.style && item.style !== sheet.gear_style ? h("small.bad", {}, "A poor fit") : null;
    return action(
      [
        figure(sheet),
        h(
          "span",
          {},
          h("span.line", {}, bandedName(sheet), h("small", {}, calling), fit),
          h("small", {}, has),
        ),
      ],
      () => give(sheet.id),
      { class: "row", isOff: ui.isLocked },
    );
  });
  const stow = [picture("🧺"), h("span", {}, "The stores", h("small", {}, "Nobody will put it on."))];
  renderInto(
    body,
    h("p", {}, `${capital(item.slot)}. ${statLine(item)}.`),
    warnings(item).map((warning) => warning && h("p", {}, warning)),
    h("h3", {}, "Give it to"),
    rows,
    action(stow, () => give(null), { class: "row", isOff: ui.isLocked }),
  );
}

/**
 * @param {Ui} ui
 * @param {Sheet} sheet
 */
export function drawGear(ui, { id, gear }) {
  const slots = ui.view.manual.slots.map((slot) => {
    const item = gear[slot];
    const signs = item && [item.is_cursed && picture("💀"), item.is_allotted && picture("📌")];
    const words = h(
      "span",
      {},
      h("small", {}, slot),
      item ? h("b", {}, `${item.attribute.slice(0, 3)} ${item.power}`) : "–",
    );
    return action(
      [picture(slot), words, h("span.signs", {}, signs), h("span.spoken", {}, item?.name)],
      () => openAllotting(ui, item),
      {
        class: `slot${item?.is_cursed ? " is-cursed" : ""}`,
        isOff: !item,
        tip: item && (() => itemCard(item)),
      },
    );
  });
  const isOff = ui.isLocked || !Object.values(gear).some((item) => item.is_allotted);
  const tip = () => note("Unpin", "Let this hero choose all its own gear again.");
  return [
    h(
      "div.slots",
      {},
      slots,
      action("Unpin all", () => ui.act({ type: "release", hero: id }), { isOff, tip }),
    ),
    h("p.hint", {}, "Heroes dress by their priorities. Choose a piece to overrule them."),
  ];
}
