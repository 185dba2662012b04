/** Packing a parcel for the surface. */

import { capital } from "/static/kit.js";
import { gearPicture, picture } from "../art.js";
import { action, empty, meter } from "../parts.js";
import { h } from "../render.js";

/** @import {Ui, View} from "../view.js" */

const PINNED = "Pinned gear stays. Unpin it in Spare gear to send it.";
/** @type {Set<string>} */
const packed = new Set();

/** @param {View} view All that could be sent. Two curios of a kind have different keys. */
function findsOf({ curios, relics, spare, courier }) {
  const copies = curios.map((name, at) => curios.slice(0, at).filter((each) => each === name).length);
  return [
    ...curios.map((name, at) => ({
      kind: "curios",
      id: name,
      key: `${name} ${copies[at]}`,
      name,
      art: picture(name),
      stays: false,
    })),
    ...relics.held
      .filter(({ is_worn }) => !is_worn)
      .map(({ id, name }) => ({ kind: "relics", id, key: id, name, art: picture(id), stays: false })),
    ...spare.map((item) => ({
      kind: "gear",
      id: item.id,
      key: String(item.id),
      name: item.name,
      art: gearPicture(item),
      stays: item.is_allotted && !courier.takes_pinned,
    })),
  ];
}

/** @param {Ui} ui */
export function drawCourier(ui) {
  const { courier, collection, time } = ui.view;
  if (courier.parcel) {
    const { sent, due, arrives_on_retiring } = courier.parcel;
    return empty([
      picture("parcel"),
      `A courier is on the stairs, with ${Math.max(due - time, 0)} ticks to go.`,
      meter("learned", (time - sent) / (due - sent)),
      h("small", {}, `If you retire first, the parcel ${arrives_on_retiring ? "still arrives" : "is lost"}.`),
    ]);
  }
  const finds = findsOf(ui.view);
  for (const { key, stays } of finds) if (stays) packed.delete(key);
  const parcel = finds.filter(({ key }) => packed.has(key));
  const rows = finds.map(({ kind, key, name, art, stays }) => {
    const toggle = () => {
      if (!packed.delete(key)) packed.add(key);
      ui.redraw();
    };
    const isNew =
      kind !== "gear" && !collection.includes(name) && finds.find((each) => each.name === name)?.key === key;
    const label = [
      art,
      h("span", {}, h("span.find-name", {}, name), stays && h("small", {}, PINNED)),
      isNew && h("small.good", {}, "new"),
      stays ? picture("pin") : h("small", {}, `+${courier.bounty[kind]}`),
    ];
    const isOff = ui.isLocked || stays || (!packed.has(key) && parcel.length >= courier.most);
    return action(label, toggle, { key, class: "row find", "aria-pressed": packed.has(key), isOff });
  });
  const unneeded = finds.filter(({ kind, stays }) => kind !== "relics" && !stays);
  const fill = () => {
    packed.clear();
    if (!parcel.length) for (const { key } of unneeded.slice(0, courier.most)) packed.add(key);
    ui.redraw();
  };
  const send = () => {
    const lists = Object.keys(courier.bounty).map((kind) => [
      kind,
      parcel.filter((find) => find.kind === kind).map(({ id }) => id),
    ]);
    packed.clear();
    ui.act({ type: "send", ...Object.fromEntries(lists) });
  };
  const hundredths = parcel.reduce((sum, { kind }) => sum + Math.round(100 * courier.bounty[kind]), 0);
  return [
    h(
      "p.stakes",
      {},
      h("span.good", {}, "Bounty: "),
      `${Math.round(hundredths / 100)} each of food, water and oil.`,
      h("br"),
      h("span.bad", {}, "Risk: "),
      `${courier.ambush_percent}% of an ambush, which loses it all.`,
    ),
    h("div.rows", { steady: true, role: "group", "aria-label": "Finds" }, rows),
    !rows.length && empty("There is nothing to send yet. Curios, spare gear and unworn relics can go."),
    h(
      "div.choices.pinned",
      {},
      action(
        [
          "Send the courier",
          h("small", {}, capital(courier.why_not) || `${courier.fee} oil, ${courier.ticks} ticks`),
        ],
        send,
        { class: "act main", isOff: ui.isLocked || !parcel.length || courier.why_not },
      ),
      action(
        [
          parcel.length ? "Unpack" : "Fill the parcel",
          h("small", {}, `${parcel.length} of ${courier.most} packed`),
        ],
        fill,
        { isOff: ui.isLocked || !(parcel.length || unneeded.length) },
      ),
    ),
  ];
}
