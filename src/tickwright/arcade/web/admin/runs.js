/** The runs that people have played, each with a way to watch it. */

import { el } from "../dom.js";
import {
  amount,
  asked,
  deviceFilter,
  filter,
  filters,
  gameFilter,
  gameTime,
  kindFilter,
  pagedList,
  queryOf,
  sinceFilter,
  watchLink,
  when,
} from "./parts.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Context} from "./parts.js" */

/**
 * @param {any} run
 * @param {GameInfo | undefined} game
 */
function row(run, game) {
  const facts = [
    game?.title ?? run.game,
    `run ${run.number}`,
    run.device_kind,
    gameTime(game, run.time),
    amount(run.inputs, "input"),
    run.returned ? "came back" : "has not come back",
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
  const query = queryOf("game", "rules", "device", "since", "kind", "outcome");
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
      kindFilter(),
      filter("Ending", "outcome", outcomes),
      deviceFilter(),
      sinceFilter(),
      asked("rules") && filter("Rules version", "rules", [["", "All"]]),
    ),
    element,
  ];
}
