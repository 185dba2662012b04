/** The dialog that says what this run is, and starts another. */

import { appearanceButton } from "../appearance/opener.js";
import { feedbackButton } from "../feedback/box.js";
import { el, icon } from "../shell/dom.js";
import { openDialog } from "../shell/notices.js";
import { saveReplay } from "../shell/replays.js";
import { site } from "../shell/site.js";
import { newRunForm } from "./new-run.js";

/** @import {GameInfo, RunInfo} from "../types.js" */

/**
 * @param {GameInfo} game
 * @param {RunInfo} run
 */
export function openRunMenu(game, run) {
  const facts = {
    Seed: run.seed ?? "Secret until the run ends",
    Rules: [run.preset ?? "as recorded", !site && (run.ranked ? "ranked" : "unranked")]
      .filter(Boolean)
      .join(", "),
    "Played by": run.bot ?? (run.origin === "player" && run.mine ? "you" : "a person"),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  // Another's unfinished run opens only to the admin's token, which a plain link does not carry.
  const fetchReplay = (/** @type {Event} */ click) => {
    click.preventDefault();
    saveReplay(run.id);
  };
  const onclick = (site || !(run.mine || run.over)) && fetchReplay;
  const download = { class: "button", href: `/api/runs/${run.id}/replay`, download: true, onclick };
  dispatchEvent(new Event("runmenu"));
  openDialog(
    "This run",
    el("dl", { class: "facts" }, rows),
    el(
      "p",
      { class: "buttons" },
      run.seed !== null && el("a", download, icon("download"), "Download the replay"),
      appearanceButton("button"),
      feedbackButton("button"),
    ),
    el("h3", {}, "Another run"),
    run.mine &&
      !run.over &&
      run.origin === "player" &&
      el("p", { class: "hint" }, `This one stays saved in ${site ? "this browser" : "the arcade"}.`),
    newRunForm(game),
  );
}
