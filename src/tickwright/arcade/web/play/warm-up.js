/** Waiting for a game's one-time compile, with its progress in view. */

import { listGames } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { site } from "../shell/site.js";

/** @import {GameInfo} from "../types.js" */

const POLL_MS = site ? 30 : 250;

/** @param {GameInfo} game */
function statusOf({ warm, is_waiting }) {
  if (site) return `Loading the game: ${Math.round(warm * 100)}%`;
  if (is_waiting) return "Waiting for another process to finish compiling the rules";
  return warm > 0 ? `Compiling the rules, this once: ${Math.round(warm * 100)}%` : "Loading the rules";
}

/**
 * @param {GameInfo} game
 * @param {HTMLElement} place Holds the progress bar for as long as it takes.
 * @param {boolean} [onlyToPlay] Then it need not wait for all of it.
 */
export async function warmed(game, place, onlyToPlay = false) {
  const bar = el("progress", { max: 1, "aria-label": site ? "Loading" : "Compiling" });
  const label = el("span");
  const notice = el("div", { class: "warming" }, bar, label);
  let now = game;
  try {
    while (now.warm < 1 && !(onlyToPlay && now.can_play_early)) {
      if (now.error) throw new Error(now.error);
      if (!notice.isConnected) place.append(notice);
      bar.value = now.warm;
      label.textContent = statusOf(now) + (now.can_play_early ? ". Playing need not wait for it." : "");
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      now = (await listGames()).find(({ id }) => id === game.id) ?? now;
    }
  } finally {
    notice.remove();
  }
}
