/** The Guide. */

import { el, openDialog } from "/static/kit.js";
import { picture } from "./art.js";

/** @import {View} from "./view.js" */

const OUTSIDE = [
  ["tree", "Gathering", "Step into a tree, bush, rock, reed bed, ore or carcass."],
  ["hole", "Fishing", "With tackle, the hole in the pond gives food once a day."],
  ["drift", "Deep snow", "Slow to cross."],
  ["ice", "Ice", "A step onto it slides one tile further."],
  ["wolf", "Foes", "They mark tiles with stripes, and strike them a turn later."],
  ["you", "Fighting", "A step toward a foe lunges and wounds. A step into one shoves and dazes."],
  ["ward", "Placing", "Traps, barriers, lures, wards, alarms and smoke work once they are set down."],
];
const KEYS = {
  Arrows: "Step. Outside, W A S D do too.",
  "1–7": "Inside, go to a surface. Outside, gather the nearest of a kind.",
  Enter: "Start typing; ask the judge; commit; go to the chosen tile.",
  Esc: "Stop typing; walk away; cancel.",
  "O, Z": "Go outside; sleep.",
  "H, Space": "Go home; wait a turn.",
  "Shift+arrows": "Look at any tile.",
  F: "Look at the next foe.",
  "T, B": "Throw at a foe; sound a horn or a drum.",
  M: "Turn the sound on or off.",
  "P, L": "Place a thing; lift one.",
};

/** @param {string[][]} rows A drawing, a name and what it means. */
const legend = (rows) =>
  el(
    "dl",
    { class: "facts legend" },
    rows.flatMap(([art, name, about]) => [el("dt", {}, art && picture(art), name), el("dd", {}, about)]),
  );

/** @param {View} view */
export function openGuide({ days, ledger, lore }) {
  const goal = days ? `Live through ${days} nights, until the thaw.` : "Live for as long as you can.";
  openDialog(
    "How to hunker",
    el(
      "p",
      {},
      `${goal} Each night burns fuel from the hearth and eats from your stores. Some bring a siege.`,
    ),
    el(
      "p",
      {},
      "Inside, walk to a surface and say what you want to try, and from what. A judge sets the stakes. ",
      "You commit and roll, or walk away for free. What you invent really works. You can ask questions too.",
    ),
    el("h3", {}, "Outside"),
    legend(OUTSIDE),
    el("h3", {}, "Keys"),
    legend(Object.entries(KEYS).map((row) => ["", ...row])),
    el("h3", {}, "Discoveries, in order"),
    legend(lore.map(({ name, about }) => ["", name, about])),
    el("h3", {}, "Stores and gauges"),
    legend(Object.entries(ledger).map(([name, { about }]) => [name, name, about])),
  );
}
