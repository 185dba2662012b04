/** The stairs: the next boss and what answers it, and the detour. */

import { capital } from "/static/kit.js";
import { picture } from "../art.js";
import { action } from "../parts.js";
import { h } from "../render.js";
import { byBuild } from "./builds.js";
import { relicRow } from "./wearing.js";

/** @import {Child} from "../render.js" */
/** @import {Boss, Detour, Pane, Ui} from "../view.js" */

/** @param {Detour} detour */
const gainOf = ({ slots }) => `${slots} relic slot${slots === 1 ? "" : "s"}`;

/** @type {(ui: Ui, boss: Boss) => Child} */
function drawBoss({ view }, { kind, depth, health, damage, warnings }) {
  const { name, about, style } = view.manual.monsters[kind];
  const where = depth === view.depth ? "On this level" : `On level ${depth}`;
  return [
    h(
      "div.next-boss",
      {},
      picture(kind),
      h("b.name", {}, name),
      h("span", {}, `${where} · ${health} health · ${damage} damage, ${style}`),
      h("em.hint", {}, about),
    ),
    warnings.map(({ does, helps }) =>
      h(
        "p.terms.boss-warning",
        {},
        h("span", {}, h("b.bad", {}, "Beware: "), does),
        h("span", {}, h("b.good", {}, "Helps: "), helps),
      ),
    ),
  ];
}

/** @type {(ui: Ui, boss: Boss) => Child} */
function drawAnswers(ui, boss) {
  const answers = ui.view.relics.held.filter(({ id }) => boss.relics.includes(id));
  return [
    h("h3", {}, `Relics that answer ${ui.view.manual.monsters[boss.kind].name}`),
    h(
      "div.stack",
      { steady: true },
      byBuild(ui.view, answers, (relic) => relicRow(ui, relic)),
    ),
    !answers.length && h("p.hint", {}, "You hold none."),
  ];
}

/** @param {Detour} detour */
function drawTerms(detour) {
  const { why_not, is_ordered, toll, rooms, strength_percent } = detour;
  const terms = [
    h("span", {}, h("b.good", {}, "Gain: "), `${gainOf(detour)}, and any gear and experience on the way.`),
    h(
      "span",
      {},
      h("b.bad", {}, "Price: "),
      `${toll} each of food, water and oil, and ${rooms} more rooms, with monsters at ${strength_percent}% strength.`,
    ),
  ];
  return [
    h("h3", {}, "A detour"),
    h("p.stakes.detour-terms", {}, why_not && !is_ordered ? capital(why_not) : terms),
  ];
}

/**
 * Ordering and calling off are two buttons, so that a double click cannot do both.
 * @param {Ui} ui
 */
function drawOrders(ui) {
  const { detour, leaves_in } = ui.view.stairs;
  const { why_not, is_ordered, toll } = detour;
  const offer = why_not ? "Not now" : `${gainOf(detour)}, for ${toll} of each store`;
  const [order, terms] = is_ordered
    ? ["Detour ordered", "They take it at the stairs"]
    : ["Take a detour", offer];
  const wait = leaves_in === null ? "Only while they linger" : `They go in ${leaves_in} ticks`;
  const [onward, when] = is_ordered ? ["Call it off", "The stores come back"] : ["Go down now", wait];
  return h(
    "div.choices.pinned",
    {},
    action([order, h("small", {}, terms)], () => ui.act({ type: "detour" }), {
      class: "act main",
      isOff: ui.isLocked || why_not,
    }),
    action([onward, h("small", {}, when)], () => ui.act({ type: "onward" }), {
      isOff: ui.isLocked || !(is_ordered || leaves_in !== null),
    }),
  );
}

/** @type {Pane} */
export const stairs = {
  id: "stairs",
  title: "Stairs",
  art: "stairs",
  reads: ({ view }) => [view.stairs, view.relics, view.depth],
  draw(ui) {
    const { boss, detour } = ui.view.stairs;
    return h(
      "div.page",
      // Each level's page opens at the top, where the boss is.
      { key: ui.view.depth, tabindex: 0, role: "group", "aria-label": "What lies ahead" },
      boss ? drawBoss(ui, boss) : h("p.hint", {}, "No boss is left."),
      drawTerms(detour),
      boss && ui.view.relics.held.length > 0 && drawAnswers(ui, boss),
      drawOrders(ui),
    );
  },
};
