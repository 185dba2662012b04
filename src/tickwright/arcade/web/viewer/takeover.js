/** Starting a run of one's own from a frame of the replay. */

import { call, pageOf } from "../shell/api.js";
import { toast } from "../shell/notices.js";

/** @import {Controls} from "./controls.js" */

/**
 * @param {Controls} controls
 * @param {number} frame
 * @param {HTMLButtonElement} pressed It is off meanwhile, so that a double click makes one run.
 * @param {(problem: unknown) => void} [complain]
 */
export async function takeOver(controls, frame, pressed, complain = toast) {
  controls.play(false);
  pressed.disabled = true;
  try {
    location.assign(pageOf(await call(`runs/${controls.frames.runId}/takeover`, { frame })));
  } catch (problem) {
    complain(problem);
  }
  pressed.disabled = false;
}
