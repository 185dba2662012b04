/** One game on the front page. */

import { newRunForm } from "../play/new-run.js";
import { warmed } from "../play/warm-up.js";
import { call, pageOf, runToContinue, startRun } from "../shell/api.js";
import { button, el, icon } from "../shell/dom.js";
import { messageOf, openDialog, toast } from "../shell/notices.js";
import { address, site } from "../shell/site.js";
import { drawnCover } from "./cover.js";

/** @import {Breakage, GameInfo} from "../types.js" */

/** A notice for each installed game that cannot be loaded. */
export async function brokenNotices() {
  /** @type {Breakage[]} */
  const broken = await call("games/broken");
  return broken.map((each) =>
    el(
      "div",
      { class: "broken" },
      el(
        "b",
        {},
        icon("triangle-alert"),
        `The game "${each.id}" of the package ${each.package} cannot be loaded`,
      ),
      el("p", {}, each.problem),
    ),
  );
}

/** @param {GameInfo} game */
export async function gameCard(game) {
  const saved = await runToContinue(game.id);
  const begin = () => startRun({ game: game.id }).catch(toast);
  const choose = () => openDialog(game.title, newRunForm(game, game.bots[0]?.name));
  const chooseRules = () =>
    openDialog(
      game.title,
      newRunForm(
        game,
        "",
        game.presets.find((name) => name !== game.default_preset),
      ),
    );
  const status = el("div", { class: "status" });
  warmed(game, status).catch((problem) => status.append(el("p", { class: "problem" }, messageOf(problem))));
  return el(
    "article",
    { class: "game" },
    game.has_cover
      ? el("img", { src: address(`/games/${game.id}/cover.jpg`), alt: `A moment from ${game.title}` })
      : drawnCover(game.id),
    el(
      "div",
      { class: "pitch" },
      el("h2", {}, game.title),
      el("p", { class: "feeling" }, game.feeling),
      saved?.summary && el("p", { class: "hint" }, `${saved.summary.title}. ${saved.summary.line}`),
      el(
        "div",
        { class: "buttons" },
        saved && el("a", { class: "button primary", href: pageOf(saved) }, icon("play"), "Continue"),
        saved ? button("New run", begin) : button([icon("play"), "Play"], begin, { class: "button primary" }),
        !site && button("Daily seed", () => startRun({ game: game.id, daily: true }).catch(toast)),
        !site && el("a", { class: "button", href: `/boards/${game.id}` }, "Boards"),
        game.presets.length > 1 && button("Other rules", chooseRules),
        game.bots.length > 0 && button("Watch a bot", choose),
      ),
      status,
    ),
  );
}
