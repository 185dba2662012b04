/** The transport to a run that an export plays in its own worker. */

import { askOnce, noteStep } from "./playtest.js";
import { python } from "./python.js";
import { Replaced, storage } from "./storage.js";

/** @import {Transport} from "../live/client.js" */

/** After this much silence, a run's exact time is stored. */
const QUIET_MS = 500;

/**
 * @param {string} run
 * @returns {Transport}
 */
export function workerFor(run) {
  // A page restored from the back button's cache may have lost its run to another.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  /** One step at a time, over all connections: each is stored before the next is played. */
  let steps = Promise.resolve();
  return (receive) => {
    const claim = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const tabs = new BroadcastChannel(`tickwright ${run}`);
    let isOpen = true;
    let quiet = 0;

    /** @param {object} [lastWord] */
    function close(lastWord) {
      if (!isOpen) return;
      isOpen = false;
      tabs.close();
      clearTimeout(quiet);
      if (lastWord) receive(lastWord);
    }

    /** @param {() => Promise<any>} step */
    async function play(step) {
      if (!isOpen) return;
      clearTimeout(quiet);
      const { error, changes, messages, has_stream, has_unstored_time } = await step();
      if (error) return close({ type: "gone", error });
      await storage.write(changes, { run, claim });
      for (const message of messages) if (isOpen) receive(message);
      noteStep(changes);
      if (has_stream) await play(() => python.call("stream"));
      else if (has_unstored_time) quiet = setTimeout(() => queue(() => python.call("flush")), QUIET_MS);
    }

    /** @param {() => Promise<any>} step */
    function queue(step) {
      steps = steps
        .then(() => play(step))
        .catch((problem) => {
          if (problem instanceof Replaced) return close({ type: "replaced" });
          close({ type: "gone", error: problem.message });
          reportError(problem);
        });
    }

    tabs.onmessage = () => close({ type: "replaced" });
    queue(async () => {
      await askOnce();
      await storage.claim(run, claim);
      if (isOpen) tabs.postMessage(null);
      return python.call("open", JSON.stringify(await storage.read(run)), run);
    });
    return {
      send(message) {
        const sentAt = performance.now();
        queue(() => python.call("receive", JSON.stringify(message), sentAt));
      },
      close: () => close(),
    };
  };
}
