/** How and where one game's runs end, beside a bot's, and what people pick. */

import { call } from "../api.js";
import { el, fill, svg } from "../dom.js";
import { figure } from "../lab/figures.js";
import { messageOf } from "../notices.js";
import { chart } from "./chart.js";
import {
  addressWith,
  amount,
  asked,
  bar,
  deviceFilter,
  filter,
  filters,
  gameFilter,
  gameTime,
  hint,
  kindFilter,
  queryOf,
  section,
  share,
  sinceFilter,
  table,
  versionName,
  whole,
} from "./parts.js";

/** @import {Curve, Preview} from "../lab/figures.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Context} from "./parts.js" */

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

/** @param {string} side */
function key(side) {
  const line = svg("line", { class: "curve", x2: "100%", y1: "50%", y2: "50%" });
  return svg("svg", { class: side, "aria-hidden": "true" }, line);
}

/**
 * The Lab plays the bot, on its tuning seeds, a little at each request.
 * @param {Endings} found
 * @param {{game: string, bot: string}} order
 * @param {AbortSignal} signal
 */
function curves(found, order, signal) {
  const plot = el("div", { class: "chart" }, chart({ people: found.curve, bot: null }, found.score));
  const status = el("span", {}, `${order.bot} is playing`);
  async function play() {
    for (let isDone = false; !isDone && !signal.aborted; ) {
      /** @type {Preview} */
      const reply = await call("lab/preview", { ...order, preset: found.preset, dials: found.dials });
      fill(plot, chart({ people: found.curve, bot: reply.curves[1] }, found.score));
      status.textContent = `${order.bot}, ${amount(reply.games, "run")}`;
      isDone = reply.games >= Math.min(reply.of, BOT_RUNS);
    }
  }
  play().catch((problem) => fill(status, el("span", { class: "problem" }, messageOf(problem))));
  const people = `people, ${found.is_sample ? "the latest " : ""}${amount(found.runs, "run")}`;
  return section(
    `Runs by ${found.score} reached`,
    el("p", { class: "legend" }, el("span", {}, key("people"), people), el("span", {}, key("bot"), status)),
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
  const latest = asked("game") || (await call("admin/runs")).runs[0]?.game;
  const game = games.find(({ id }) => id === latest) ?? games[0];
  /** @type {[Endings, any, any]} */
  const [found, funnel, bench] = await Promise.all([
    call(`admin/endings/${game.id}?${queryOf("rules", "device", "since", "kind")}`),
    call(`admin/funnel?game=${game.id}`),
    call(`lab/games/${game.id}`),
  ]);
  const bot = asked("bot") || bench.bot;
  const versions = funnel.games[0].versions.map((/** @type {any} */ each) => [each.rules, versionName(each)]);
  const bots = game.bots.map(({ name, all_seeing }) => [name, all_seeing ? `${name} (all-seeing)` : name]);
  const chosen = filters(
    gameFilter(games, game.id),
    found.rules && filter("Rules version", "rules", versions, { value: found.rules }),
    deviceFilter(),
    kindFilter(),
    sinceFilter(),
    filter("Bot", "bot", bots, { value: bot }),
  );
  if (!found.runs) return [chosen, hint("Nobody has played such a run yet.")];
  return [
    chosen,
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
