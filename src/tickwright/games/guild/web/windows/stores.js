/** The stores: supplies and rations, spare gear, and the courier. */

import { capital } from "/static/kit.js";
import { picture } from "../art.js";
import { action, empty, gauge, meter, note, paged } from "../parts.js";
import { h } from "../render.js";
import { pinnableRow } from "./allotting.js";
import { drawCourier } from "./courier.js";

/** @import {Pane, Ui} from "../view.js" */

export const STORES = /** @type {const} */ (["food", "water", "oil"]);
const USES = {
  food: "Heroes eat when they are hungry.",
  water: "Heroes drink when they are thirsty.",
  oil: "It fills lamps, makes camps and pays couriers.",
};
/** @type {Record<string, string>} */
const RATIONS = {
  lean: "The stores last longer, but hungry heroes are weaker.",
  fair: "Heroes stay near the set point.",
  hearty: "The well fed fear the dark less, but are slower, and eat more.",
};

/** @param {Ui} ui */
function drawSupplies(ui) {
  const { stores, manual } = ui.view;
  const sizes = manual.rations.map((size) =>
    action(
      h("span", {}, h("b", {}, capital(size)), h("small", {}, RATIONS[size])),
      () => ui.act({ type: "rations", size }),
      {
        class: "row",
        "aria-pressed": size === stores.rations,
        isOff: ui.isLocked,
      },
    ),
  );
  return [
    STORES.map((name) =>
      gauge(
        [picture(name), ` ${capital(name)}`],
        meter(name, stores[name] / manual.most_stores),
        stores[name],
        () => note(capital(name), USES[name], `The party can carry ${manual.most_stores}.`),
      ),
    ),
    h("h3", {}, "Rations"),
    sizes,
  ];
}

/** @param {Ui} ui */
function drawSpare(ui) {
  const rows = ui.view.spare.map((item) => pinnableRow(ui, item, null));
  return [
    h("div.rows", { steady: true }, rows),
    !rows.length && empty("Gear that nobody wants is kept here."),
  ];
}

/** @type {Pane} */
export const stores = {
  id: "stores",
  title: "Stores",
  art: "basket",
  reads: ({ view }) => [
    view.stores,
    view.spare,
    view.curios,
    view.relics,
    view.opened,
    view.courier,
    view.collection,
    view.courier.parcel && view.time,
  ],
  draw: (ui) =>
    paged(ui, "stores", [
      ui.view.opened.includes("needs") && { id: "supplies", label: "Supplies", draw: () => drawSupplies(ui) },
      { id: "spare", label: "Spare gear", draw: () => drawSpare(ui) },
      ui.view.opened.includes("couriers") && { id: "courier", label: "Courier", draw: () => drawCourier(ui) },
    ]),
};
