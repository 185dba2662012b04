/** Tells the admin's inbox when a page's script fails. */

import { call } from "../shell/api.js";
import { LIMITS } from "../shell/limits.js";
import { site } from "../shell/site.js";
import { wellFormed, whereabouts } from "./moment.js";

const MOST_A_PAGE = 5;
/** @type {Set<string>} */
const sent = new Set();

/**
 * @param {unknown} text
 * @param {number} most
 */
const cut = (text, most) => wellFormed(String(text).replaceAll(location.origin, "").slice(0, most));

/**
 * @param {unknown} problem
 * @param {string} [place] For one that has no stack.
 */
export async function sendError(problem, place = "") {
  try {
    const message = cut(problem, LIMITS.error_message) || "An error with no message";
    if (site || sent.has(message) || sent.size >= MOST_A_PAGE) return;
    sent.add(message);
    const stack = cut((problem instanceof Error && problem.stack) || place, LIMITS.text);
    await call("errors", { ...(await whereabouts()), message, stack });
  } catch {
    // A report that fails must not cause another.
  }
}

export function watchForErrors() {
  addEventListener("unhandledrejection", ({ reason }) => sendError(reason));
  // A script that cannot be loaded tells only its own element, and the event does not bubble.
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) sendError(`Could not load ${event.target.src}`);
      // Any other file is one of the browser's extensions.
      else if (event.filename?.startsWith(location.origin))
        sendError(event.error ?? event.message, `${event.filename}:${event.lineno}`);
    },
    true,
  );
}
