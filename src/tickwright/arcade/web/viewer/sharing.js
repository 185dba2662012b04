/** The strip that copies a link to a moment, cuts a clip, and saves a video. It covers nothing, so the timeline stays in use. */

import { button, el } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { copyReplayLink } from "../shell/replays.js";
import { saveVideo } from "./video/dialog.js";

/** @import {Controls} from "./controls.js" */

/**
 * @param {Controls} controls
 * @param {string} game Its id.
 */
export function addSharing(controls, game) {
  const { last, runId } = controls.frames;
  const copy = (/** @type {Record<string, number>} */ place) =>
    copyReplayLink({ id: runId }, place).catch(toast);

  /** @param {{from?: number, to?: number}} end An end that passes the other frees it. */
  function cut(end) {
    const { from, to } = { from: 0, to: last, ...controls.clip, ...end };
    const clip = from < to ? { from, to } : { from: 0, to: last, ...end };
    if (clip.from < clip.to) controls.setClip(clip);
    else toast("A clip must end after it starts. Move along the timeline first.");
  }

  const copyClip = button("Copy clip link", () => controls.clip && copy(controls.clip));
  const whole = button("Whole run", () => {
    controls.setClip(null);
    controls.slider.focus();
  });
  const strip = el(
    "div",
    { class: "sharing", role: "group", "aria-label": "Links and clips" },
    button("Copy link to this moment", () => copy({ frame: controls.frame })),
    button("Start clip here", () => cut({ from: controls.frame })),
    button("End clip here", () => cut({ to: controls.frame })),
    copyClip,
    whole,
    button("Save as video", () => {
      // The game gets its whole room back for the video.
      show(false);
      opener.focus();
      saveVideo(controls, game);
    }),
  );
  const opener = controls.addTool("Share", "link", () => show(Boolean(strip.hidden)));

  /** @param {boolean} isShown */
  function show(isShown) {
    strip.hidden = !isShown;
    opener.ariaExpanded = String(isShown);
  }
  show(false);
  controls.element.append(strip);
  controls.onclip = () => {
    copyClip.disabled = whole.disabled = !controls.clip;
  };
  controls.onclip();
}
