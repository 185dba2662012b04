/** The Guide. It tells only of the systems that have opened. */

import { capital, el, openDialog } from "/static/kit.js";
import { picture } from "./art.js";
import { openRetiring } from "./ending.js";
import { cardOf } from "./notices.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";

/** @import {Ladder, Ui, View} from "./view.js" */

const DECISIONS = [
  ["star", "Priorities", "Each hero's bar decides which class it takes at a level-up."],
  [
    "relic",
    "Relics",
    "They work only while worn, and you will find more than you have slots for. Each level conquered adds a slot.",
  ],
  ["stairs", "The stairs", "The Stairs window tells what the next boss does, and what helps against it."],
  [
    "detour",
    "Detours",
    "At each stairs you may order an extra, easier level. It costs time and stores, and earns a relic slot.",
  ],
  [
    "hourglass",
    "Pause to decide",
    "With this on, the game stops when a decision comes up or changes, as with a new clue.",
  ],
];
const MAP = [
  ["lock", "Locks", "Each has a key, somewhere on this side of it."],
  ["camp", "Camps", "Heroes rest in them. Monsters can take one that is left empty."],
  ["lair", "Lairs", "Monsters spread from them, a room at a time."],
  [
    "magnifier",
    "Trails",
    "Point at a room for the way home, a lock for its key, and the stairs for the full run.",
  ],
];

/** @param {number} windows How many there are. */
const keys = (windows) => ({
  "P  ,  .": "Pause or play; slower; faster.",
  [`1 to ${windows}`]: "Go to a window. Arrows on its title move it, and Esc closes it.",
  "[  ]": "Pick the last hero, or the next.",
  Arrows: "On a priority bar's divider, move it a notch.",
  "D  C": "Go to the first decision; carry on past a card.",
  M: "Go to the map. Arrows look at rooms, and with Shift they pan.",
  "+  −  T  F": "Zoom; turn the map; follow the party.",
  "S  ?": "Turn the sound on or off; open this guide.",
});

/** @type {(title: string, rows: string[][]) => import("./render.js").Child} Each row is a drawing, a name and its meaning. */
const section = (title, rows) =>
  rows.length > 0 && [
    h("h3", {}, title),
    h(
      "dl.facts",
      {},
      rows.map(([art, name, about]) => [h("dt", {}, art && [picture(art), " "], name), h("dd", {}, about)]),
    ),
  ];

/** @param {Ladder} ladder */
const rungs = (ladder) => ladder.map(([word, power]) => `${word} ${power}`).join(", ");

/** @param {View} view */
function gearWords({ manual: { ladders } }) {
  const gems = Object.entries(ladders.gems).map(([gem, attribute]) => `${gem} for ${attribute}`);
  return [
    ...Object.entries(ladders.adjectives).map(([family, ladder]) => [
      `${capital(family)} things`,
      rungs(ladder),
    ]),
    ["Metals", rungs(ladders.metals)],
    ["Gems", gems.join(", ")],
  ].map((row) => ["", ...row]);
}

/**
 * @param {Ui} ui
 * @param {number} windows How many there are.
 * @param {(() => void) | null} tidy Puts the windows back, where they can be moved.
 */
export function openGuide(ui, windows, tidy) {
  const { manual, opened, classes } = ui.view;
  const body = el("div", { class: "guide" });
  const dialog = openDialog("How to run a guild", body);
  dialog.classList.add("guild-dialog");
  const closing = (/** @type {() => void} */ then) => () => {
    dialog.close();
    then();
  };
  const systems = opened.filter((system) => system !== "relics");
  const retire = closing(() => openRetiring(ui));
  renderInto(
    body,
    h(
      "p",
      {},
      `Bring your apprentices down through ${manual.levels} haunted levels. They explore, fight and dress themselves. What is up to you waits at the top of the screen.`,
    ),
    h(
      "div.choices",
      {},
      tidy && action("Tidy the windows", closing(tidy)),
      !ui.isLocked && action("Retire this party", retire),
    ),
    section("What you decide", DECISIONS),
    section("The house", [
      ...MAP,
      ...systems.map((system) => [cardOf(system).art, cardOf(system).title, manual.openings[system]]),
    ]),
    section(
      "Classes",
      classes.map((id) => [id, manual.classes[id].name, manual.classes[id].about]),
    ),
    section(
      "Builds: relics that do more when worn together",
      Object.entries(manual.builds).map(([id, { name, about }]) => [id, name, about]),
    ),
    section("The power of each word in a piece of gear's name", gearWords(ui.view)),
    section(
      "Keys",
      Object.entries(keys(windows)).map((row) => ["", ...row]),
    ),
  );
}
