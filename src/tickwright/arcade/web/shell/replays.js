/** A run's replay as a file, or as a link. An export has no server to link to, so its link holds the run. */

import { call, replayPageOf, request } from "./api.js";
import { el } from "./dom.js";
import { LIMITS } from "./limits.js";
import { copyLink } from "./links.js";
import { toast } from "./notices.js";
import { site } from "./site.js";

/** @import {RunInfo} from "../types.js" */

/** Browsers take more, and many chat programs less. */
const LONGEST_LINK = 32_000;
const IN_ADDRESS = "#replay=";

/** @param {string} runId */
export async function saveReplay(runId) {
  try {
    const [{ game }, response] = await Promise.all([call(`runs/${runId}`), request(`runs/${runId}/replay`)]);
    el("a", { href: URL.createObjectURL(await response.blob()), download: `${game}-${runId}.json` }).click();
  } catch (problem) {
    toast(problem);
  }
}

/**
 * @param {Pick<RunInfo, "id">} run
 * @param {Record<string, number>} [place] The moment or the clip.
 */
export async function copyReplayLink(run, place = {}) {
  const query = new URLSearchParams(Object.entries(place).map(([name, value]) => [name, String(value)]));
  const link = new URL(replayPageOf(run), location.href);
  link.search = String(query);
  if (site) {
    const { body } = await request(`runs/${run.id}/replay`);
    const packed = await new Response(body?.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    link.hash = IN_ADDRESS + btoa(Array.from(new Uint8Array(packed), (n) => String.fromCharCode(n)).join(""));
    if (link.href.length > LONGEST_LINK)
      return toast("This run is too long for a link. Download its replay from the Run menu, and send that.");
  }
  return copyLink(link.href);
}

/** @returns {Promise<RunInfo | null>} The run in this page's address, once it has been checked and kept. */
export async function runInAddress() {
  if (!site || !location.hash.startsWith(IN_ADDRESS)) return null;
  let room = LIMITS.replay_mib * 2 ** 20;
  const limited = new TransformStream({
    transform(chunk, onward) {
      room -= chunk.length;
      if (room < 0) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  let replay;
  try {
    const text = atob(decodeURIComponent(location.hash.slice(IN_ADDRESS.length)));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    replay = await new Response(
      packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited),
    ).blob();
  } catch {
    throw new Error("This link is damaged, or was cut short on its way here. Ask for the replay as a file.");
  }
  return call("replays", replay);
}
