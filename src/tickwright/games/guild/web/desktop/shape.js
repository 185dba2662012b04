/**
 * Which of its three shapes the screen takes. A media query cannot tell, as its rem ignores the player's text size.
 *
 * On a "desk", windows float over the map. Otherwise one at a time is a sheet, under the map ("upright") or beside it
 * ("sideways"), and `.guild` has the classes `has-sheet` and `is-upright` or `is-sideways`.
 */

/** @typedef {"desk" | "upright" | "sideways"} Shape */

/** Any smaller, and two columns of windows leave too little of the map. */
const LEAST_DESK_REM = { w: 68, h: 34 };
/** On a screen smaller than this, half of it is too little for a window, so the sheet opens large. */
const LEAST_HALVED_REM = { upright: 34, sideways: 36 };
const LEAST_TABLET_PX = 600;

export const remPx = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

export function measureScreen() {
  const { clientWidth, clientHeight } = document.documentElement;
  const [w, h] = [clientWidth / remPx(), clientHeight / remPx()];
  const isDesk = w >= LEAST_DESK_REM.w && h >= LEAST_DESK_REM.h;
  const turned = w > h ? "sideways" : "upright";
  return {
    shape: /** @type {Shape} */ (isDesk ? "desk" : turned),
    isCramped: Math.max(w, h) < LEAST_HALVED_REM[turned],
    isPhone: Math.min(clientWidth, clientHeight) < LEAST_TABLET_PX,
  };
}
