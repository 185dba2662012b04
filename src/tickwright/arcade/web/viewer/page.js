/** The page on which a run is watched. */

import { scene } from "../feedback/moment.js";
import { nameJudge } from "../live/judging.js";
import { Frame } from "../play/frame.js";
import { call, pageOf } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { runInAddress } from "../shell/replays.js";
import { site, subjectOfPage } from "../shell/site.js";
import { readAddress } from "./address.js";
import { Controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { FrameLoader, patiently } from "./frame-loader.js";
import { addNotes } from "./notes.js";
import { Playhead } from "./playhead.js";
import { addSharing } from "./sharing.js";
import { takeOver } from "./takeover.js";
import { TurningPoints } from "./turning-points/dialog.js";

/** @import {RunInfo} from "../types.js" */

const frame = new Frame();

/** @param {RunInfo} run */
function explainSecrecy(run) {
  const reason = run.day
    ? `Everyone plays the same seed on ${run.day}, and a replay would give it away. This link works once the run is over and that day has ended, at midnight UTC.`
    : "A replay would give away a ranked run's secrets. This link works once the run is over.";
  const way =
    run.mine && !run.over
      ? el("a", { class: "button primary", href: pageOf(run) }, "Resume the run")
      : el("a", { class: "button", href: "/" }, "Back to the arcade");
  frame.cover("Not ready to watch yet", el("p", { class: "secrecy" }, reason), way);
}

/** @param {Controls} controls */
function addCursorSwitch(controls) {
  const { cursor } = controls;
  const tool = controls.addTool("Cursor", "mouse-pointer-2", () => {
    cursor.isOn = !cursor.isOn;
    tool.ariaPressed = String(cursor.isOn);
    cursor.wake();
  });
  tool.ariaPressed = "true";
}

/** @param {Controls} controls */
function addTakeover(controls) {
  const tool = controls.addTool("Take over from here", "gamepad-2", () =>
    takeOver(controls, controls.frame, tool),
  );
}

/** @param {Controls} controls */
function addTurningPoints(controls) {
  const points = new TurningPoints(controls);
  controls.addTool("Turning points", "trending-down", () => points.open());
}

async function watch() {
  // A run in the address is checked before anything is known of it.
  if (site) await frame.prepare(site.games[0].id);
  const asking = runInAddress().then((found) => found ?? call(`runs/${encodeURIComponent(subjectOfPage())}`));
  const [run, admin] = await Promise.all([asking, call("admin")]);
  scene.moment = () => ({ run: run.id });
  const game = await frame.prepare(run.game);
  const isSecret = run.seed === null;
  frame.describe(run);
  if (isSecret && !admin.open) return explainSecrecy(run);
  frame.cover("Preparing the replay", el("p", {}, "A long run takes a little while."));
  const [index, track] = await Promise.all(
    ["film", "cursor"].map((part) => patiently(`runs/${run.id}/${part}`)),
  );
  const frames = new FrameLoader(run.id, index, game.clock === "realtime");
  const asked = await readAddress(frames);
  frame.uncover();
  if (index.judges) nameJudge(frame, index.judges.join(", "), "Judged by");
  document.body.classList.add("watching");
  const playhead = new Playhead();
  const screen = await frame.mount(game, {
    watching: true,
    act: async () => false,
    run: () => run,
    now: () => playhead.now(),
    paused: () => !playhead.isPlaying,
    setPaused() {},
  });
  const msAUnit = game.clock === "ticks" ? game.tick_ms : 1;
  const cursor = new Cursor(track, msAUnit, screen, frame.main, playhead);
  const controls = new Controls(frames, screen, playhead, cursor);
  scene.pause = () => controls.play(false);
  scene.moment = () =>
    frames.still(controls.frame).then(
      ({ input, t }) => ({ run: run.id, input, t: t / msAUnit }),
      () => ({ run: run.id }),
    );
  if (track.length) addCursorSwitch(controls);
  if (admin.open) addNotes(controls).catch(toast);
  // In an export, the search would be several times slower, and stop the replay meanwhile.
  if (run.over && !isSecret && !site) addTurningPoints(controls);
  if (!isSecret) addTakeover(controls);
  addSharing(controls, game.id);
  frame.main.after(controls.element);
  controls.setClip(asked.clip ?? null);
  if (asked.frame === undefined) controls.play(true);
  else controls.jump(asked.frame);
  if (asked.notice) toast(asked.notice);
  else if (isSecret) toast("This run still keeps secrets, so you see only what its player saw.");
}

watch().catch((problem) => frame.fail(problem));
