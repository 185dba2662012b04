/** What every page of an export does first. */

import { el } from "../shell/dom.js";
import { saveReplay } from "../shell/replays.js";
import { address, site } from "../shell/site.js";
import { askOnce } from "./playtest.js";
import { arcade, keepSending } from "./playtest-sending.js";
import { python } from "./python.js";
import { storage } from "./storage.js";

/** A screen may link to the arcade's pages as a server has them. @param {Event} event */
function followArcadeLink({ target }) {
  const link = target instanceof Element && target.closest("a");
  const path = link ? (link.getAttribute("href") ?? "") : "";
  if (link && /^\/((play|watch)\/\w+(\?.*)?)?$/.test(path)) link.href = address(path);
}

function sayUnsaved() {
  const save = () => saveReplay(new URLSearchParams(location.search).get("run") ?? "");
  const words = "This browser is not saving your runs, so this one ends if you close the page. ";
  /** @type {HTMLElement} */
  const notice = el(
    "p",
    { class: "unsaved", role: "alert" },
    words,
    site?.page === "play" && el("button", { class: "button", onclick: save }, "Save the replay"),
    el("button", { class: "button", onclick: () => notice.remove() }, "Hide"),
  );
  document.body.append(notice);
}

function keepForOffline() {
  try {
    navigator.serviceWorker.register("./offline.js").catch(() => {});
  } catch {
    // A frame or a plain http address may forbid it. The game still plays.
  }
}

document.getElementById("starting")?.remove();
for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, followArcadeLink, true);
storage.whenFailed.then(sayUnsaved);
// One who has only been sent a replay is not asked.
if (site?.page !== "watch") askOnce();
if (arcade) keepSending();
// After the runtime, so that the two do not fetch it side by side.
if (site?.page === "launcher") keepForOffline();
else python.start().then(keepForOffline, () => {});
