/** Gear, drawn from a sheet or an item alone, so that the designer's benches can show it with no game around it. */

import { capital } from "/static/kit.js";
import { callingOf, colourOf, gearPicture, picture } from "../art.js";
import { action, note } from "../parts.js";
import { h } from "../render.js";

/** @import {Child, Props} from "../render.js" */
/** @import {Item, Manual, Sheet} from "../view.js" */

/** On a grid of 3 by 5 slots, each 40 units wide. */
const BODY = `M60 3a17 17 0 1 0 .1 0zM42 41h36c9 0 13 5 15 12l14 47c2 9-10 12-13 4L81 68v52l4 64c8 2 10 12 1 12H66
  l-6-66-6 66H34c-9 0-7-10 1-12l4-64V68l-13 36c-3 8-15 5-13-4l14-47c2-7 6-12 15-12z`;

/** @type {(amounts: Record<string, number>, sign: string) => string} */
const listed = (amounts, sign) =>
  Object.entries(amounts)
    .map(([name, amount]) => `${capital(name)}\u00a0${sign}${amount}`)
    .join(", ");

/** @param {Item} item What it adds, and apart from that what it multiplies. */
export function statLine({ bonuses, multiplies, style }) {
  const [adds, times] = [listed(bonuses, "+"), listed(multiplies, "×\u00a0")];
  return [
    adds,
    adds && times && " · ",
    times && h("b.multiplier", {}, times),
    style && `, less unless ${style}`,
  ];
}

/** @param {Item} item */
export const warnings = (item) =>
  [
    item.is_cursed && h("span.bad", {}, "Cursed: it raises Dread, and its wearer grows attached."),
    item.parting > 0 && h("span.bad", {}, `Parting with it costs ${item.parting} Resolve.`),
    item.style && `It does less for a hero who does not fight as ${item.style}.`,
    item.is_allotted && "Pinned: it stays where you put it.",
  ].filter((warning) => warning);

/** @param {Item} item */
export const itemCard = (item) =>
  note(item.name, `${capital(item.slot)}, power ${item.power}.`, statLine(item), ...warnings(item));

/** @param {Item} item */
const marks = ({ is_cursed, is_allotted }) =>
  h(
    "span.item-marks",
    {},
    is_cursed && picture("curse"),
    is_allotted && [picture("pin"), h("span.spoken", {}, " pinned")],
  );

/** @type {(label: Child, press: (() => unknown) | undefined, props: Props) => Child} */
const pressable = (label, press, props) => (press ? action(label, press, props) : h("div", props, label));

/**
 * @param {Item} item
 * @param {(item: Item) => unknown} [pick] With none, it is not a button.
 */
export const itemRow = (item, pick) =>
  pressable(
    [gearPicture(item), h("span", {}, item.name, h("small", {}, statLine(item))), marks(item)],
    pick && (() => pick(item)),
    { key: item.id, class: "row item", tip: () => itemCard(item) },
  );

/**
 * @param {Pick<Sheet, "gear" | "ranks">} sheet
 * @param {Pick<Manual, "slots">} manual
 * @param {(item: Item) => unknown} [pick] With none, its slots are not buttons.
 */
export function paperDoll(sheet, manual, pick) {
  const slots = manual.slots.map((slot) => {
    const item = sheet.gear[slot];
    const press = item && pick && (() => pick(item));
    return pressable(item ? [gearPicture(item), marks(item)] : picture(slot), press, {
      key: slot,
      class: `doll-slot${item ? "" : " is-empty"}${item?.is_cursed ? " is-cursed" : ""}`,
      role: press ? null : "img",
      "aria-label": `${capital(slot)}: ${item?.name ?? "nothing"}`,
      style: { gridArea: slot.replace(" ", "-") },
      tip: () => (item ? itemCard(item) : note(capital(slot), "Nothing is worn here.")),
    });
  });
  return h(
    "div.doll",
    { role: "group", "aria-label": "What is worn", style: { "--own": colourOf(callingOf(sheet)) } },
    h("svg", { viewBox: "0 0 120 200", "aria-hidden": true }, h("path", { d: BODY })),
    slots,
  );
}
