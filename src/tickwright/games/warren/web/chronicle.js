/** The family tree: this line, and the lines before it. */

import { capital, el, listRuns, openDialog, pageOf, replayPageOf, toast } from "/static/kit.js";
import { giftIcon } from "./art.js";

/** @import {Host, RunInfo} from "/static/types.js" */

const MOST_RUNS = 1000;
const SUFFIXES = new Map([
  ["one", "st"],
  ["two", "nd"],
  ["few", "rd"],
]);

/** @param {number} count */
export function ordinal(count) {
  return count + (SUFFIXES.get(new Intl.PluralRules("en", { type: "ordinal" }).select(count)) ?? "th");
}

/**
 * Each line from its founder down, the most recently played line first.
 * @param {RunInfo[]} runs
 */
function linesOf(runs) {
  const byId = new Map(runs.map((run) => [run.id, run]));
  const heirs = runs.filter((run) => !byId.has(run.child ?? ""));
  return heirs.map((heir) => {
    const line = [];
    for (let run = byId.get(heir.id); run; run = byId.get(run.parent ?? "")) line.unshift(run);
    return line;
  });
}

/**
 * @param {RunInfo} run
 * @param {string} currentId
 */
function generation(run, currentId) {
  const {
    leader,
    line,
    dawns,
    nights,
    heirlooms,
    phase,
    generation: count,
  } = /** @type {any} */ (run.summary);
  const suns = Array.from({ length: nights }, (_, night) => el("i", { class: night < dawns && "seen" }));
  /** @type {string[]} */
  const gifts = heirlooms;
  const isWaiting = run.has_sequel && !run.child && run.id !== currentId;
  const link = run.over
    ? el("a", { href: replayPageOf(run), "aria-label": `Watch ${leader}` }, "Watch")
    : run.id !== currentId && el("a", { href: pageOf(run), "aria-label": `Resume ${leader}` }, "Resume");
  return el(
    "li",
    { class: phase },
    el(
      "div",
      { class: "leader" },
      el("b", {}, leader),
      el("span", { class: "hint" }, ordinal(count)),
      el("span", { class: "suns", role: "img", "aria-label": `${dawns} of ${nights} dawns` }, suns),
      gifts.map((gift) =>
        el(
          "span",
          { class: "gold", role: "img", "aria-label": capital(gift), title: capital(gift) },
          giftIcon(gift),
        ),
      ),
      link,
      isWaiting && el("a", { href: pageOf(run), "aria-label": `Go on after ${leader}` }, "Go on"),
    ),
    el("p", { class: "hint" }, line),
  );
}

/** @param {Host} host */
export async function openChronicle(host) {
  const { game, id } = host.run();
  const runs = await listRuns({ game, origin: "player", limit: String(MOST_RUNS) }).catch(toast);
  if (!runs) return;
  const lines = linesOf(runs.filter((run) => run.summary));
  const trees = lines.flatMap((line) => {
    const last = line[line.length - 1];
    const fate =
      last.summary?.phase === "outlasted"
        ? "outlasted the hunt"
        : last.over && !last.has_sequel
          ? "ended"
          : "living";
    return [
      el("h3", {}, `The line of ${last.summary?.family} · ${fate}${last.ranked ? "" : " · unranked"}`),
      el(
        "ol",
        { class: "tree" },
        line.map((run) => generation(run, id)),
      ),
    ];
  });
  openDialog("Chronicle", trees.length ? trees : el("p", { class: "hint" }, "No family has lived here yet."));
}
