/** What a viewer's address asks for: a moment, or a clip. */

import { patiently } from "./frame-loader.js";

/** @import {FrameLoader} from "./frame-loader.js" */
/** @typedef {{from: number, to: number}} Clip Its first frame and its last. */

/**
 * @param {FrameLoader} frames
 * @returns {Promise<{frame?: number, clip?: Clip, notice?: string}>}
 */
export async function readAddress({ runId, last }) {
  const query = new URLSearchParams(location.search);
  const texts = ["frame", "from", "to", "input", "t"].map((name) => query.get(name));
  if (texts.some((text) => text !== null && !/^\d{1,15}$/.test(text)))
    return { notice: "This link's moment could not be read, so the run plays from its start." };
  const [frame, from, to, input, t] = texts.map((text) => (text === null ? null : Number(text)));
  if (from !== null || to !== null) {
    const [first, second] = [from ?? 0, to ?? last].sort((a, b) => a - b);
    if (first >= last || first === second) return pointAt(first, last);
    return { clip: { from: first, to: Math.min(second, last) } };
  }
  if (frame !== null) return pointAt(frame, last);
  return input === null ? {} : patiently(`runs/${runId}/moment?input=${input}&t=${t ?? 0}`);
}

/**
 * @param {number} frame
 * @param {number} last
 */
function pointAt(frame, last) {
  return frame > last
    ? { frame: last, notice: "This link points past the run's end, which is shown." }
    : { frame };
}
