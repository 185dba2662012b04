/** How and where one game's runs end, beside a bot's, and what people pick. */

import { call } from "../shell/api.js";
import { counted, el, fill, hint } from "../shell/dom.js";
import { figure, whole } from "../shell/figures.js";
import { messageOf } from "../shell/notices.js";
import { botChoices } from "../shell/picker.js";
import { legendKey, survivalChart } from "../shell/survival.js";
import { addressWith, asked, queryOf } from "./address.js";
import { axisFor } from "./axis.js";
import {
  deviceFilter,
  filter,
  filters,
  gameFilter,
  kindFilter,
  sinceFilter,
  sourceFilter,
  versionName,
} from "./filters.js";
import { bar, gameTime, section, share, table } from "./tables.js";

/** @import {Preview} from "../lab/types.js" */
/** @import {Curve} from "../shell/survival.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Context} from "./page.js" */

/**
 * @typedef {object} Endings
 * @property {string | null} rules
 * @property {string | null} preset
 * @property {object | null} dials
 * @property {string} score
 * @property {number} runs
 * @property {number} unfinished
 * @property {boolean} is_sample
 * @property {{outcome: string, runs: number, median_score: number, median_time: number}[]} outcomes
 * @property {Record<string, {from: number, ended: number, unfinished: number}[]>} bands
 * @property {Curve | null} curve
 * @property {{name: string, offered: number, taken: number}[]} picks
 */

/** Enough for a curve, and the bot plays on the players' server. */
const BOT_RUNS = 200;

/**
 * The Lab plays the bot, on its tuning seeds, a little at each request.
 * @param {Endings} found
 * @param {{game: string, bot: string}} order
 * @param {AbortSignal} signal
 */
function curves(found, order, signal) {
  function chart(/** @type {Curve | null} */ bot) {
    const both = { people: found.curve, bot };
    return survivalChart(both, axisFor(both), found.score);
  }
  const plot = el("div", { class: "chart" }, chart(null));
  const status = el("span", {}, `${order.bot} is playing`);
  async function play() {
    for (let isDone = false; !isDone && !signal.aborted; ) {
      /** @type {Preview} */
      const reply = await call("lab/preview", { ...order, preset: found.preset, dials: found.dials });
      fill(plot, chart(reply.curves[1]));
      status.textContent = `${order.bot}, ${counted(reply.games, "run")}`;
      isDone = reply.games >= Math.min(reply.of, BOT_RUNS);
    }
  }
  play().catch((problem) => fill(status, el("span", { class: "problem" }, messageOf(problem))));
  const people = `people, ${found.is_sample ? "the latest " : ""}${counted(found.runs, "run")}`;
  return section(
    `Runs by ${found.score} reached`,
    el("p", { class: "legend" }, legendKey("people", people), legendKey("bot", status)),
    plot,
    hint(
      `An unfinished run counts only as far as it went (${whole(found.unfinished)} here). Bands are 95% intervals.`,
    ),
  );
}

/**
 * @param {Endings} found
 * @param {GameInfo} game
 */
function outcomes(found, game) {
  const rows = found.outcomes.map(({ outcome, runs, median_score, median_time }) => [
    el(
      "a",
      { href: addressWith({ view: "runs", game: game.id, rules: found.rules ?? "", outcome }) },
      outcome,
    ),
    share(runs, found.runs),
    runs,
    median_score,
    gameTime(game, median_time),
  ]);
  const headings = ["Ending", "Share", "Runs", `Median ${found.score}`, "Median time"];
  return section("How runs end", table("How runs end", headings, rows));
}

/**
 * @param {string} by
 * @param {Endings["bands"][string]} bands
 * @param {(from: number) => string} nameOf
 */
function places(by, bands, nameOf) {
  const most = Math.max(...bands.map((band) => band.ended + band.unfinished));
  const rows = bands.map(({ from, ended, unfinished }) => [
    nameOf(from),
    bar(ended / most, unfinished / most),
    ended,
    unfinished,
  ]);
  const title = `Where they stop, by ${by}`;
  return section(title, table(title, ["From", "Runs", "■ Ended", "□ Unfinished"], rows));
}

/** @param {Endings} found */
function picks(found) {
  const rows = found.picks.map(({ name, offered, taken }) => [name, share(taken, offered), offered, taken]);
  const rates = table("Pick rates", ["Choice", "Pick rate", "Offered", "Taken"], rows);
  return section("Pick rates", rows.length ? rates : hint("These runs have reported no choices."));
}

/** @param {Context} context */
export async function endingsView({ games, signal }) {
  const latest = asked("game") || (await call(`admin/runs?${queryOf("source")}`)).runs[0]?.game;
  const game = games.find(({ id }) => id === latest) ?? games[0];
  /** @type {[Endings, any, any]} */
  const [found, funnel, bench] = await Promise.all([
    call(`admin/endings/${game.id}?${queryOf("rules", "source", "device", "since", "kind")}`),
    call(`admin/funnel?game=${game.id}&${queryOf("source")}`),
    call(`lab/games/${game.id}`),
  ]);
  const bot = asked("bot") || bench.bot;
  const versions = funnel.games[0].versions.map((/** @type {any} */ each) => [each.rules, versionName(each)]);
  const chosen = filters(
    gameFilter(games, game.id),
    found.rules && filter("Rules version", "rules", versions, { value: found.rules }),
    sourceFilter(),
    deviceFilter(),
    kindFilter(),
    sinceFilter(),
    filter("Bot", "bot", botChoices(game), { value: bot }),
  );
  if (!found.runs) return [chosen, hint("Nobody has played such a run yet.")];
  return [
    chosen,
    asked("source") === "export" &&
      hint(
        "An export sends a run when it ends, so a run that a player left is here only if it came with feedback or in a file.",
      ),
    curves(found, { game: game.id, bot }, signal),
    outcomes(found, game),
    el(
      "div",
      { class: "pair" },
      places(found.score, found.bands.score, figure),
      places("time", found.bands.time, (time) => gameTime(game, time)),
    ),
    picks(found),
  ];
}
