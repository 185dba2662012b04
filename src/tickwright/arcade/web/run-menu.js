/** The dialog that says what this run is, and starts another. */

import { appearanceButton } from "./appearance/opener.js";
import { el, icon } from "./dom.js";
import { newRunForm } from "./new-run.js";
import { openDialog } from "./notices.js";

/** @import {GameInfo, RunInfo} from "./types.js" */

/**
 * @param {GameInfo} game
 * @param {RunInfo} run
 */
export function openRunMenu(game, run) {
  const facts = {
    Seed: run.seed ?? "Secret until the run ends",
    Rules: [run.preset ?? "as recorded", run.ranked ? "ranked" : "unranked"].join(", "),
    "Played by": run.bot ?? (run.origin === "file" ? "a person" : "you"),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  const download = { class: "button", href: `/api/runs/${run.id}/replay`, download: true };
  openDialog(
    "This run",
    el("dl", { class: "facts" }, rows),
    el(
      "p",
      { class: "buttons" },
      run.seed !== null && el("a", download, icon("download"), "Download the replay"),
      appearanceButton("button"),
    ),
    el("h3", {}, "Another run"),
    !run.over && run.origin === "player" && el("p", { class: "hint" }, "This one stays saved in the arcade."),
    newRunForm(game),
  );
}
