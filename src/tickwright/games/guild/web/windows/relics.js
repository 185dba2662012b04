/** The relics window: all that are held, the new, those that answer the next boss, the builds and the totals. */

import { picture } from "../art.js";
import { action, empty, note, paged, sentences } from "../parts.js";
import { h } from "../render.js";
import { buildHeading, byBuild } from "./builds.js";
import { giftAndPrice } from "./relic-card.js";
import { relicRow } from "./wearing.js";

/** @import {Child} from "../render.js" */
/** @import {Pane, Relic, Ui, View} from "../view.js" */

/** The latest find that the window has been drawn with. */
let latest = "";

/** @param {Ui} ui A find turns the window to it, unless the player is busy on another page. */
function turnToFind({ view: { relics }, pages }) {
  const [found = ""] = relics.recent;
  const isWanted = found !== latest && relics.held.some(({ id, is_worn }) => id === found && !is_worn);
  latest = found;
  if (isWanted && !document.querySelector("#guild-relics .page:is(:hover, :focus-within)"))
    pages.relics = "new";
}

/** @type {(ui: Ui, relics: Relic[], ifNone: string) => Child} */
const drawList = (ui, relics, ifNone) =>
  relics.length
    ? h(
        "div.stack",
        { steady: true },
        byBuild(ui.view, relics, (relic) => relicRow(ui, relic)),
      )
    : empty(ifNone);

/** @type {(ui: Ui, relic: Relic) => void} */
function goTo(ui, { id }) {
  ui.pages.relics = "held";
  ui.redraw();
  const row = document.querySelector(`#guild-relics [data-relic=${id}]`);
  row?.scrollIntoView({ block: "center" });
  row?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Ui} ui */
function drawBuilds(ui) {
  const { view } = ui;
  return Object.keys(view.manual.builds).map((id) => {
    const own = view.relics.held.filter(({ build }) => build === id);
    const buttons = own.map((relic) =>
      action(picture(relic.id), () => goTo(ui, relic), {
        key: relic.id,
        class: `act relic-icon${relic.is_worn ? " is-worn" : ""}`,
        "aria-label": `Show ${relic.name}, ${relic.is_worn ? "worn" : "not worn"}`,
        tip: () => note(relic.name, relic.is_worn ? "Worn." : "Not worn.", giftAndPrice(relic)),
      }),
    );
    return [buildHeading(view, id), h("div.relic-icons", { key: id }, buttons)];
  });
}

/** @param {View} view */
function drawTotals({ relics: { totals } }) {
  if (!totals.gifts.length && !totals.prices.length) return empty("Nothing changes a rule yet.");
  /** @type {(title: Child, lines: string[]) => Child} */
  const column = (title, lines) =>
    h(
      "div",
      {},
      title,
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, sentences([line]))),
      ),
    );
  return [
    h("p.hint", {}, "Worn relics and their builds, with any boons, curses and harder house, all together."),
    h(
      "div.terms.totals",
      { tabindex: 0, role: "group", "aria-label": "Totals" },
      column(h("b.good", {}, "Gifts"), totals.gifts),
      column(h("b.bad", {}, "Prices"), totals.prices),
    ),
  ];
}

/** @type {Pane} */
export const relics = {
  id: "relics",
  title: "Relics",
  art: "relic",
  isOffered: (view) => view.opened.includes("relics") || view.relics.held.length > 0,
  reads: ({ view }) => [view.relics, view.stairs.boss?.kind, view.stairs.boss?.relics.join()],
  draw(ui) {
    turnToFind(ui);
    const { stairs, manual } = ui.view;
    const { held, slots, recent } = ui.view.relics;
    const worn = held.filter(({ is_worn }) => is_worn).length;
    /** @param {string[]} ids */
    const among = (ids) => held.filter(({ id }) => ids.includes(id));
    /** @type {(id: string, label: string, list: Relic[], ifNone: string) => Parameters<typeof paged>[2][0]} */
    const page = (id, label, list, ifNone) => ({
      id,
      label: [label, h("small.tab-count", {}, ` ${list.length}`)],
      draw: () => drawList(ui, list, ifNone),
    });
    const boss = stairs.boss && manual.monsters[stairs.boss.kind].name;
    return [
      h(
        "p.slots-used",
        {},
        h("b", {}, `${worn} of ${slots} slots in use`),
        h("span", { class: worn < slots ? "good" : "hint" }, worn < slots ? `${slots - worn} free` : "Full"),
      ),
      paged(ui, "relics", [
        page("held", "Held", held, "No relic has been found yet."),
        page("new", "New", among(recent), "No relic has been found lately."),
        page(
          "boss",
          "Boss",
          among(stairs.boss?.relics ?? []),
          boss ? `None that you hold answers ${boss}.` : "No boss is left.",
        ),
        Object.keys(manual.builds).length > 0 && {
          id: "builds",
          label: "Builds",
          draw: () => drawBuilds(ui),
        },
        { id: "totals", label: "Totals", draw: () => drawTotals(ui.view) },
      ]),
    ];
  },
};
