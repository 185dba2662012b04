/** The playtest file: all of it for a player to save, or a part to be sent. */

import { request } from "../shell/api.js";
import { el, isTouch } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { isPlayed, record } from "./playtest-record.js";
import { storage } from "./storage.js";

/** @import {Site} from "../shell/site.js" */
/** @import {Head} from "./storage.js" */

const { games, playtest } = /** @type {Site} */ (site);

/** @param {{visits?: object[], runs?: object[], feedback?: object[]}} parts */
export const fileOf = (parts) =>
  new Blob([JSON.stringify({ ...playtest.file, player: record.read().player, touch: isTouch(), ...parts })]);

/**
 * @param {Head} head
 * @param {Head[]} heads
 */
export async function savedRun(head, heads) {
  const { id, game, preset, touched } = head.info;
  const startOf = (/** @type {Head} */ each) => each.started ?? each.info.touched;
  const soFar = heads.filter(
    (each) => isPlayed(each.info) && each.info.game === game && startOf(each) <= startOf(head),
  );
  const number = isPlayed(head.info) ? soFar.length : null;
  const replay = await (await request(`runs/${id}/replay`)).text();
  return { id, preset, number, started: startOf(head), touched, replay };
}

/** @returns {Promise<number>} How many runs were left out, for want of room or as damaged. */
export async function saveFile() {
  const [{ player, visits, feedback }, heads] = [record.read(), await storage.heads()];
  const wanted = heads.filter(({ info }) => isPlayed(info) || feedback.some(({ run }) => run === info.id));
  const runs = [];
  let room = playtest.most_file_bytes - fileOf({ visits, feedback, runs: [] }).size;
  for (const head of wanted.slice(0, playtest.most_runs)) {
    const run = await savedRun(head, heads).catch(() => null);
    const size = new Blob([JSON.stringify(run), ","]).size;
    if (!run || size > room) continue;
    runs.push(run);
    room -= size;
  }
  const href = URL.createObjectURL(fileOf({ visits, feedback, runs }));
  el("a", { href, download: `${games[0].id}-playtest-${player.slice(0, 8)}.json` }).click();
  return wanted.length - runs.length;
}
