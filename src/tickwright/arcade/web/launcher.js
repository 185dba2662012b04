/** The arcade's front page. */

import { call, listGames, listRuns, pageOf, runToContinue, startRun } from "./api.js";
import { appearanceButton } from "./appearance/opener.js";
import { button, el, icon } from "./dom.js";
import { newRunForm } from "./new-run.js";
import { messageOf, openDialog, toast } from "./notices.js";
import { warmed } from "./warming.js";

/** @import {GameInfo, RunInfo} from "./types.js" */

const RECENT_RUNS = 8;

/** @param {GameInfo} game */
async function gameCard(game) {
  const saved = await runToContinue(game.id);
  const begin = () => startRun({ game: game.id }).catch(toast);
  const choose = () => openDialog(game.title, newRunForm(game, game.bots[0]?.name));
  const chooseRules = () => openDialog(game.title, newRunForm(game));
  const status = el("div", { class: "status" });
  warmed(game, status).catch((problem) => status.append(el("p", { class: "problem" }, messageOf(problem))));
  return el(
    "article",
    { class: "game" },
    el("img", { src: `/games/${game.id}/cover.jpg`, alt: `A moment from ${game.title}` }),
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
        game.presets.length > 1 && button("Other rules", chooseRules),
        game.bots.length > 0 && button("Watch a bot", choose),
      ),
      status,
    ),
  );
}

/** @param {RunInfo} run */
function runRow(run) {
  const isLive = run.origin === "player" && !run.over;
  const tag = run.bot ? `bot: ${run.bot}` : !run.ranked && "unranked";
  const title = run.summary?.title ?? "A new run";
  const verb = isLive ? "Resume" : "Watch";
  const href = isLive ? pageOf(run) : `/watch/${run.id}`;
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("b", {}, title),
      tag && el("span", { class: "tag" }, tag),
      el("p", {}, run.summary?.line),
    ),
    el("a", { class: "button", href, "aria-label": `${verb} ${title}` }, verb),
  );
}

async function launch() {
  const [games, runs, lab] = await Promise.all([
    listGames(),
    listRuns({ limit: String(RECENT_RUNS) }),
    call("lab").catch(() => null),
  ]);
  main.append(...(await Promise.all(games.map(gameCard))));
  if (runs.length)
    main.append(el("h2", { class: "label" }, "Recent runs"), el("ul", { class: "runs" }, runs.map(runRow)));
  masthead.append(el("a", { class: "button", href: "/models" }, "Judge"));
  if (lab?.open) masthead.append(el("a", { class: "button", href: "/lab" }, "Lab"));
}

const main = el("main");
const masthead = el(
  "header",
  {},
  el("h1", {}, "Tickwright"),
  el("p", {}, "Every run is saved as you play."),
  appearanceButton("tool"),
);
document.body.prepend(masthead, main);
addEventListener("pageshow", (event) => event.persisted && location.reload());
launch().catch((problem) => main.append(el("p", { class: "problem" }, messageOf(problem))));
