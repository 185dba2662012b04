/** The server's routes. */

import { authorization } from "./admin-token.js";
import { memoryOf } from "./memory.js";
import { address, site } from "./site.js";

/** @import {GameInfo, RunInfo} from "../types.js" */

const dailyTries = memoryOf("daily");
/** In a play page's address, it asks for a new run. */
export const NEW_RUN = "new";
/** @type {Promise<void> | null} */
let starting = null;

/**
 * A refusal is thrown, with its `status`.
 * @param {string} path
 * @param {object} [body] Makes it a POST. A file goes as it is.
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, body, options) {
  const response = await (site
    ? import("../exported/routes.js").then(({ answer }) => answer(path, body))
    : askServer(path, body, options));
  if (response.ok) return response;
  const { status } = response;
  const reply = await response.json().catch(() => ({}));
  throw Object.assign(new Error(reply.error ?? `The arcade answered ${status}.`), { status });
}

/** @type {typeof request} */
async function askServer(path, body, options) {
  const headers = await authorization();
  const post = {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  return fetch(`/api/${path}`, { ...(body ? post : { headers }), ...options }).catch(() => {
    throw new Error("The arcade is not answering. Is it still running?");
  });
}

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export const call = async (path, body) => (await request(path, body)).json().catch(() => ({}));

/** @returns {Promise<GameInfo[]>} */
export const listGames = () => call("games");

/**
 * @param {Record<string, string>} filter
 * @returns {Promise<RunInfo[]>} The most recently played first.
 */
export const listRuns = (filter) => call(`runs?${new URLSearchParams(filter)}`);

/** @param {Pick<RunInfo, "id">} run */
export const replayPageOf = (run) => address(`/watch/${run.id}`);

/** @param {RunInfo} run */
export function pageOf(run) {
  return run.origin === "player" ? address(`/play/${run.game}?run=${run.id}`) : replayPageOf(run);
}

/**
 * The run that "Continue" opens: the last one played that is unfinished or has a sequel waiting.
 * @param {string} game
 */
export async function runToContinue(game) {
  const recent = await listRuns({ game, origin: "player", limit: "100" });
  // A finished daily run must not take the place of the player's own line.
  return recent.find((run) => !run.over || (run.has_sequel && !run.child && !run.day)) ?? null;
}

/**
 * Create a run, and go to it. A double click makes one.
 * @param {{game: string} & Record<string, unknown>} request
 */
export function startRun(request) {
  // An export's launcher would have to start Python, only for the next page to start it again.
  if (site && Object.keys(request).length === 1)
    return Promise.resolve(location.assign(address(`/play/${request.game}?run=${NEW_RUN}`)));
  starting ??= createRun(request)
    .then((run) => location.assign(pageOf(run)))
    .catch((problem) => {
      starting = null;
      throw problem;
    });
  return starting;
}
addEventListener("pageshow", () => {
  starting = null;
});

/**
 * The server cannot know a browser whose cookie was cleared, so the browser remembers its daily try too.
 * @param {{game: string} & Record<string, unknown>} request
 * @returns {Promise<RunInfo>}
 */
async function createRun(request) {
  const tried = request.daily && dailyTries.recall(request.game);
  if (tried && tried.day === (await call(`boards/${request.game}?day=today&limit=1`)).today) {
    const first = await call(`runs/${tried.id}`).catch((problem) => {
      if (problem.status !== 404) throw problem;
    });
    if (!first?.mine)
      throw new Error("This browser has had its try at today's seed. A new seed comes at midnight UTC.");
  }
  const run = await call("runs", request);
  if (run.day) dailyTries.remember(run.game, { day: run.day, id: run.id });
  return run;
}

/** @param {RunInfo} run */
export async function startSequel(run) {
  location.assign(pageOf(await call(`runs/${run.id}/sequel`, {})));
}

/**
 * Go to the replay of a run that might have been.
 * @param {RunInfo} run
 * @param {number} number What the game's `alternative` is asked for.
 * @param {number} from The frame to start at.
 */
export async function watchAlternative(run, number, from) {
  const { id } = await call(`runs/${run.id}/alternative`, { number });
  location.assign(address(`/watch/${id}?from=${from}`));
}

/**
 * What a designer's panel lists: the dials that one's own run began with, and the schema of its game's setup.
 * @param {RunInfo} run
 * @returns {Promise<{dials: import("../lab/dials.js").Dial[], setup: any}>}
 */
export async function loadRules(run) {
  const [dials, setup] = await Promise.all([call(`runs/${run.id}/dials`), call(`games/${run.game}/setup`)]);
  return { dials, setup };
}

/**
 * Go where the launcher's "Continue" would.
 * @param {string} game
 */
export async function continueGame(game) {
  const run = await runToContinue(game);
  if (!run) await startRun({ game });
  else if (run.over) await startSequel(run);
  else location.assign(pageOf(run));
}
