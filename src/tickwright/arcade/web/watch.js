/** The page on which a finished run, or a bot's, is watched. */

import { call } from "./api.js";
import { Film } from "./film.js";
import { Frame } from "./frame.js";
import { nameJudge } from "./judging.js";
import { Playhead } from "./playhead.js";
import { Transport } from "./transport.js";

const frame = new Frame();

async function watch() {
  const run = await call(`runs/${location.pathname.split("/")[2]}`);
  const game = await frame.prepare(run.game);
  const index = await call(`runs/${run.id}/film`);
  const film = new Film(run.id, index);
  if (index.judges) nameJudge(frame, index.judges.join(", "), "Judged by");
  document.body.classList.add("watching");
  frame.describe(run);
  const playhead = new Playhead();
  const screen = await frame.mount(game, {
    watching: true,
    act: async () => false,
    run: () => run,
    now: () => playhead.now(),
    paused: () => !playhead.isPlaying,
    setPaused() {},
  });
  const transport = new Transport(film, screen, playhead);
  frame.main.after(transport.element);
  transport.play(true);
}

watch().catch((problem) => frame.fail(problem));
