/** Tells the funnel of a visit, and again when the visitor first stirs. */

import { call } from "../shell/api.js";
import { isTouch } from "../shell/dom.js";
import { site } from "../shell/site.js";

const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "wheel", "click"];

/** @param {{game?: string, run?: string | null}} place */
export function noteVisit(place = {}) {
  if (site) return;
  const body = (/** @type {boolean} */ stirred) => ({ ...place, touch: isTouch(), stirred });
  const waiting = new AbortController();
  function stir() {
    waiting.abort();
    // A beacon outlives the page, and the first touch is often on a link.
    navigator.sendBeacon("/api/visits", JSON.stringify(body(true)));
  }
  for (const type of SIGNS_OF_LIFE)
    addEventListener(type, stir, { capture: true, passive: true, signal: waiting.signal });
  call("visits", body(false)).catch(() => {});
}
