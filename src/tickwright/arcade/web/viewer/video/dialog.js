/** The dialog that saves the clip, or the whole run, as a video. */

import { button, el, fill, hint } from "../../shell/dom.js";
import { minutes } from "../../shell/figures.js";
import { messageOf, openDialog } from "../../shell/notices.js";

/** @import {Controls} from "../controls.js" */

const MOST_MS = 120_000;
/** @type {Promise<unknown>} A cancelled video must give the page's clock back before another takes it. */
let lastFilming = Promise.resolve();

/**
 * @param {Controls} controls
 * @param {string} game Its id.
 */
export async function saveVideo(controls, game) {
  controls.play(false);
  const bar = el("progress", { "aria-label": "Making the video", value: 0 });
  const words = el("p", { role: "status" });
  const buttons = el("div", { class: "buttons" });
  const limit = hint(`A video is silent, and lasts at most ${minutes(MOST_MS)}.`);
  const dialog = openDialog("Video", words, bar, limit, buttons);
  const stopping = new AbortController();
  dialog.classList.add("video-dialog");
  dialog.addEventListener("close", () => stopping.abort());
  // A stray press beside the dialog must not throw minutes of work away.
  dialog.onpointerdown = null;
  fill(
    buttons,
    button("Cancel", () => dialog.close()),
  );
  try {
    const what = `${controls.clip ? "clip" : "run"} at ${controls.playhead.speed}×`;
    const length = await controls.lengthOfStretch();
    if (length > MOST_MS)
      throw new Error(`This ${what} lasts ${minutes(length)}. Cut a shorter clip, or choose a higher speed.`);
    fill(words, `Filming this ${what}. It takes longer than to watch it.`);
    const { from, to } = controls.stretch();
    const { record } = await import("./recording.js");
    await lastFilming;
    const filming = record(controls, {
      name: `${game}-${controls.frames.runId}-${from}-${to}`,
      mostMs: MOST_MS,
      signal: stopping.signal,
      report: (share) => bar.setAttribute("value", String(share)),
    });
    lastFilming = filming.catch(() => {});
    const { file, ms, isCut } = await filming;
    const href = URL.createObjectURL(file);
    stopping.signal.onabort = () => URL.revokeObjectURL(href);
    const link = el("a", { class: "button primary", href, download: file.name }, "Download the video");
    const size = `${minutes(ms)} long, ${Math.max(file.size / 1e6, 0.1).toFixed(1)} MB`;
    fill(words, `The video is ready: ${size}.`, isCut && " It stops early, at the limit.");
    fill(buttons, link);
    link.focus();
  } catch (problem) {
    fill(words, messageOf(problem)).className = "problem";
    fill(
      buttons,
      button("Back to the replay", () => dialog.close()),
    );
  }
  bar.remove();
}
