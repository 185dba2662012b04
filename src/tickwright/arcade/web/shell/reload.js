/** Under `play --reload`: loads the page again when a game has changed, and says if its run has old dials. */

import { call, startRun } from "./api.js";
import { button, el, icon } from "./dom.js";
import { toast } from "./notices.js";

const POLL_MS = 400;
const MOST_NAMED = 3;
const edition = new URL(import.meta.url).search.slice(1);

async function follow() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const now = await call("reload").catch(() => ({ edition }));
    if (now.edition !== edition) return location.reload();
  }
}

/** @typedef {{name: string, was: number | null, now: number | null}} Change */

/** @param {Change} change */
function told({ name, was, now }) {
  if (was === null || now === null) return `${name} is ${was === null ? "new" : "gone"}`;
  return `${name} is ${was} here, not ${now}`;
}

/** @param {string} runId */
async function tellOfOldDials(runId) {
  /** @type {{game: string, preset: string, dials: Change[]}} */
  const { game, preset, dials } = await call(`reload/${encodeURIComponent(runId)}`);
  if (!dials.length) return;
  const named = dials.slice(0, MOST_NAMED).map(told);
  const more = dials.length > MOST_NAMED ? `, and ${dials.length - MOST_NAMED} more differ` : "";
  /** @type {HTMLElement} */
  const note = el(
    "aside",
    { class: "old-dials", "aria-label": "Dials" },
    el("p", { role: "status" }, `A run keeps the dials that it began with: ${named.join("; ")}${more}.`),
    button("New run", () => startRun({ game, preset }).catch(toast), { class: "button primary" }),
    button(icon("x"), () => note.remove(), { class: "tool", "aria-label": "Keep playing" }),
  );
  document.body.append(note);
}

const runId = location.pathname.startsWith("/play/") && new URLSearchParams(location.search).get("run");
if (runId) tellOfOldDials(runId).catch(toast);
follow();
