/** People's survival curve beside a bot's. */

import { svg } from "../dom.js";
import { figure, percent } from "../lab/figures.js";

/** @import {Curve} from "../lab/figures.js" */

/** A bot that goes much further would squeeze people's curve against the axis. */
const MOST_BEYOND_PEOPLE = 3;

/** @param {number} span */
function roundStep(span) {
  const power = 10 ** Math.floor(Math.log10(span / 5));
  return Math.max(
    ([1, 2, 5].find((factor) => span / (factor * power) <= 5) ?? 10) * power,
    Math.min(span, 1),
  );
}

/**
 * @param {{people: Curve | null, bot: Curve | null}} curves
 * @param {string} score
 */
export function chart(curves, score) {
  const drawn = Object.entries(curves).flatMap(([side, curve]) => (curve ? [{ side, ...curve }] : []));
  const scores = drawn.flatMap(({ at }) => at);
  const reach = Math.max(...(curves.people?.at ?? []), 0) * MOST_BEYOND_PEOPLE || Infinity;
  const least = Math.min(...scores, 0);
  const span = Math.min(Math.max(...scores, 0), reach) - least || 1;
  const across = (/** @type {number} */ value) => (100 * (value - least)) / span;
  const step = roundStep(span);
  const marks = Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => least + index * step);
  const lines = drawn.map(({ side, at, share, low, high }) => {
    const points = (/** @type {number[]} */ shares) =>
      shares.map((each, index) => `${across(at[index])},${100 - 100 * each}`);
    return svg(
      "g",
      { class: side },
      svg("polygon", { points: [...points(high), ...points(low).reverse()].join(" ") }),
      svg("polyline", { class: "curve", points: points(share).join(" ") }),
    );
  });
  const spoken = drawn.map(({ side, at, share }) => {
    const shares = marks.map(
      (mark) => `${figure(mark)}, ${percent(share[at.findIndex((each) => each >= mark)] ?? 0)}`,
    );
    return `${side}: ${shares.join("; ")}.`;
  });
  return svg(
    "svg",
    { role: "img", "aria-label": `Runs by ${score} reached. ${spoken.join(" ")}` },
    ...[0, 25, 50, 75, 100].flatMap((down) => [
      svg("line", { class: "grid", x2: "100%", y1: `${down}%`, y2: `${down}%` }),
      svg("text", { x: -8, y: `${down}%`, dy: 4, "text-anchor": "end" }, `${100 - down}%`),
    ]),
    ...marks.map((mark) =>
      svg("text", { x: `${across(mark)}%`, y: "100%", dy: 18, "text-anchor": "middle" }, figure(mark)),
    ),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...lines),
  );
}
