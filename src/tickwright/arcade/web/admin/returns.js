/** Who comes back, and for how long they play, by the day on which they first played. */

import { call } from "../shell/api.js";
import { counted, el, hint } from "../shell/dom.js";
import { percent, whole } from "../shell/figures.js";
import { queryOf } from "./address.js";
import { deviceFilter, filters, gameFilter, sinceFilter, sourceFilter } from "./filters.js";
import { section, table, tenths } from "./tables.js";

/** @import {Context} from "./page.js" */

/** @param {{came: number, of: number} | null} back */
const share = (back) =>
  back
    ? [percent(back.came / back.of), el("small", {}, `${whole(back.came)} of ${whole(back.of)}`)]
    : el("span", { class: "hint" }, "not yet");

/** @param {number} ms */
const played = (ms) => `${tenths(ms / 60_000)} min`;

/** @param {Context} context */
export async function returnsView({ games }) {
  const { days, cohorts, all, untimed } = await call(
    `admin/returns?${queryOf("game", "source", "device", "since")}`,
  );
  const rows = all ? [{ ...all, day: "All" }, ...cohorts] : [];
  const back = rows.map((row) => [row.day, row.players, ...row.back.map(share)]);
  const times = rows.map((row) => [
    row.day,
    row.players,
    played(row.median_played_ms),
    played(row.mean_played_ms),
  ]);
  const first = ["First played (UTC)", "Players"];
  return [
    filters(gameFilter(games), sourceFilter(), deviceFilter(), sinceFilter()),
    section(
      "Who came back",
      all
        ? table("Who came back", [...first, ...days.map((/** @type {number} */ day) => `Day ${day}`)], back)
        : hint("Nobody has played yet."),
      all &&
        hint(
          "A player is back on day 1 if they make a move about a day after their first, give or take half a day. A figure appears once everyone in its row has had the time.",
        ),
      untimed > 0 && hint(`Left out: ${counted(untimed, "player")} who began before times were kept.`),
    ),
    all &&
      section(
        "Time played",
        table("Time played", [...first, "Median", "Mean"], times),
        hint(
          "It is each player's total so far, without long pauses, so later rows have had less time to grow.",
        ),
      ),
  ];
}
