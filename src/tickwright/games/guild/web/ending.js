/** The end of a game, and the way to bring one about. */

import { startSequel } from "/static/api.js";
import { button, capital, el } from "/static/dom.js";
import { openDialog, toast } from "/static/notices.js";
import { figure, picture } from "./art.js";
import { action } from "./parts.js";
import { h, patch } from "./patch.js";

/** @import {Host} from "/static/types.js" */
/** @import {Ui} from "./view.js" */

const TALLIES = {
  levels: "levels cleared",
  rooms: "doors opened",
  kills: "monsters beaten",
  honoured: "ghosts honoured",
  deliveries: "parcels home",
  deaths: "heroes lost",
};

/**
 * @param {HTMLElement} element
 * @param {Ui} ui
 * @param {Host} host
 */
export function drawEnding(element, { view }, host) {
  const isNew = element.hidden && view.ending;
  element.hidden = !view.ending;
  if (!view.ending) return;
  const run = host.run();
  const tallies = Object.entries(TALLIES).map(([name, words]) =>
    h("li", {}, h("b", {}, view.tally[name] ?? 0), words),
  );
  patch(
    element,
    h("div.company", {}, view.sheets.length ? view.sheets.map(figure) : picture("🪦")),
    h("h2", {}, capital(view.ending)),
    h(
      "p",
      {},
      view.has_won
        ? "The whole house breathes out."
        : `They reached level ${view.depth} of ${view.manual.levels}.`,
    ),
    h("ul.tallies", {}, tallies),
    h(
      "p.hint",
      {},
      `The guild keeps its collection (${view.collection.length}) and its badges (${view.badges.length}).`,
    ),
    !host.watching &&
      h(
        "div.choices",
        {},
        action("Next game", () => startSequel(run).catch(toast), { class: "act main" }),
        h("a.act", { href: `/watch/${run.id}` }, "Watch the replay"),
      ),
  );
  if (isNew && !host.watching) element.focus();
}

/** @param {Ui} ui */
export function openRetiring(ui) {
  const retire = () => {
    dialog.close();
    ui.act({ type: "retire" });
  };
  const dialog = openDialog(
    "Call the party home?",
    el(
      "p",
      {},
      "This ends the game. The collection and the badges are kept, but not the finds that the party still carries.",
    ),
    el(
      "div",
      { class: "choices" },
      button("Stay", () => dialog.close(), { class: "act" }),
      button("Call them home", retire, { class: "act main" }),
    ),
  );
  dialog.classList.add("guild-dialog");
}
