/** The Guide. It tells only of the systems that have opened. */

import { el, openDialog } from "/static/kit.js";
import { picture } from "./art.js";
import { openRetiring } from "./ending.js";
import { cardOf } from "./notices.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";

/** @import {Ui} from "./view.js" */

const MAP = [
  ["lock", "Locks", "Each has a key, somewhere on this side of it."],
  ["camp", "Camps", "Heroes rest in them."],
  ["lair", "Lairs", "Monsters spread from them, a room at a time."],
  [
    "magnifier",
    "Trails",
    "Point at a room for the way home, a lock for its key, and the stairs for the full run.",
  ],
];
const KEYS = {
  "P  ,  .": "Pause or play; slower; faster.",
  "1 to 7": "Go to a window. Arrows on its title move it, and Esc closes it.",
  "[  ]": "Pick the last hero, or the next.",
  Arrows: "On a priority bar's divider, move it a notch.",
  "D  C": "Go to the first decision; carry on past a card.",
  M: "Go to the map. Arrows look at rooms, and with Shift they pan.",
  "+  −  T  F": "Zoom; turn the map; follow the party.",
};

/** @param {string[][]} rows A drawing, a name and what it means. */
const legend = (rows) =>
  h(
    "dl.facts",
    {},
    rows.map(([art, name, about]) => [h("dt", {}, art && [picture(art), " "], name), h("dd", {}, about)]),
  );

/**
 * @param {Ui} ui
 * @param {() => void} tidy Puts the windows back.
 */
export function openGuide(ui, tidy) {
  const { manual, opened, classes } = ui.view;
  const body = el("div", { class: "guide" });
  const dialog = openDialog("How to run a guild", body);
  dialog.classList.add("guild-dialog");
  const closing = (/** @type {() => void} */ then) => () => {
    dialog.close();
    then();
  };
  renderInto(
    body,
    h(
      "p",
      {},
      `Bring your apprentices down through ${manual.levels} haunted levels. They explore, fight and dress themselves. Each hero's priority bar decides what it becomes at a level-up. The rest is up to you as it arises, and waits at the top of the screen.`,
    ),
    h(
      "div.choices",
      {},
      action("Tidy the windows", closing(tidy)),
      !ui.isLocked &&
        action(
          "Retire this party",
          closing(() => openRetiring(ui)),
        ),
    ),
    h("h3", {}, "Classes"),
    legend(classes.map((id) => [id, manual.classes[id].name, manual.classes[id].about])),
    h("h3", {}, "The house"),
    legend([
      ...MAP,
      ...opened.map((system) => [cardOf(system).art, cardOf(system).title, manual.openings[system]]),
    ]),
    h("h3", {}, "A piece of gear's name, from weakest to strongest"),
    legend([
      ["", "Make", manual.ladders.adjectives.join(", ")],
      ["", "Metal", manual.ladders.metals.join(", ")],
      [
        "",
        "Gem",
        Object.entries(manual.ladders.gems)
          .map(([gem, attribute]) => `${gem} for ${attribute}`)
          .join(", "),
      ],
    ]),
    h("h3", {}, "Keys"),
    legend(Object.entries(KEYS).map((row) => ["", ...row])),
  );
}
