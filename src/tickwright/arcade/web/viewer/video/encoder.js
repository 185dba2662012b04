/** Pictures into a video file. */

import * as bunny from "../../vendor/mediabunny.js";

export const FRAMES_A_SECOND = 25;

/**
 * MP4 where the browser can make it, since more programs play that, and otherwise WebM.
 * @param {HTMLCanvasElement} canvas What each frame is read from.
 */
export async function startEncoder(canvas) {
  const quality = new bunny.Quality("high");
  const wanted = { width: canvas.width, height: canvas.height, quality, frameRate: FRAMES_A_SECOND };
  const codec = await bunny.getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], wanted);
  if (!codec)
    throw new Error(
      isSecureContext
        ? "This browser cannot encode video. Copy the clip's link, and open it in another."
        : "A browser encodes video only on an https page, or at localhost. You can still copy the clip's link.",
    );
  const format = codec === "avc" ? new bunny.Mp4OutputFormat() : new bunny.WebMOutputFormat();
  const target = new bunny.BufferTarget();
  const output = new bunny.Output({ format, target });
  const source = new bunny.CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAMES_A_SECOND });
  await output.start();
  let frames = 0;
  return {
    addFrame: () => source.add(frames++ / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND),
    cancel: () => output.cancel(),
    /** @param {string} name Without its extension. */
    async finish(name) {
      await output.finalize();
      return new File([target.buffer], name + format.fileExtension, { type: format.mimeType });
    },
  };
}
