/** Drawing that can wait a moment is done a piece to a frame, so that a step of the game never stalls one. */

/** @type {Map<string, () => unknown>} */
const jobs = new Map();
let isRunning = false;

/**
 * @param {string} name A newer job takes the place of one that still waits under this name.
 * @param {() => unknown} job Gives false if it had nothing to do, and the next then shares its frame.
 */
export function inLaterFrame(name, job) {
  jobs.set(name, job);
  if (isRunning) return;
  isRunning = true;
  // The coming frame paints the map.
  requestAnimationFrame(() => requestAnimationFrame(runNext));
}

function runNext() {
  try {
    for (const [name, job] of jobs) {
      jobs.delete(name);
      if (job() !== false) break;
    }
  } finally {
    isRunning = jobs.size > 0;
    if (isRunning) requestAnimationFrame(runNext);
  }
}
