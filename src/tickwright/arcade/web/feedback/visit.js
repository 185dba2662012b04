/** Tells the funnel of a visit, and again when the visitor first stirs. */

import { call } from "../shell/api.js";
import { isTouch } from "../shell/dom.js";
import { site } from "../shell/site.js";

const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "wheel", "click"];

/** @param {{game?: string, run?: string | null}} place */
export function noteVisit(place = {}) {
  /** @param {boolean} stirred */
  async function tell(stirred) {
    const body = { ...place, touch: isTouch(), stirred };
    if (site) (await import("../exported/playtest-record.js")).record.noteVisit(place.game ?? "", stirred);
    // A beacon outlives the page, and the first touch is often on a link.
    else if (stirred) navigator.sendBeacon("/api/visits", JSON.stringify(body));
    else await call("visits", body).catch(() => {});
  }
  const waiting = new AbortController();
  function stir() {
    waiting.abort();
    tell(true);
  }
  for (const type of SIGNS_OF_LIFE)
    addEventListener(type, stir, { capture: true, passive: true, signal: waiting.signal });
  tell(false);
}
