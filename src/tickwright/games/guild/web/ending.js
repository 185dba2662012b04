/** The end of a game, and the way to bring one about. */

import { button, capital, el, openDialog, replayPageOf, startSequel, toast } from "/static/kit.js";
import { figure, picture } from "./art.js";
import { action } from "./parts.js";
import { h, renderInto } from "./render.js";

/** @import {Host} from "/static/types.js" */
/** @import {Ui, View} from "./view.js" */

const TALLIES = {
  levels: ["level", "cleared"],
  rooms: ["door", "opened"],
  kills: ["monster", "beaten"],
  honoured: ["ghost", "honoured"],
  deliveries: ["parcel", "home"],
  deaths: ["life", "lost", "lives"],
};

/** @param {View} view */
const isWipedOut = ({ heroes }) => heroes.every(({ status }) => status === "fallen");

/** @param {View} view */
function epitaph(view) {
  if (view.has_won) return "The whole house breathes out.";
  const last = view.journal.findLast(([, kind]) => kind === "fall" || kind === "death");
  const cause = isWipedOut(view) && last ? ` At the last, ${last[2]}` : "";
  return `They reached level ${view.depth} of ${view.manual.levels}.${cause}`;
}

/** @param {View} view Those who lie fallen when nobody is left to help are lost too. */
function drawTallies(view) {
  const deaths = (view.tally.deaths ?? 0) + (isWipedOut(view) ? view.heroes.length : 0);
  const counts = /** @type {View["tally"]} */ ({ ...view.tally, deaths });
  const items = Object.entries(TALLIES).map(([name, [one, deed, many = `${one}s`]]) =>
    h("li", {}, h("b", {}, counts[name] ?? 0), ` ${counts[name] === 1 ? one : many} ${deed}`),
  );
  return h("ul.tallies", {}, items);
}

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
  const company = view.sheets.map((sheet, at) =>
    h("span", { class: `is-${view.heroes[at].status}` }, figure(sheet)),
  );
  const lamp = view.has_won && picture("lantern");
  element.classList.toggle("is-won", view.has_won);
  renderInto(
    element,
    h("div.company", {}, lamp, company.length ? company : picture("grave"), lamp),
    h("h2", {}, capital(view.ending)),
    h("p", {}, epitaph(view)),
    drawTallies(view),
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
        h("a.act", { href: replayPageOf(run) }, "Watch the replay"),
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
