/** Survival curves: the share of runs that reach each score. A side's name is the class that colours it. */

import { el, svg } from "./dom.js";
import { figure, percent } from "./figures.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{at: number[], share: number[], low: number[], high: number[]}} Curve */
/** @typedef {{least: number, most: number, marks: number[]}} Axis */

/** Curves are cut off at the axis's end. The box is a little tall, so that a line along 0% or 100% is whole. */
const PLOT = { y: "-1%", height: "102%", viewBox: "0 -1 100 102", preserveAspectRatio: "none" };

/** @param {number} share How much of its box the line spans. */
export const stroke = (share) =>
  svg(
    "svg",
    { "aria-hidden": "true" },
    svg("line", { class: "curve", x2: `${100 * share}%`, y1: "50%", y2: "50%" }),
  );

/**
 * @param {string} side
 * @param {Child} words
 */
export const legendKey = (side, words) => el("span", { class: side }, stroke(1), words);

/**
 * @param {Record<string, Curve | null>} curves By side.
 * @param {Axis} axis
 * @param {string} score
 */
export function survivalChart(curves, { least, most, marks }, score) {
  const drawn = Object.entries(curves).flatMap(([side, curve]) => (curve ? [{ side, ...curve }] : []));
  const across = (/** @type {number} */ value) => (100 * (value - least)) / (most - least);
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
    svg("svg", PLOT, ...lines),
  );
}
