/** Asking the server for a run's turning points. */

import { request } from "../../shell/api.js";

/** @typedef {{action: unknown} | {wait_ms: number}} Move */
/** @typedef {{frame: number, played: Move, better: Move, cost: number, pairs: number}} Point */
/**
 * @typedef {object} Review
 * @property {string} bot Which one it was, with names in backticks.
 * @property {string} metric
 * @property {boolean} less_is_better
 * @property {number} playouts For each value of the outlook.
 * @property {boolean} were_cut Whether some playouts stopped before the game's end.
 * @property {{frame: number, value: number}[]} outlook The last is the real result.
 * @property {Point[]} points The costliest first.
 */

/**
 * @param {string} runId
 * @param {(news: {ahead: number, share: number}) => void} report
 * @returns {Promise<Review>}
 */
export async function search(runId, report) {
  const { body } = await request(`runs/${runId}/turning-points`, {});
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) break;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.error) throw new Error(news.error);
      if (news.result) return news.result;
      report(news);
    }
  }
  throw new Error("The arcade stopped answering. Try again.");
}
