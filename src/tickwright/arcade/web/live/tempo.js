/** Pause and speed for a run that ticks. They are separate, so that to go on returns to the chosen speed. */

import { el, fill, icon, isPageKey } from "../shell/dom.js";

/** @import {Frame} from "../play/frame.js" */
/** @import {Ticks} from "./ticks.js" */

const SPEEDS = [1, 2, 4, 8, 16];
const TYPED_IN = "input:not([type=checkbox]), textarea, [contenteditable]";

/**
 * @param {Frame} frame
 * @param {Ticks} run
 */
export function addTempo(frame, run) {
  const toggle = frame.addTool("Play", "play", () => run.setPaused(!run.isPaused));
  const choices = SPEEDS.map((speed) => el("option", { value: speed }, `${speed}×`));
  const speeds = el("select", { "aria-label": "Speed" }, choices);
  speeds.onchange = () => run.setSpeed(Number(speeds.value));
  frame.tools.prepend(el("div", { class: "tempo" }, toggle, speeds));

  run.onchange = () => {
    const label = run.isPaused ? "Play" : "Pause";
    fill(toggle, icon(label.toLowerCase()), el("span", { class: "tempo-word" }, label)).ariaLabel = label;
    toggle.classList.toggle("primary", run.isPaused && !run.client.isOver);
    toggle.disabled = speeds.disabled = run.client.isOver;
    speeds.value = String(run.speed);
  };
  run.onchange();

  document.addEventListener("visibilitychange", () => document.hidden && run.setPaused(true));
  addEventListener("keydown", (event) => {
    if (run.client.isOver || frame.main.inert || event.repeat || event.defaultPrevented || !isPageKey(event))
      return;
    if (event.target instanceof Element && event.target.matches(TYPED_IN)) return;
    const step = { ",": -1, ".": 1 }[event.key];
    if (step) run.setSpeed(SPEEDS[SPEEDS.indexOf(run.speed) + step] ?? run.speed);
    else if (event.key.toLowerCase() === "p") run.setPaused(!run.isPaused);
  });
}
