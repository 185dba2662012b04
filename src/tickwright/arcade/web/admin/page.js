/** The playtest's page. Its state is kept in the address, so that Back from a replay finds it again. */

import { listGames } from "../shell/api.js";
import { el, fill } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { admitted } from "../shell/token-prompt.js";
import { addressWith, asked, go } from "./address.js";
import { endingsView } from "./endings.js";
import { exportsView } from "./exports.js";
import { funnelView } from "./funnel.js";
import { importView } from "./imports.js";
import { inboxView } from "./inbox.js";
import { namesView } from "./names.js";
import { returnsView } from "./returns.js";
import { runsView } from "./runs.js";
import { splitView } from "./split.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {GameInfo} from "../types.js" */
/** @typedef {{games: GameInfo[], signal: AbortSignal}} Context `signal` says when the view has been left. */

/** @type {Record<string, (context: Context) => Promise<Child[]>>} */
const VIEWS = {
  funnel: funnelView,
  returns: returnsView,
  split: splitView,
  endings: endingsView,
  runs: runsView,
  inbox: inboxView,
  names: namesView,
  import: importView,
  export: exportsView,
};
const main = el("main");
const tabs = el("nav", { class: "views", "aria-label": "Views" });
let showing = new AbortController();

/** @param {GameInfo[]} games */
async function show(games) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const view = Object.hasOwn(VIEWS, asked("view")) ? asked("view") : "funnel";
  const focused = document.activeElement?.id;
  const tab = (/** @type {string} */ name) => {
    const href = addressWith({ view: name, outcome: "", rules: "" });
    return el("a", { id: `view-${name}`, href, "aria-current": name === view && "page" }, name);
  };
  fill(tabs, Object.keys(VIEWS).map(tab));
  main.ariaBusy = "true";
  const content = await VIEWS[view]({ games, signal }).catch((problem) => [
    el("p", { class: "problem", role: "alert" }, messageOf(problem)),
    el("a", { href: `?view=${view}` }, "Try again with no filters"),
  ]);
  if (signal.aborted) return;
  fill(
    main,
    content.map((part) => part || null),
  ).ariaBusy = "false";
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {MouseEvent} event A new page would do as well, but would flash. */
function follow(event) {
  const address = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : null;
  if (!address?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(address);
  scrollTo(0, 0);
}

async function open() {
  await admitted(main, "admin", "the playtest");
  const games = await listGames();
  main.before(tabs);
  addEventListener("popstate", () => show(games));
  addEventListener("click", follow);
  await show(games);
}

document.body.prepend(pageHeader("Playtest", "Who left, when and why"), main);
open().catch((problem) => fill(main, el("p", { class: "problem door" }, messageOf(problem))));
