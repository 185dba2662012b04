/** The page on which a person plays a live run. */

import { scene } from "../feedback/moment.js";
import { noteVisit } from "../feedback/visit.js";
import { Connection } from "../live/connection.js";
import { Judging } from "../live/judging.js";
import { Pausing } from "../live/pausing.js";
import { Realtime } from "../live/realtime.js";
import { addTempo } from "../live/tempo.js";
import { Ticking } from "../live/ticking.js";
import { call, runToContinue } from "../shell/api.js";
import { button, el } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { Recorder } from "../viewer/recorder.js";
import { Frame } from "./frame.js";

/** @import {Listener, RunInfo} from "../types.js" */

const STEP_MS = 200;
const SAVED = "The run is saved, and waits for you.";
const frame = new Frame();

/** @param {string} day */
const lateDaily = (day) =>
  `The daily board for ${day} is closed to this run: a day has one try, and ends at midnight UTC. You can play on, unranked.`;

/** @param {string} game */
async function chooseRun(game) {
  const asked = new URLSearchParams(location.search).get("run");
  if (asked) return asked;
  const { id } = (await runToContinue(game)) ?? (await call("runs", { game }));
  history.replaceState(null, "", `?run=${id}`);
  return id;
}

/** @param {RunInfo} run */
function offerBoard({ game, day }) {
  const open = () => location.assign(`/boards/${game}${day ? `?day=${day}` : ""}`);
  // First, so that no other tool moves.
  frame.tools.prepend(frame.addTool("Boards", "flag", open));
}

async function play() {
  const gameId = decodeURIComponent(location.pathname.split("/")[2]);
  noteVisit({ game: gameId, run: new URLSearchParams(location.search).get("run") });
  const game = await frame.prepare(gameId);
  /** @type {RunInfo} */
  let current;
  /** @type {Judging | undefined} */
  let judging;
  /** @type {Listener} */
  const listener = {
    describe(run) {
      if (run.game !== game.id) location.replace(`/play/${run.game}?run=${run.id}`);
      if (run.ranked && run.over && !current?.over) offerBoard(run);
      if (run.day && !run.ranked && (current ? current.ranked : !run.over)) toast(lateDaily(run.day));
      if (run.over && !current?.over) recorder.send();
      current = run;
      frame.describe(run);
      frame.main.dataset.inputs = String(run.inputs);
    },
    show(view, events, isStep) {
      if (current.game === game.id) screen.show(view, events, isStep ? (ticking?.stepMs() ?? STEP_MS) : 0);
      for (const event of events) if (event.type === "notice") toast(event.text);
    },
    refused: toast,
    judging(judge, waiting) {
      judging ??= new Judging(frame, () => live instanceof Connection && live.cancel());
      judging.show(judge, waiting);
    },
    link(state, reason) {
      if (state === "open") frame.uncover();
      else judging?.stop();
      if (state === "gone") frame.fail(reason);
      if (state === "lost") frame.cover("Reconnecting", el("p", {}, SAVED));
      if (state === "idle" && !current.over) {
        const goOn = button("Go on", () => live.link.open(), { class: "button primary" });
        frame.cover("Still there?", el("p", {}, SAVED), goOn);
        goOn.focus();
      }
      if (state === "replaced") {
        const takeBack = button("Play here instead", () => live.link.open(), { class: "button primary" });
        frame.cover("This run is open in another tab", el("p", {}, "Only one tab can play it."), takeBack);
      }
    },
  };
  const runId = await chooseRun(game.id);
  const realtime = game.clock === "realtime" ? new Realtime(runId, listener) : null;
  const ticking = game.clock === "ticks" ? new Ticking(runId, listener, game.tick_ms) : null;
  const live = realtime ?? ticking ?? new Connection(runId, listener);
  scene.moment = () => ({ run: runId, input: current?.inputs, t: realtime?.now() ?? ticking?.time });
  scene.pause = () => ticking?.setPaused(true);
  const screen = await frame.mount(game, {
    watching: false,
    act: (action) => live.act(action),
    run: () => current,
    now: () => realtime?.now() ?? 0,
    paused: () => realtime?.isPaused() ?? ticking?.isPaused ?? false,
    setPaused: (isPaused) => ticking?.setPaused(isPaused),
  });
  const recorder = new Recorder(runId, screen, frame.main, () =>
    current && !current.over ? { input: current.inputs, t: realtime?.now() ?? ticking?.time ?? 0 } : null,
  );
  // So that a download holds the cursor up to now.
  addEventListener("runmenu", () => recorder.send());
  if (realtime) new Pausing(frame, realtime);
  if (ticking) addTempo(frame, ticking);
  live.link.open();
}

play().catch((problem) => frame.fail(problem));
