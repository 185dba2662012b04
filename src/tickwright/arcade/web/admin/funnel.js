/** The funnel: how many players reach each step. */

import { call } from "../shell/api.js";
import { counted, el, hint } from "../shell/dom.js";
import { percent, whole } from "../shell/figures.js";
import { LIMITS } from "../shell/limits.js";
import { addressWith, asked, queryOf } from "./address.js";
import { deviceFilter, filters, gameFilter, sinceFilter, sourceFilter, versionName } from "./filters.js";
import { bar, section, table } from "./tables.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Context} from "./page.js" */
/** @typedef {{steps: Record<string, number>, left_out: {crawlers: number, idle_watchers: number}}} Counts */

/** @type {Record<string, [string, string]>} */
const STEPS = {
  visits: ["Visits", "opened a page, and moved or pressed something"],
  first_input: ["First input", "made a move in a run of their own"],
  milestone: ["Milestone", "had a first success in a run that they played"],
  second_run: ["Second run", "made a move in another run"],
  return: ["Return", `made a move ${counted(LIMITS.return_hours, "hour")} or more after their first`],
};

/**
 * @param {Counts} counts
 * @param {string} milestone
 */
function stages({ steps }, milestone) {
  const stage = (/** @type {string} */ step) =>
    el(
      "li",
      {},
      el(
        "div",
        {},
        el("b", {}, step === "milestone" ? milestone : STEPS[step][0]),
        el("small", {}, STEPS[step][1]),
      ),
      bar(steps[step] / steps.visits),
      el("b", { class: "count" }, whole(steps[step])),
      el("span", {}, percent(steps[step] / steps.visits)),
    );
  return el("ol", { class: "stages" }, Object.keys(STEPS).map(stage));
}

/**
 * @template {Counts} Row
 * @param {string} by
 * @param {Row[]} rows
 * @param {(row: Row) => Child | Child[]} nameOf
 */
function split(by, rows, nameOf) {
  const cells = (/** @type {Counts} */ { steps }) =>
    Object.keys(STEPS).map((step, index) => [
      whole(steps[step]),
      index > 0 && steps.visits > 0 && el("small", {}, percent(steps[step] / steps.visits)),
    ]);
  const headings = [by, ...Object.values(STEPS).map(([name]) => name)];
  const title = `By ${by.toLowerCase()}`;
  return (
    rows.length > 0 &&
    section(
      title,
      table(
        title,
        headings,
        rows.map((row) => [nameOf(row), ...cells(row)]),
      ),
    )
  );
}

/** @param {Context} context */
export async function funnelView({ games }) {
  const found = await call(`admin/funnel?${queryOf("game", "source", "device", "since")}`);
  const game = asked("game") && found.games[0];
  const isExports = asked("source") === "export";
  const { crawlers, idle_watchers } = found.left_out;
  const gameLink = (/** @type {any} */ each) => [
    el("a", { href: addressWith({ game: each.game, rules: "" }) }, each.title),
    el("small", {}, each.milestone),
  ];
  const version = (/** @type {any} */ each) => [
    versionName(each),
    el("small", {}, `from ${each.first_seen.slice(0, 10)}`),
  ];
  const leavers = addressWith({ view: "runs", kind: "never_returned", outcome: "", rules: "" });
  return [
    filters(gameFilter(games), sourceFilter(), deviceFilter(), sinceFilter()),
    !isExports &&
      found.export_visits > 0 &&
      el(
        "p",
        {},
        `Counted apart: ${counted(found.export_visits, "visitor")} to exports. `,
        el("a", { href: addressWith({ source: "export", rules: "" }) }, "Show them"),
      ),
    section(
      game ? game.title : isExports ? "All exports" : "The whole arcade",
      found.steps.visits ? stages(found, game ? game.milestone : "Milestone") : hint("Nobody has come yet."),
      hint(
        `Each player counts once. Left out: ${counted(crawlers, "crawler")} and ${counted(idle_watchers, "idle watcher")}.`,
      ),
      found.steps.first_input > 0 &&
        el("a", { class: "button", href: leavers }, "Watch those who never came back"),
    ),
    game ? split("Rules version", game.versions, version) : split("Game", found.games, gameLink),
    split("Device", found.devices, (/** @type {any} */ each) => each.device),
  ];
}
