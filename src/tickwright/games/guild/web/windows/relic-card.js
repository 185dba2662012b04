/** One relic: its name and marks, over its gifts and its prices side by side. */

import { picture } from "../art.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Changes, Relic, View} from "../view.js" */

/** @type {(changes: Changes) => Child} */
export const giftAndPrice = ({ gifts, prices }) =>
  h(
    "span.terms",
    {},
    h("span", {}, h("b.good", {}, "Gift: "), gifts.join(" ") || "None."),
    h("span", {}, h("b.bad", {}, "Price: "), prices.join(" ") || "None."),
  );

/** @type {(view: View, relic: Relic) => Child} */
function labels({ relics, stairs: { boss } }, { id }) {
  return [
    relics.recent.includes(id) && h("small.label.is-new", {}, "New"),
    boss?.relics.includes(id) &&
      h("small.label", {}, picture("boss"), h("span.spoken", {}, "Answers the next"), " Boss"),
  ];
}

/**
 * @param {View} view
 * @param {Relic} relic
 * @param {Child} remark Under its name.
 * @param {Child} [button]
 */
export const relicCard = (view, relic, remark, button) => [
  picture(relic.id),
  h(
    "span.relic-name",
    {},
    h("span", {}, h("b", {}, relic.name), " ", labels(view, relic)),
    h("small", {}, remark),
  ),
  button,
  giftAndPrice(relic),
];
