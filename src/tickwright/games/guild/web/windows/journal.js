/** The journal: a page for each ghost and puzzle, the story so far, and the boons and curses. */

import { picture } from "../art.js";
import { empty, paged, sentences } from "../parts.js";
import { h } from "../render.js";
import { drawGhost, drawPuzzle } from "./riddles.js";

/** @import {Pane, View} from "../view.js" */

/** @type {Record<string, string>} */
const SIGNS = {
  level: "lantern",
  opens: "journal",
  recruit: "recruit",
  level_up: "star",
  haunting: "ghost",
  puzzle: "puzzle",
  clue: "magnifier",
  known: "idea",
  honour: "boon",
  banish: "bell",
  curse: "skull",
  ignored: "skull",
  solved: "puzzle",
  relic: "relic",
  curio: "curio",
  send: "parcel",
  delivery: "parcel",
  ambush: "parcel",
  badge: "badge",
  panic: "panic",
  fall: "fall",
  death: "grave",
  rescue: "friends",
  lair: "lair",
  boss: "boss",
  detour: "detour",
  trait: "trait",
  nickname: "trait",
  scar: "scar",
  friends: "friends",
};

/** @param {View} view */
function drawStory({ journal }) {
  const rows = journal.map(([time, kind, text]) =>
    h("li", { key: `${time} ${text}`, class: `entry-${kind}` }, picture(SIGNS[kind] ?? "candle"), text),
  );
  return h(
    "ol.log",
    { steady: "frozen", tabindex: 0, "aria-label": "The story, newest first" },
    rows.reverse(),
  );
}

/** @param {View} view */
function drawFortunes({ fortunes: { boons, curses } }) {
  const rows = [...curses, ...boons].map(({ name, changes, times, lifts_on }) => {
    const title = times
      ? `Boon of ${name}${times > 1 ? `, counted ${times === 2 ? "twice" : `${times} times`}` : ""}`
      : `Curse of ${name}, until level ${lifts_on}`;
    return h(
      "li",
      {},
      picture(times ? "boon" : "skull"),
      h("span", {}, h("b", {}, `${title}. `), sentences(changes)),
    );
  });
  if (!rows.length) return empty("An honoured ghost leaves a boon. A slighted one may leave a curse.");
  return h("ul.log", { tabindex: 0, "aria-label": "Boons and curses" }, rows);
}

/** @type {Pane} */
export const journal = {
  id: "journal",
  title: "Journal",
  art: "journal",
  reads: ({ view, pages }) => [
    pages.journal === "story" && view.journal,
    view.riddles,
    view.fortunes,
    view.opened,
  ],
  draw(ui) {
    const { view } = ui;
    const riddles = view.riddles.map((riddle) => ({
      id: `riddle ${riddle.id}`,
      name: riddle.name,
      label: [
        picture(riddle.is_ghost ? riddle.kind : "puzzle"),
        view.riddles.length < 3 && (riddle.is_ghost ? " Ghost" : " Puzzle"),
      ],
      draw: () => (riddle.is_ghost ? drawGhost : drawPuzzle)(ui, riddle),
    }));
    return paged(ui, "journal", [
      { id: "story", label: "Story", draw: () => drawStory(view) },
      view.opened.includes("hauntings") && { id: "fortunes", label: "Boons", draw: () => drawFortunes(view) },
      ...riddles,
    ]);
  },
};
