/** Each window's size, and where it lies until the player moves it. */

import { remPx } from "./shape.js";

/** @import {Box, Layout, Size} from "./geometry.js" */

export const FIRST_OPEN = ["party", "hero", "battle", "journal"];
const LEFT_REM = 19.5;
const RIGHT_REM = 24.5;
/** On a desktop shorter than this, the wide windows are too cramped to share a column. */
const SHORT_REM = 42;
/** The hero's priorities, down to the last line about its next class. */
const HERO_REM = 21;

/**
 * @param {string} id All but the party, the battle and the hero share the lower right corner.
 * @param {Size} desktop
 * @returns {Box}
 */
export function homeOf(id, desktop) {
  const rem = remPx();
  const [left, w] = [LEFT_REM, RIGHT_REM].map((width) => Math.min(Math.round(width * rem), desktop.w));
  const [x, half] = [desktop.w - w, Math.floor(desktop.h / 2)];
  const isShort = desktop.h < SHORT_REM * rem;
  const upper = isShort ? desktop.h : Math.floor(Math.max(desktop.h * 0.44, HERO_REM * rem));
  const lower = isShort ? desktop.h : desktop.h - upper;
  /** @type {Layout} */
  const own = {
    party: { x: 0, y: 0, w: left, h: half },
    battle: { x: 0, y: half, w: left, h: desktop.h - half },
    hero: { x, y: 0, w, h: upper },
  };
  return own[id] ?? { x, y: desktop.h - lower, w, h: lower };
}
