/** The party at a glance: how each hero is, and what it is doing. */

import { figure, picture } from "../art.js";
import { action, bandedName, empty, meter, note, table, trouble } from "../parts.js";
import { h } from "../render.js";

/** @import {Hero, Pane, Ui, View} from "../view.js" */

/** @type {(view: View, hero: Hero) => string} */
function activity(view, hero) {
  if (hero.status === "fallen") return trouble(view, hero);
  return hero.status === "panicked" && !view.ending ? `Panicking. ${hero.doing}` : hero.doing;
}

/**
 * @param {Ui} ui
 * @param {number} place
 */
function row(ui, place) {
  const { view } = ui;
  const [hero, sheet] = [view.heroes[place], view.sheets[place]];
  const band = view.opened.includes("bands") && `Band ${hero.band + 1}`;
  const { nickname } = sheet.story;
  /** @type {(sign: string, name: string, bar: import("../render.js").Child) => import("../render.js").Child} */
  const small = (sign, name, bar) => h("span.mini", { role: "img", "aria-label": name }, picture(sign), bar);
  const gauges = [
    small("heart", `Health ${hero.health}`, meter("health", hero.health / sheet.health.value)),
    view.opened.includes("dread") && [
      small("candle", `Resolve ${hero.resolve}`, meter("resolve", hero.resolve / 100)),
      small("eye", `Dread ${hero.dread}`, meter("dread", hero.dread / 100, [view.manual.edge / 100])),
    ],
  ];
  /** @type {[string, string | number][]} */
  const moods = view.opened.includes("dread")
    ? [
        ["Resolve", hero.resolve],
        ["Dread", hero.dread],
      ]
    : [];
  const tip = () =>
    note(
      [sheet.name, nickname && ` “${nickname}”`],
      sheet.title,
      table([["Health", `${hero.health} of ${sheet.health.value}`], ...moods]),
    );
  const pick = () => {
    ui.heroId = hero.id;
    ui.open("hero");
  };
  return action(
    [
      figure(sheet, hero.status),
      h("span.called", {}, bandedName(sheet), nickname && h("small", {}, ` “${nickname}”`)),
      h("small.called.ranks", {}, sheet.title),
      h("span.minis", {}, gauges),
      h(
        "span.member-foot",
        {},
        h("span.activity", { class: trouble(view, hero) && "bad" }, activity(view, hero)),
        band && h("small", {}, band),
      ),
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
