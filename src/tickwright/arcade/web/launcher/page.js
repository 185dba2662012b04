/** The arcade's front page. */

import { appearanceButton } from "../appearance/opener.js";
import { noteVisit } from "../feedback/visit.js";
import { TOKEN_WANTED } from "../shell/admin-token.js";
import { call, listGames, listRuns, pageOf } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { address, site } from "../shell/site.js";
import { uploadControl } from "../viewer/upload.js";
import { brokenNotices, gameCard } from "./game-card.js";

/** @import {RunInfo} from "../types.js" */

const RECENT_RUNS = 8;

/** @param {RunInfo} run */
function runRow(run) {
  const isLive = run.origin === "player" && !run.over;
  const standing = [run.day && `daily: ${run.day}`, !run.ranked && "unranked"].filter(Boolean).join(", ");
  const tag = run.bot ? `bot: ${run.bot}` : standing || null;
  const title = run.summary?.title ?? "A new run";
  // A daily run cannot be watched until its day ends.
  const verb = isLive ? "Resume" : run.seed === null ? "Open" : "Watch";
  const href = verb !== "Watch" ? pageOf(run) : address(`/watch/${run.id}`);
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
  const [games, runs, lab, admin] = await Promise.all([
    listGames(),
    listRuns({ limit: String(RECENT_RUNS) }),
    call("lab").catch(() => null),
    call("admin").catch(() => null),
  ]);
  const [notices, ...cards] = await Promise.all([brokenNotices(), ...games.map(gameCard)]);
  main.append(...notices, ...cards);
  if (runs.length)
    main.append(el("h2", { class: "label" }, "Recent runs"), el("ul", { class: "runs" }, runs.map(runRow)));
  main.append(uploadControl());
  if (lab?.open) rooms.append(room("/lab", "Lab"));
  // With no token set, only the owner is shown the way, and the page tells them how to open it.
  if (lab?.open || admin?.status === TOKEN_WANTED) rooms.append(room("/admin", "Playtest"));
}

/**
 * @param {string} href
 * @param {string} name
 */
const room = (href, name) => el("a", { class: "button", href }, name);
const rooms = el(
  "nav",
  { class: "buttons", "aria-label": "Rooms" },
  !site && [room("/me", "You"), room("/models", "Judge")],
);
const main = el("main");
const masthead = el(
  "header",
  {},
  el("h1", {}, site ? document.title : "Tickwright"),
  el("p", {}, "Every run is saved as you play."),
  appearanceButton("tool"),
  rooms,
);
document.body.prepend(masthead, main);
addEventListener("pageshow", (event) => event.persisted && location.reload());
noteVisit();
launch().catch((problem) => main.append(el("p", { class: "problem" }, messageOf(problem))));
