/** A ghost's page and a puzzle's: the clues, the choices and the stakes. The deducing is left to the player. */

import { picture } from "../art.js";
import { action, meter, note } from "../parts.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Riddle, Ui} from "../view.js" */

/** @type {Map<number, string[]>} What the player has chosen for each, and not yet tried. */
const chosen = new Map();
const LONG_NAME = 20;
const HINT = "Each clue hints at one of the three words under what it wants.";

/** @type {(ui: Ui, riddle: Riddle, choice: string[]) => void} */
function choose(ui, { id }, choice) {
  chosen.set(id, choice);
  ui.redraw();
}

/** @type {(ui: Ui, riddle: Riddle, choice: string) => Promise<void>} */
async function answer(ui, riddle, choice) {
  chosen.delete(riddle.id);
  await ui.act({ type: "answer", riddle: riddle.id, choice });
  ui.redraw();
}

/** @type {(riddle: Riddle, about: string, clues: Child[]) => Child} */
function heading(riddle, about, clues) {
  const tip = () =>
    note("Trial and error", "When this fills, a hero tries something. Each wrong try gives a clue.");
  const progress = riddle.answer
    ? h("small.good", {}, "Found out")
    : h("small.trying", { tip }, "Next try", meter("learned", riddle.next_try));
  return [
    h("div.line", {}, h("b.name", {}, riddle.name), progress),
    h("ol.clues", { tabindex: 0, "aria-label": "Clues" }, clues, h("li.hint", { key: "about" }, about)),
  ];
}

/** @type {(ui: Ui, riddle: Riddle) => Child} */
export function drawGhost(ui, ghost) {
  const { wishes } = ui.view.manual;
  const tried = ghost.tries.map(({ choice }) => choice);
  const choice = [...(chosen.get(ghost.id) ?? []), ghost.answer].find(
    (each) => each && !tried.includes(each),
  );
  const clues = [...new Set(ghost.tries.map(({ clue }) => clue))].map((clue) =>
    h("li", {}, picture("🔎"), " ", clue),
  );
  const offers = Object.entries(wishes).map(([id, { name, leanings }]) => {
    const words = h(
      "span",
      {},
      h("span.called", {}, id === ghost.answer && "Wanted: ", name),
      h("small", {}, leanings.join(" · ")),
    );
    const isTried = tried.includes(id);
    return action([picture(id), words], () => choose(ui, ghost, [id]), {
      class: `wish${isTried ? " is-tried" : ""}`,
      "aria-pressed": id === choice,
      tip: name.length > LONG_NAME && (() => name),
      isOff: isTried || ui.isLocked,
    });
  });
  const risk = choice && choice === ghost.answer ? "No risk" : `If wrong, ${ghost.wrong_percent}% curse`;
  return [
    heading(
      ghost,
      clues.length ? HINT : `It haunts ${ghost.object}. ${ghost.about} Each wrong try will give a clue.`,
      clues,
    ),
    h("div.wishes", { role: "group", "aria-label": "What does it want?" }, offers),
    h(
      "p.stakes",
      {},
      h("span.good", {}, "Boon: "),
      ghost.boon.join(" "),
      h("span.bad", {}, " Curse: "),
      ghost.curse.join(" "),
      h("span.hint", {}, ` Left waiting, it turns on you on level ${ghost.leaves_on}.`),
    ),
    h(
      "div.choices.pinned",
      {},
      action(
        ["Honour", h("small", {}, choice ? risk : "Choose what it wants")],
        () => choice && answer(ui, ghost, choice),
        { class: "act main", isOff: !choice || ui.isLocked },
      ),
      action(
        ["Banish", h("small", {}, `Experience, ${ghost.banish_percent}% curse`)],
        () => ui.act({ type: "banish", riddle: ghost.id }),
        { isOff: ui.isLocked },
      ),
    ),
  ];
}

/** @type {(ui: Ui, riddle: Riddle) => Child} */
export function drawPuzzle(ui, puzzle) {
  const order = chosen.get(puzzle.id) ?? [];
  const clues = puzzle.tries.map(({ choice, clue }) =>
    h("li", {}, h("span.hint", {}, `${choice.replaceAll(" ", ", ")}: `), clue),
  );
  const parts = puzzle.parts.map((part) => {
    const place = order.indexOf(part);
    const toggle = () =>
      choose(ui, puzzle, place < 0 ? [...order, part] : order.filter((each) => each !== part));
    return action([h("b", {}, place < 0 ? "·" : place + 1), part], toggle, {
      class: "act part",
      "aria-pressed": place >= 0,
      isOff: ui.isLocked,
    });
  });
  const isTried = puzzle.tries.some(({ choice }) => choice === order.join(" "));
  const isWhole = order.length === parts.length;
  const state = isTried ? "That has been tried" : isWhole ? order.join(", ") : "Choose each part in turn";
  return h(
    "div.puzzle",
    {},
    heading(puzzle, clues.length ? "" : "Each wrong try will give a clue.", clues.reverse()),
    h("p", {}, puzzle.about),
    h("div.choices", { role: "group", "aria-label": "The order" }, parts),
    h(
      "p.stakes",
      {},
      h("span.good", {}, "Prize: "),
      `${puzzle.prize}. `,
      h("span.bad", {}, "If wrong: "),
      "a fright for everyone. ",
      h("span.hint", {}, "It stays behind on this level."),
    ),
    h(
      "div.choices.pinned",
      {},
      action(["Try this order", h("small", {}, state)], () => answer(ui, puzzle, order.join(" ")), {
        class: "act main",
        isOff: !isWhole || isTried || ui.isLocked,
      }),
    ),
  );
}
