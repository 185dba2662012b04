/** The page on which a person plays a live run. */

import { call, runToContinue } from "./api.js";
import { Connection } from "./connection.js";
import { button, el } from "./dom.js";
import { Frame } from "./frame.js";
import { toast } from "./notices.js";

/** @import {RunInfo} from "./types.js" */

const STEP_MS = 200;
const frame = new Frame();

/** @param {string} game */
async function chooseRun(game) {
  const asked = new URLSearchParams(location.search).get("run");
  if (asked) return asked;
  const { id } = (await runToContinue(game)) ?? (await call("runs", { game }));
  history.replaceState(null, "", `?run=${id}`);
  return id;
}

async function play() {
  const game = await frame.prepare(decodeURIComponent(location.pathname.split("/")[2]));
  /** @type {RunInfo} */
  let current;
  const connection = new Connection(await chooseRun(game.id), {
    update(view, events, run, isStep) {
      if (run.game !== game.id) return location.replace(`/play/${run.game}?run=${run.id}`);
      current = run;
      frame.describe(run);
      frame.main.dataset.inputs = String(run.inputs);
      screen.show(view, events, isStep ? STEP_MS : 0);
    },
    refused: toast,
    link(state, reason) {
      if (state === "open") frame.uncover();
      if (state === "gone") frame.fail(reason);
      if (state === "lost") frame.cover("Reconnecting", el("p", {}, "The run is saved, and waits for you."));
      if (state === "replaced") {
        const takeBack = button("Play here instead", () => connection.open(), { class: "button primary" });
        frame.cover("This run is open in another tab", el("p", {}, "Only one tab can play it."), takeBack);
      }
    },
  });
  const screen = await frame.mount(game, {
    watching: false,
    act: (action) => connection.act(action),
    run: () => current,
  });
  connection.open();
}

play().catch((problem) => frame.fail(problem));
