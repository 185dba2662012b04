/** Numbers and finds that float up from the map for a moment. */

import { el, prefersCalm } from "/static/kit.js";
import { addressOf } from "../art.js";

/** @import {GameEvent} from "/static/types.js" */

const SPARK_MS = 900;
/** The eye cannot read more at once. */
const MOST = 4;
/** @type {Record<string, string>} */
const FINDS = {
  key: "🔑",
  gear: "🎁",
  supplies: "🧺",
  relic: "🏺",
  curio: "💎",
  haunting: "👻",
  level_up: "⭐",
};
/** @type {Record<string, (event: GameEvent) => string>} */
const BLOWS = {
  hit: ({ amount }) => `−${amount}`,
  heal: ({ amount }) => `+${amount}`,
  cheer: () => "cheer",
  dodge: () => "miss",
};

/**
 * @param {HTMLElement} layer
 * @param {HTMLElement} tokens
 * @param {GameEvent[]} events
 * @param {number} finder The hero over whom a find is shown, when its event names none.
 */
export function spark(layer, tokens, events, finder) {
  const shown = events.filter(({ type }) => type in FINDS || type in BLOWS);
  if (!shown.length || prefersCalm()) return;
  for (const event of shown.sort((a, b) => Number(b.type in FINDS) - Number(a.type in FINDS))) {
    const token = tokens.querySelector(`[data-fighter="${event.on ?? event.hero ?? finder}"]`);
    if (layer.childElementCount >= MOST) return;
    if (!(token instanceof HTMLElement)) continue;
    const sign =
      BLOWS[event.type]?.(event) ?? el("img", { class: "emoji", src: addressOf(FINDS[event.type]), alt: "" });
    const mote = el("div", { class: `spark spark-${event.type}` }, el("span", {}, sign));
    const { transform } = token.style;
    layer.append(mote);
    const rise = { transform: [transform, `${transform} translateY(-0.5em)`], opacity: [1, 1, 0] };
    mote.animate(rise, SPARK_MS).onfinish = () => mote.remove();
  }
}
