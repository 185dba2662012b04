/** The end of a run: its sentence, the twin line, and the ways on. */

import {
  button,
  copyReplayLink,
  counted,
  el,
  replayPageOf,
  startRun,
  startSequel,
  toast,
  watchAlternative,
} from "/static/kit.js";
import { openChronicle, ordinal } from "./chronicle.js";

/** @import {Host, RunInfo} from "/static/types.js" */
/** @import {View} from "./view.js" */

const LEAD_IN_TICKS = 3;
const LAST_TICKS = 20;

/**
 * @param {NonNullable<View["ending"]>} ending
 * @param {RunInfo} run
 */
function twinLine({ twins, last_move: move }, run) {
  if (!move) return el("p", { class: "hint" }, "They never ran, so there is no twin who ran sooner.");
  const fates = twins.map(({ earlier, lived, got_further, words }, number) => {
    const tone = lived ? "moss" : lived === null ? "hint" : got_further ? "gold" : "blood";
    const told = [`${counted(earlier, "tick")} earlier`, el("b", { class: tone }, words)];
    // A daily run keeps its seed until the day ends.
    if (lived === null || run.seed === null) return el("li", {}, el("div", {}, told));
    const watch = () =>
      watchAlternative(run, number, Math.max(0, move.after - earlier - LEAD_IN_TICKS)).catch(toast);
    return el("li", {}, button([...told, el("u", {}, "Watch")], watch, { class: "twin" }));
  });
  return el("div", { class: "twins" }, el("p", {}, `${move.words} A twin who left…`), el("ul", {}, fates));
}

/**
 * @param {View} view
 * @param {NonNullable<View["ending"]>} ending
 * @param {Host} host
 */
export function farewell({ phase, names }, ending, host) {
  const { sentence, heirlooms } = ending;
  const run = host.run();
  const hasHeir = heirlooms !== null;
  const fate = hasHeir
    ? `The line goes on, with ${counted(heirlooms, "heirloom")}.`
    : phase === "fallen"
      ? `With no dawn seen, the line of ${names.family} ends here.`
      : `The line of ${names.family} is free.`;
  const onward = () =>
    (hasHeir ? startSequel(run) : startRun({ game: run.game, preset: run.preset })).catch(toast);
  return [
    el("p", { class: "label" }, `${names.family}, ${ordinal(names.generation)} generation`),
    el("h2", { tabindex: -1 }, phase === "fallen" ? "The troop falls" : "The hunt is outlasted"),
    el("p", { class: "sentence" }, sentence),
    phase === "fallen" && twinLine(ending, run),
    el("p", { class: "hint" }, fate),
    el(
      "div",
      { class: "buttons" },
      button(hasHeir ? "Next generation" : "Begin a new line", onward, { class: "button primary" }),
      el(
        "a",
        { class: "button", href: `${replayPageOf(run)}?from=${Math.max(0, run.inputs - LAST_TICKS)}` },
        "Watch what they believed",
      ),
      button("Copy link", () => copyReplayLink(run)),
      button("Chronicle", () => openChronicle(host)),
    ),
  ];
}
