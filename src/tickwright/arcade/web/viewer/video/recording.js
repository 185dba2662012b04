/** Plays a stretch of the replay on a stepped clock, and films the page. */

import { el } from "../../shell/dom.js";
import { Camera } from "./camera.js";
import { FRAMES_A_SECOND, startEncoder } from "./encoder.js";
import { SteppedTime } from "./stepped-time.js";

/** @import {Controls} from "../controls.js" */

const STEP_MS = 1000 / FRAMES_A_SECOND;
const LONGEST_SIDE = 1280;
/** For the screen to finish moving after the jump to the start. It is not filmed. */
const SETTLE_MS = 600;
/** The last frame stays for so long. */
const LINGER_MS = 1000;

/**
 * @param {Controls} controls
 * @param {{name: string, mostMs: number, signal: AbortSignal, report: (share: number) => void}} order
 * @returns {Promise<{file: File, ms: number, isCut: boolean}>} It is cut if it reached `mostMs`.
 */
export async function record(controls, { name, mostMs, signal, report }) {
  const { from, to } = controls.stretch();
  const { canvas, draw } = canvasAbove(controls.element);
  const [encoder, camera] = [await startEncoder(canvas), new Camera()];
  const framesAhead = () =>
    Promise.all([1, 2].map((step) => controls.frames.still(Math.min(controls.frame + step, to))));
  await controls.jump(from);
  const time = new SteppedTime(framesAhead);
  let [ms, isCut] = [0, false];

  async function film() {
    signal.throwIfAborted();
    draw(await camera.picture());
    await encoder.addFrame();
    await time.step(STEP_MS);
    ms += STEP_MS;
    report((controls.frame - from) / (to - from + 1));
  }

  try {
    // WebKit leaves out a picture's own pictures the first time that it draws them.
    draw(await camera.picture());
    for (let settled = 0; settled < SETTLE_MS; settled += STEP_MS) await time.step(STEP_MS);
    controls.playsUnseen = true;
    controls.play(true);
    while (controls.playhead.isPlaying && ms < mostMs) await film();
    isCut = controls.frame < to;
    if (isCut && ms < mostMs) throw new Error("The replay stopped before the clip's end. Try again.");
    for (const end = Math.min(ms + LINGER_MS, mostMs); ms < end; ) await film();
  } catch (problem) {
    await encoder.cancel();
    throw problem;
  } finally {
    controls.playsUnseen = false;
    controls.play(false);
    time.end();
  }
  // Only now, since the encoder's last step waits on a timer.
  return { file: await encoder.finish(name), ms, isCut };
}

/** @param {Element} foot The video shows the window down to here. */
function canvasAbove(foot) {
  const [across, down] = [document.documentElement.clientWidth, foot.getBoundingClientRect().top];
  const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(across, down));
  // H.264 needs even sides.
  const [width, height] = [across, down].map((side) => 2 * Math.floor((side * scale) / 2));
  const canvas = el("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.fillStyle = getComputedStyle(document.body).backgroundColor;

  /** @param {HTMLImageElement} picture */
  function draw(picture) {
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0, picture.width * scale, picture.height * scale);
  }
  return { canvas, draw };
}
