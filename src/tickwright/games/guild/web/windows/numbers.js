/** A hero's numbers, each with its factors in a tooltip. */

import { capital } from "/static/kit.js";
import { note, table } from "../parts.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Attribute, Figure, Sheet} from "../view.js" */

/** @type {(name: string, figure: Figure | Attribute) => Child} */
function working(name, figure) {
  /** @type {[Child, Child][]} */
  const steps = [["bonus" in figure ? "Bare" : "Base", figure.base]];
  if ("bonus" in figure && figure.bonus) steps.push(["Gear's bonuses", `+ ${figure.bonus}`]);
  for (const [source, factor] of figure.factors) steps.push([source, `× ${factor}`]);
  return note(capital(name), table([...steps, [h("b", {}, "In all"), h("b", {}, figure.value)]]));
}

/** @type {(name: string, value: Child, tip: () => Child) => Child} */
const tile = (name, value, tip) =>
  h("div.number", { tabindex: 0, tip }, h("span", {}, capital(name)), h("b", {}, value));

/** @param {Sheet} sheet */
export function drawNumbers({ attributes, health, speed, damage, hit_percent, style, turn, healing }) {
  const tiles = Object.entries({ ...attributes, health, speed, damage }).map(([name, figure]) =>
    tile(name, Math.round(figure.value), () => working(name, figure)),
  );
  const aboutHitting = () =>
    note("Chance to hit", "A blow must hit before it can be dodged. A stunned target is always hit.");
  return [
    h("div.numbers", {}, tiles, tile("Chance to hit", `${hit_percent}%`, aboutHitting)),
    h(
      "p.hint",
      {},
      `Fights as ${style}, once in ${turn} ticks.${healing ? ` Heals ${healing}.` : ""} Point at a number for its factors.`,
    ),
  ];
}

/** @param {Pick<Sheet, "attributes">} sheet Each attribute, bare and with gear. */
export function attributeTable({ attributes }) {
  const rows = Object.entries(attributes).map(([name, figure]) =>
    h(
      "tr",
      { tabindex: 0, tip: () => working(name, figure) },
      h("th", { scope: "row" }, capital(name)),
      h("td", {}, Math.round(figure.base)),
      h("td", {}, figure.bonus ? `+${figure.bonus}` : "–"),
      h("td", {}, figure.multiplier === 1 ? "–" : h("b.multiplier", {}, `×${figure.multiplier.toFixed(2)}`)),
      h("td", {}, h("b", {}, Math.round(figure.with_gear))),
    ),
  );
  const columns = ["Bare", "Bonus", "Times", "With gear"].map((name) => h("th", { scope: "col" }, name));
  return h("table.attributes", {}, h("thead", {}, h("tr", {}, h("td"), columns)), h("tbody", {}, rows));
}
