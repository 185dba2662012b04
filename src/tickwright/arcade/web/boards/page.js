/** The boards: a game, a day or all time, a rule set and a page. The address holds all four. */

import { nameForm } from "../me/name.js";
import { call, listGames, startRun } from "../shell/api.js";
import { button, el, fill, icon } from "../shell/dom.js";
import { messageOf, toast } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { entryRow } from "./entry.js";

/** @import {Entry} from "./entry.js" */
/**
 * @typedef {object} Board
 * @property {string} id
 * @property {string} preset
 * @property {string} rules
 * @property {boolean} current
 * @property {string | null} board
 * @property {boolean} more
 * @property {number | null} my_place
 * @property {Entry[]} runs
 */

const PLACES = 25;
const DAY_MS = 86_400_000;
const askedGame = decodeURIComponent(location.pathname.split("/")[2] ?? "");
const tabs = el("nav", { class: "tabs", "aria-label": "Games" });
const table = el("section", { class: "standings" });
const side = el("aside");

/** @param {Record<string, string | number | null>} query */
function address(query) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${location.pathname}?${new URLSearchParams(given)}`;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {boolean} isCurrent
 */
const tab = (label, href, isCurrent) => el("a", { href, "aria-current": isCurrent && "page" }, label);

/**
 * @param {string} label
 * @param {Record<string, string | number | null>} query
 */
const link = (label, query) => el("a", { class: "button", href: address(query) }, label);

/** @param {Board} board */
const nameOf = ({ preset, board, current, rules }) =>
  [preset, board, !current && `earlier rules ${rules.slice(0, 6)}`].filter(Boolean).join(" · ");

/**
 * @param {string} day
 * @param {string} today
 */
function calendar(day, today) {
  const shifted = (/** @type {number} */ days) =>
    new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
  return el(
    "div",
    { class: "pager" },
    link("Earlier", { day: shifted(-1) }),
    el("b", {}, day === today ? `Today, ${day}` : day),
    day < today && link("Later", { day: shifted(1) }),
  );
}

/**
 * @param {Board} board
 * @param {string | null} day
 * @param {number} page
 */
function pager({ id, more, my_place }, day, page) {
  const to = (/** @type {number} */ number) => ({ day, board: id, page: number });
  return el(
    "div",
    { class: "pager" },
    page > 1 && link("Previous", to(page - 1)),
    (page > 1 || more) && el("span", { class: "hint" }, `Page ${page}`),
    more && link("Next", to(page + 1)),
    my_place && el("a", { href: address(to(Math.ceil(my_place / PLACES))) }, `Your place: ${my_place}`),
  );
}

/** @param {import("../types.js").GameInfo} game */
async function showBoard({ id: gameId, default_preset: usualPreset }) {
  const asked = new URLSearchParams(location.search);
  const query = { limit: String(PLACES), day: asked.get("day") ?? "", page: asked.get("page") ?? "1" };
  const { day, today, page, ranking, meanings, boards } = await call(
    `boards/${gameId}?${new URLSearchParams(query)}`,
  );
  const weight = (/** @type {Board} */ each) =>
    4 * Number(each.preset === asked.get("preset")) +
    2 * Number(each.current) +
    Number(each.preset === usualPreset);
  /** @type {Board[]} */
  const sorted = boards.toSorted((/** @type {Board} */ a, /** @type {Board} */ b) => weight(b) - weight(a));
  const board = sorted.find(({ id }) => id === asked.get("board")) ?? sorted[0];
  const spans = [
    tab("All time", address({}), !day),
    tab("Daily seed", address({ day: "today" }), Boolean(day)),
  ];
  const sets = sorted.map((each) => tab(nameOf(each), address({ day, board: each.id }), each === board));
  const ranks = ranking.map((/** @type {string} */ name) => name.replace(/^-(.*)/, "$1 (less is better)"));
  const order = ranking.length
    ? `Each player's best run, ranked by ${ranks.join(", then ")}. Of two equal runs, the earlier is first.`
    : "This game keeps no score. These are its players' latest endings.";
  const isSealed = day === today;
  fill(
    table,
    el(
      "div",
      { class: "filters" },
      el("nav", { class: "pills", "aria-label": "Time" }, spans),
      day && calendar(day, today),
    ),
    board &&
      (sets.length > 1 || nameOf(board) !== usualPreset) &&
      el("nav", { class: "pills", "aria-label": "Rules" }, sets),
    el("p", { class: "hint" }, order, isSealed && " Replays open when the day ends, at midnight UTC."),
    board?.runs.length
      ? el(
          "ol",
          {},
          board.runs.map((run) => entryRow(run, meanings, isSealed)),
        )
      : el(
          "p",
          { class: "empty" },
          page > 1 ? "This page is past the end." : "Nobody has finished a run here yet.",
        ),
    board && pager(board, day, page),
  );
}

async function open() {
  const [games, profile] = await Promise.all([listGames(), call("me")]);
  const game = games.find(({ id }) => id === askedGame) ?? games[0];
  if (!askedGame) history.replaceState(null, "", `/boards/${game.id}${location.search}`);
  document.title = `${game.title} boards · Tickwright`;
  fill(
    tabs,
    games.map(({ id, title }) => tab(title, `/boards/${id}`, id === game.id)),
  );
  const refresh = () => showBoard(game);
  const playDaily = () => startRun({ game: game.id, daily: true }).catch(toast);
  fill(
    side,
    nameForm(profile, refresh),
    el(
      "div",
      { class: "buttons" },
      el("a", { class: "button primary", href: `/play/${game.id}` }, icon("play"), "Play"),
      button("Play today's seed", playDaily),
    ),
    el(
      "p",
      { class: "hint" },
      "Everyone has one try at the day's seed. Bots, changed dials and chosen seeds are not ranked.",
    ),
  );
  await refresh();
}

document.body.prepend(
  pageHeader("Boards", "Every run here was played out on the server"),
  el("main", {}, tabs, table, side),
);
open().catch((problem) => fill(table, el("p", { class: "problem", role: "alert" }, messageOf(problem))));
