/** The outlook as a line: large in the dialog, and small along the timeline. */

import { button, el, svg } from "../../shell/dom.js";
import { figure } from "../../shell/figures.js";

/** @import {Review} from "./search.js" */

/** @param {Review} review */
function rangeOf({ outlook }) {
  const values = outlook.map(({ value }) => value);
  return { least: Math.min(...values), most: Math.max(...values) };
}

/**
 * @param {Review} review
 * @param {number} last The run's last frame.
 * @returns {SVGElement} Better is always higher.
 */
export function outlookLine(review, last) {
  const { least, most } = rangeOf(review);
  const corners = review.outlook.map(({ frame, value }) => {
    const share = most > least ? (value - least) / (most - least) : 0.5;
    return `${(100 * frame) / Math.max(last, 1)},${100 * (review.less_is_better ? share : 1 - share)}`;
  });
  return svg(
    "svg",
    { class: "outlook-line", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,100 ${corners.join(" ")} 100,100` }),
    svg("polyline", { points: corners.join(" ") }),
  );
}

/**
 * @param {Review} review
 * @param {(frame: number) => string} share How far along the timeline a frame lies.
 * @param {(rank: number) => void} visit
 */
export function pins({ points }, share, visit) {
  return points.map(({ frame }, rank) => {
    const pin = button(rank + 1, () => visit(rank), {
      class: "turning-pin",
      "aria-label": `Turning point ${rank + 1}`,
    });
    pin.style.left = share(frame);
    pin.style.zIndex = String(points.length - rank);
    return pin;
  });
}

/**
 * @param {Review} review
 * @param {number} last
 * @param {Element[]} marks
 */
export function chart(review, last, marks) {
  const { least, most } = rangeOf(review);
  const ends = most === least ? [most] : review.less_is_better ? [least, most] : [most, least];
  const [start, end] = [review.outlook[0], review.outlook[review.outlook.length - 1]];
  return el(
    "figure",
    { class: "outlook-chart" },
    el(
      "div",
      { class: "outlook-scale", "aria-hidden": "true" },
      ends.map((value) => el("span", {}, figure(value))),
    ),
    el("div", { class: "outlook-plot" }, outlookLine(review, last), marks),
    el(
      "figcaption",
      {},
      el("span", {}, `Start: ${figure(start.value)} expected`),
      el("span", {}, `End: ${figure(end.value)}`),
    ),
  );
}
