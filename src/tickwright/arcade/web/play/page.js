/** The page on which a person plays a live run. */

import { scene } from "../feedback/moment.js";
import { noteVisit } from "../feedback/visit.js";
import { Client } from "../live/client.js";
import { Judging } from "../live/judging.js";
import { Pausing } from "../live/pausing.js";
import { Realtime } from "../live/realtime.js";
import { socketTo } from "../live/socket.js";
import { addTempo } from "../live/tempo.js";
import { Ticks } from "../live/ticks.js";
import { Turns } from "../live/turns.js";
import { call, NEW_RUN, replayPageOf, runToContinue } from "../shell/api.js";
import { button, el } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { address, site, subjectOfPage } from "../shell/site.js";
import { Recorder } from "../viewer/recorder.js";
import { Frame } from "./frame.js";

/** @import {Listener, RunInfo} from "../types.js" */

const SAVED = "The run is saved, and waits for you.";
const frame = new Frame();

/** @param {string} day */
const lateDaily = (day) =>
  `The daily board for ${day} is closed to this run: a day has one try, and ends at midnight UTC. You can play on, unranked.`;

/** @param {string} game */
async function chooseRun(game) {
  const asked = new URLSearchParams(location.search).get("run");
  // An export's runs are in one browser, so a friend who is sent this address plays their own.
  const isHere = asked && asked !== NEW_RUN && (!site || (await call(`runs/${asked}`).catch(() => null)));
  if (isHere) return asked;
  const { id } = (asked !== NEW_RUN && (await runToContinue(game))) || (await call("runs", { game }));
  history.replaceState(null, "", address(`/play/${game}?run=${id}`));
  return id;
}

/** @param {RunInfo} run */
function offerBoard({ game, day, preset }) {
  const query = new URLSearchParams(day ? { day } : { preset: preset ?? "" });
  const open = () => location.assign(`/boards/${game}?${query}`);
  // First, so that no other tool moves.
  frame.tools.prepend(frame.addTool("Boards", "flag", open));
}

/**
 * A friend who is sent this page's address cannot play the run, but can watch it once it is over.
 * @param {string} runId
 * @param {string} [reason]
 */
async function watchInstead(runId, reason) {
  const run = await call(`runs/${encodeURIComponent(runId)}`).catch(() => null);
  if (run?.over && !run.mine) location.replace(replayPageOf(run));
  else frame.fail(reason);
}

async function play() {
  const gameId = subjectOfPage();
  noteVisit({ game: gameId, run: new URLSearchParams(location.search).get("run") });
  const game = await frame.prepare(gameId, true);
  /** @type {RunInfo} */
  let current;
  /** @type {Judging | undefined} */
  let judging;
  /** @type {Listener} */
  const listener = {
    describe(run) {
      if (run.game !== game.id) location.replace(address(`/play/${run.game}?run=${run.id}`));
      if (!site && run.ranked && run.over && !current?.over) offerBoard(run);
      if (run.day && !run.ranked && (current ? current.ranked : !run.over)) toast(lateDaily(run.day));
      if (run.over && !current?.over) recorder.send();
      current = run;
      frame.describe(run);
      frame.main.dataset.inputs = String(run.inputs);
    },
    show(view, events, stepMs) {
      if (current.game === game.id) screen.show(view, events, stepMs);
      for (const event of events) if (event.type === "notice") toast(event.text);
    },
    refused: toast,
    judging(judge, waiting) {
      judging ??= new Judging(frame, () => live.cancel());
      judging.show(judge, waiting);
    },
    link(state, reason) {
      if (state === "open") frame.uncover();
      else judging?.stop();
      if (state === "gone") watchInstead(runId, reason);
      if (state === "lost") frame.cover("Reconnecting", el("p", {}, SAVED));
      if (state === "idle" && !current.over) {
        const goOn = button("Go on", () => live.open(), { class: "button primary" });
        frame.cover("Still there?", el("p", {}, SAVED), goOn);
        goOn.focus();
      }
      if (state === "replaced") {
        const takeBack = button("Play here instead", () => live.open(), { class: "button primary" });
        frame.cover("This run is open in another tab", el("p", {}, "Only one tab can play it."), takeBack);
      }
    },
  };
  const runId = await chooseRun(game.id);
  const Clock = { turns: Turns, ticks: Ticks, realtime: Realtime }[game.clock];
  const connect = site ? (await import("../exported/transport.js")).workerFor : socketTo;
  const live = new Client(connect(runId), listener, (client) => new Clock(client, game.tick_ms));
  const { clock } = live;
  scene.moment = () => ({ run: runId, input: current?.inputs, t: clock.time() });
  scene.pause = () => clock.setPaused(true);
  const screen = await frame.mount(game, {
    watching: false,
    act: (action) => clock.act(action),
    run: () => current,
    now: () => (clock instanceof Realtime ? clock.time() : 0),
    paused: () => clock.isPaused,
    setPaused: (isPaused) => clock.setPaused(isPaused),
  });
  const recorder = new Recorder(runId, screen, frame.main, () =>
    !site && current && !current.over ? { input: current.inputs, t: clock.time() ?? 0 } : null,
  );
  // So that a download holds the cursor up to now.
  addEventListener("runmenu", () => recorder.send());
  if (clock instanceof Realtime) new Pausing(frame, clock, screen);
  if (clock instanceof Ticks) addTempo(frame, clock);
  live.open();
}

play().catch((problem) => frame.fail(problem));
