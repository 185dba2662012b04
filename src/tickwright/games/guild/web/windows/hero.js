/** One hero: its priorities, its reasons, its moods, its numbers and its gear. */

import { capital } from "/static/kit.js";
import { figure } from "../art.js";
import { action, bandedName, empty, note, paged, table } from "../parts.js";
import { h } from "../render.js";
import { drawGear } from "./gear.js";
import { drawMoods } from "./moods.js";
import { drawPriorities } from "./priorities.js";

/** @import {Figure, Pane, Sheet, Ui, View} from "../view.js" */

/** @param {Ui} ui */
const placeOf = ({ view, heroId }) => view.heroes.findIndex(({ id }) => id === heroId);

/**
 * @param {Ui} ui
 * @param {number} step
 */
export function pickNext(ui, step) {
  const { heroes } = ui.view;
  ui.heroId = heroes.at((placeOf(ui) + step) % heroes.length)?.id ?? ui.heroId;
  ui.redraw();
}

/** @param {[string, Figure]} entry */
function number([name, { value, base, factors }]) {
  /** @type {[string, string][]} */
  const steps = factors.map(([source, factor]) => [source, `× ${factor}`]);
  const tip = () =>
    note(capital(name), table([["Base", base], ...steps, [h("b", {}, "In all"), h("b", {}, value)]]));
  return h("div.number", { tabindex: 0, tip }, h("span", {}, capital(name)), h("b", {}, Math.round(value)));
}

/**
 * @param {View} view
 * @param {Sheet} sheet
 */
function drawNumbers(view, { attributes, health, speed, damage, style, turn, healing, ranks }) {
  const held = Object.entries(ranks).map(([name, count]) => `${view.manual.classes[name].name} ${count}`);
  return [
    h("div.numbers", {}, Object.entries({ ...attributes, health, speed, damage }).map(number)),
    h("p", {}, `Ranks: ${held.join(", ")}.`),
    h(
      "p.hint",
      {},
      `Fights as ${style}, once in ${turn} ticks.${healing ? ` Heals ${healing}.` : ""} Point at a number for its factors.`,
    ),
  ];
}

/** @param {Ui} ui */
function drawReasons({ view, heroId }) {
  const reasons = view.reasons[heroId] ?? [];
  const rows = reasons.map(([time, why]) =>
    h("li", { key: `${time} ${why}` }, h("small.when", {}, `tick ${time}`), why),
  );
  if (!rows.length) return empty("Nothing has been decided yet.");
  return h(
    "ol.log",
    { key: heroId, steady: "frozen", tabindex: 0, "aria-label": "Reasons, newest first" },
    rows.reverse(),
  );
}

/** @type {Pane} */
export const hero = {
  id: "hero",
  title: "Hero",
  art: "⭐",
  reads(ui) {
    const [{ view, pages }, place] = [ui, placeOf(ui)];
    /** @type {Record<string, unknown>} */
    const onPage = {
      priorities: view.heroes[place]?.learned,
      why: view.reasons[ui.heroId],
      mood: view.heroes[place],
    };
    return [view.sheets[place], view.opened, onPage[pages.hero]];
  },
  draw(ui) {
    const [{ view }, place] = [ui, placeOf(ui)];
    if (place < 0) return empty("Nobody is left.");
    const [now, sheet] = [view.heroes[place], view.sheets[place]];
    const hasMoods = ["dread", "pride", "needs"].some((system) => view.opened.includes(system));
    return [
      h(
        "div.who",
        {},
        figure(sheet),
        bandedName(sheet),
        h("span.hint", {}, `level ${sheet.level}`),
        action("‹", () => pickNext(ui, -1), { "aria-label": "Previous hero" }),
        action("›", () => pickNext(ui, 1), { "aria-label": "Next hero" }),
      ),
      paged(ui, "hero", [
        { id: "priorities", label: "Priorities", draw: () => drawPriorities(ui, now, sheet) },
        { id: "why", label: "Why?", draw: () => drawReasons(ui) },
        hasMoods && { id: "mood", label: "Mood", draw: () => drawMoods(view, now, sheet) },
        { id: "numbers", label: "Numbers", draw: () => drawNumbers(view, sheet) },
        { id: "gear", label: "Gear", draw: () => drawGear(ui, sheet) },
      ]),
    ];
  },
};
