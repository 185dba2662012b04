/** The list of what has been tried, with its results. */

import { call, request } from "../shell/api.js";
import { button, counted, el, fill, hint, icon, singleClicks } from "../shell/dom.js";
import { figure } from "../shell/figures.js";
import { openDialog, toast } from "../shell/notices.js";
import { spelled } from "./dials.js";
import { change } from "./results.js";

/** @import {Bench, Try} from "./types.js" */

const MOST_NAMED = 4;
const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" }).format;

/** @param {Try} tried */
function changesOf({ dials, was }) {
  const lines = Object.entries(dials).map(([name, value]) =>
    el("p", {}, `${name} ${spelled(was[name])} → `, el("b", {}, spelled(value))),
  );
  const more = lines.length - MOST_NAMED;
  return [...lines.slice(0, MOST_NAMED), more > 0 && hint(`and ${more} more`), !lines.length && "No changes"];
}

/**
 * @param {Try} tried
 * @param {string} score
 */
function resultsOf({ briefs: { preview, curve, targets, audit } }, score) {
  const effect = preview?.effects[score];
  return [
    effect && el("p", {}, `${score} ${figure(effect.before)} → `, el("b", {}, figure(effect.after))),
    effect && el("p", { class: "verdict" }, change(effect)),
    preview && hint(`${preview.bot}, ${counted(preview.games, "seed")}`),
    targets && el("p", {}, `Targets: ${targets}`),
    audit && el("p", {}, `Audit: ${audit}`),
    curve && el("p", {}, `Curve: ${curve}`),
  ];
}

/**
 * @param {string} game
 * @param {Bench} bench
 * @param {(tried: Try) => void} restore
 */
export function triesPanel(game, bench, restore) {
  const element = singleClicks(el("div", { class: "panel" }));
  let [current, drawn] = ["", ""];

  /** @param {Try} tried */
  function askToForget(tried) {
    const forget = () => {
      dialog.close();
      request(`lab/games/${game}/tries/${tried.id}`, undefined, { method: "DELETE" }).then(
        () => show(),
        toast,
      );
    };
    const dialog = openDialog(
      "Forget this try?",
      el("div", {}, changesOf(tried)),
      el("div", { class: "buttons" }, button("Forget it and its results", forget)),
    );
    singleClicks(dialog);
  }

  /** @param {Try} tried */
  function item(tried) {
    const isShown = tried.id === current;
    return el(
      "li",
      { class: "try", "aria-current": isShown && "true" },
      el(
        "div",
        {},
        changesOf(tried),
        hint(`${tried.preset} · ${when(1000 * tried.time)}`),
        !tried.is_current && el("p", { class: "problem" }, "The game or the preset has changed since."),
      ),
      el("div", {}, resultsOf(tried, bench.score)),
      el(
        "div",
        { class: "buttons" },
        button(isShown ? "In use" : "Restore", () => restore(tried), { disabled: isShown }),
        button(icon("x"), () => askToForget(tried), { class: "tool", "aria-label": "Forget" }),
      ),
    );
  }

  /** @param {string} [id] The try that the dials now stand at. */
  async function show(id = current) {
    current = id;
    /** @type {Try[]} */
    const tries = await call(`lab/games/${game}/tries`);
    const items = tries.map(item);
    const [list] = element.getElementsByTagName("ul");
    const layout = JSON.stringify([current, tries.map((each) => each.id)]);
    // While results sharpen, the buttons stay, so that a press or the focus is not lost.
    if (layout === drawn)
      for (const [at, each] of items.entries()) list.children[at].children[1].replaceWith(each.children[1]);
    else if (items.length) fill(element, el("ul", { class: "cards" }, items));
    else fill(element, hint("Nothing yet. Each variant that you stay on for a moment is kept here."));
    drawn = layout;
  }

  return { element, show };
}
