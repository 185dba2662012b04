/** Where the player is, for feedback and error reports to carry. */

import { isTouch } from "../shell/dom.js";
import { LIMITS } from "../shell/limits.js";
import { site, subjectOfPage } from "../shell/site.js";

/** @typedef {{run?: string, input?: number, t?: number}} Moment `t` is game time, in its own unit. */

export const scene = {
  /** @type {() => Moment | Promise<Moment>} A page that shows a run replaces this. */
  moment: () => ({}),
  /** And this, if it has something to stop while the player writes. */
  pause() {},
};

export async function whereabouts() {
  const { run, input, t } = await scene.moment();
  return {
    page: `${location.pathname}${site?.page === "play" ? `?game=${subjectOfPage()}` : ""}`.slice(
      0,
      LIMITS.page,
    ),
    touch: isTouch(),
    run,
    input,
    t: t && Math.floor(t),
  };
}

/** @param {string} text The server refuses half of a surrogate pair, which cutting a text can leave. */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
