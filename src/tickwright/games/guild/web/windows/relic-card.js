/** One relic: its name and marks, over its gifts and its prices side by side. */

import { picture } from "../art.js";
import { sentences } from "../parts.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Changes, Relic, View} from "../view.js" */

/** @type {(changes: Changes) => Child} */
export const giftAndPrice = ({ gifts, prices }) =>
  h(
    "span.terms",
    {},
    h("span", {}, h("b.good", {}, "Gift: "), sentences(gifts) || "None."),
    h("span", {}, h("b.bad", {}, "Price: "), sentences(prices) || "None."),
  );

/** @type {(view: View, relic: Relic) => Child} */
function marks({ relics, stairs: { boss } }, { id }) {
  return [
    relics.recent.includes(id) && h("small.relic-mark.is-new", {}, "New"),
    boss?.relics.includes(id) &&
      h("small.relic-mark", {}, picture("boss"), h("span.spoken", {}, "Answers the next"), " Boss"),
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
    h("span", {}, h("b", {}, relic.name), " ", marks(view, relic)),
    h("small.relic-remark", {}, remark),
  ),
  button,
  giftAndPrice(relic),
];
