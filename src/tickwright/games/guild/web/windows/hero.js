/** One hero: its priorities, its reasons, its moods, its numbers, its gear and its story. */

import { figure } from "../art.js";
import { action, bandedName, empty, paged } from "../parts.js";
import { h } from "../render.js";
import { drawGear } from "./allotting.js";
import { drawMoods } from "./moods.js";
import { drawNumbers } from "./numbers.js";
import { drawPriorities } from "./priorities.js";
import { drawStory } from "./story.js";

/** @import {Pane, Ui} from "../view.js" */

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
  art: "star",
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
        { id: "numbers", label: "Numbers", draw: () => drawNumbers(sheet) },
        { id: "gear", label: "Gear", draw: () => drawGear(ui, sheet) },
        { id: "life", label: "Story", draw: () => drawStory(sheet) },
      ]),
    ];
  },
};
