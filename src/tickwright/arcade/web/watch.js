/** The page on which a finished run, or a bot's, is watched. */

import { call } from "./api.js";
import { Film } from "./film.js";
import { Frame } from "./frame.js";
import { Transport } from "./transport.js";

const frame = new Frame();

async function watch() {
  const run = await call(`runs/${location.pathname.split("/")[2]}`);
  const game = await frame.prepare(run.game);
  const film = new Film(run.id, await call(`runs/${run.id}/film`));
  document.body.classList.add("watching");
  frame.describe(run);
  const screen = await frame.mount(game, { watching: true, act: async () => false, run: () => run });
  const transport = new Transport(film, screen);
  frame.main.after(transport.element);
  transport.play(true);
}

watch().catch((problem) => frame.fail(problem));
