/** A ghost's page and a puzzle's: the clues, the choices and the stakes. The deducing is left to the player. */

import { action, meter, note, sentences } from "../parts.js";
import { h } from "../render.js";
import { drawGuesses } from "./guesses.js";

/** @import {Child} from "../render.js" */
/** @import {Riddle, Ui} from "../view.js" */

/** @type {Map<number, string[]>} What the player has chosen for each, and not yet tried. */
const chosen = new Map();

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

/** @param {Riddle} riddle */
function heading({ name, answer, next_try }) {
  const tip = () =>
    note("Trial and error", "When this fills, a hero tries something. Each wrong try gives a clue.");
  const progress = answer
    ? h("small.good", {}, "Found out")
    : h("small.trying", { tip }, "Next try", meter("learned", next_try));
  return h("div.line", {}, h("b.name", {}, name), progress);
}

/** @param {Riddle} ghost */
function drawStakes({ boon, later_boon, curse, wrong_percent, banish_percent, leaves_on }) {
  const boons = later_boon
    ? [
        h("span", {}, h("b.good", {}, "Boon if you work it out: "), sentences(boon)),
        h("span", {}, h("b.good", {}, "If the heroes do: "), sentences(later_boon)),
      ]
    : h("span", {}, h("b.good", {}, "Boon: "), sentences(boon));
  const risks = `The risk is ${wrong_percent}% for a wrong answer, and ${banish_percent}% for banishing.`;
  return [
    h("p.terms.boons", {}, boons),
    h(
      "p.stakes",
      {},
      h("b.bad", {}, "Curse: "),
      sentences(curse),
      h("span.hint", {}, ` ${risks} Left waiting, it turns on you on level ${leaves_on}.`),
    ),
  ];
}

/** @type {(ui: Ui, riddle: Riddle) => Child} */
export function drawGhost(ui, ghost) {
  const tried = ghost.tries.map(({ choice }) => choice);
  const choice = [...(chosen.get(ghost.id) ?? []), ghost.answer ?? ""].find(
    (each) => each && !tried.includes(each),
  );
  const risk = choice === ghost.answer ? "No risk" : `If wrong, ${ghost.wrong_percent}% curse`;
  return [
    heading(ghost),
    h("p.ghost-story", {}, ghost.story || `It haunts ${ghost.object}. ${ghost.about}`),
    h("p.stakes", {}, h("b.question", {}, ghost.question), h("span.hint", {}, ` ${ghost.hint}`)),
    drawGuesses(ui, ghost, choice, (id) => choose(ui, ghost, [id])),
    drawStakes(ghost),
    h(
      "div.choices.pinned",
      {},
      action(
        ["Honour", h("small", {}, choice ? risk : `Choose one. If wrong, ${ghost.wrong_percent}% curse`)],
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
    heading(puzzle),
    h(
      "ol.clues",
      { tabindex: 0, "aria-label": "Clues" },
      clues.reverse(),
      h("li.hint", { key: "hint" }, puzzle.hint),
    ),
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
