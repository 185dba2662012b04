/** The runs that people have played, each with a way to watch it. */

import { counted, el } from "../shell/dom.js";
import { asked, queryOf } from "./address.js";
import {
  deviceFilter,
  filter,
  filters,
  gameFilter,
  kindFilter,
  sinceFilter,
  sourceFilter,
} from "./filters.js";
import { pagedList, watchLink } from "./lists.js";
import { gameTime, when } from "./tables.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Context} from "./page.js" */

/**
 * @param {any} run
 * @param {GameInfo | undefined} game
 */
function row(run, game) {
  const facts = [
    game?.title ?? run.game,
    `run ${run.number}`,
    run.source === "export" ? `${run.device_kind}, in an export` : run.device_kind,
    gameTime(game, run.time),
    counted(run.inputs, "input"),
    run.returned ? "came back" : run.never_returned ? "never came back" : "may yet come back",
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("p", {}, el("b", {}, run.summary?.title), el("span", { class: "tag" }, run.outcome)),
      el("p", {}, run.summary?.line),
      el(
        "p",
        { class: "hint" },
        when(run.created),
        " · ",
        run.name ? [el("bdi", {}, run.name), " · "] : null,
        facts.join(" · "),
      ),
    ),
    watchLink({ run: run.id }),
  );
}

/** @param {Context} context */
export async function runsView({ games }) {
  const query = queryOf("game", "rules", "source", "device", "since", "kind", "outcome");
  const shown = (/** @type {any} */ run) =>
    row(
      run,
      games.find(({ id }) => id === run.game),
    );
  const { element } = await pagedList("runs", query, shown, "Nobody has played such a run yet.");
  const outcomes = [["", "Any"], ...["abandoned", "still playing"].map((word) => [word, word])];
  return [
    filters(
      gameFilter(games),
      sourceFilter(),
      kindFilter(),
      filter("Ending", "outcome", outcomes),
      deviceFilter(),
      sinceFilter(),
      asked("rules") && filter("Rules version", "rules", [["", "All"]]),
    ),
    element,
  ];
}
