/** The fonts, pictures and code that a game fetches before it first draws. */

import { el } from "./dom.js";

/** Preact, for a screen that is redrawn often and must keep its focus and scrolling. Others never fetch it. */
export const loadPreact = () => import("../vendor/preact.js");

/** A canvas does not redraw when its font arrives. */
export const loadCanvasFont = () => document.fonts.load('700 12px "JetBrains Mono"').catch(() => {});

/**
 * @param {string} url Of a JSON file among the game's own.
 * @returns {Promise<Record<string, string>>} Each emoji's drawing, as SVG text.
 */
export async function loadTwemoji(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error("The game's pictures could not be loaded.");
  return response.json();
}

/** Its licence asks for this of every game that uses it. */
export function twemojiCredit() {
  const link = (/** @type {string} */ href, /** @type {string} */ words) =>
    el("a", { href, target: "_blank", rel: "noreferrer" }, words);
  return el(
    "p",
    { class: "hint credit" },
    "Art adapted from ",
    link("https://github.com/discord/twemoji", "Twemoji"),
    ", ",
    link("https://creativecommons.org/licenses/by/4.0/", "CC-BY 4.0"),
  );
}
