/** The party at a glance: how each hero is, and what it is doing. */

import { callingOf, figure, picture } from "../art.js";
import { action, bandedName, empty, meter, note, table, trouble } from "../parts.js";
import { h } from "../render.js";

/** @import {Pane, Ui} from "../view.js" */

/**
 * @param {Ui} ui
 * @param {number} place
 */
function row(ui, place) {
  const { view } = ui;
  const [hero, sheet] = [view.heroes[place], view.sheets[place]];
  const [calling, wrong] = [callingOf(sheet), trouble(view, hero)];
  const band = view.opened.includes("bands") ? ` · band ${hero.band + 1}` : "";
  const rank = [picture(calling), ` ${view.manual.classes[calling].name} ${sheet.level}${band}`];
  /** @type {(sign: string, name: string, bar: import("../render.js").Child) => import("../render.js").Child} */
  const small = (sign, name, bar) => h("span.mini", { role: "img", "aria-label": name }, picture(sign), bar);
  const gauges = [
    small("❤️", `Health ${hero.health}`, meter("health", hero.health / sheet.health.value)),
    view.opened.includes("dread") && [
      small("🕯️", `Resolve ${hero.resolve}`, meter("resolve", hero.resolve / 100)),
      small("👁️", `Dread ${hero.dread}`, meter("dread", hero.dread / 100, [view.manual.edge / 100])),
    ],
  ];
  const doing = view.reasons[hero.id]?.at(-1)?.[1] ?? "Waiting by the door.";
  /** @type {[string, string | number][]} */
  const moods = view.opened.includes("dread")
    ? [
        ["Resolve", hero.resolve],
        ["Dread", hero.dread],
      ]
    : [];
  const tip = () =>
    note(sheet.name, doing, table([["Health", `${hero.health} of ${sheet.health.value}`], ...moods]));
  const pick = () => {
    ui.heroId = hero.id;
    ui.open("hero");
  };
  return action(
    [
      figure(sheet),
      h("span.line", {}, bandedName(sheet), wrong ? h("small.bad", {}, wrong) : h("small", {}, rank)),
      h("span.minis", {}, gauges),
      h("small.doing", {}, doing),
    ],
    pick,
    { key: hero.id, tip, class: `member is-${hero.status}`, "aria-pressed": hero.id === ui.heroId },
  );
}

/** @type {Pane} */
export const party = {
  id: "party",
  title: "Party",
  art: "lantern",
  reads: ({ view }) => [
    view.heroes,
    view.sheets,
    view.reasons,
    view.ending,
    view.heroes.some((hero) => hero.holds_on_until) && view.time,
  ],
  draw: (ui) => [
    h(
      "div.members",
      { steady: true },
      ui.view.heroes.map((_, place) => row(ui, place)),
    ),
    !ui.view.heroes.length && empty("Nobody is left."),
  ],
};
