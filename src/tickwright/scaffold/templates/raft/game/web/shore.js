/** The raft on the shore. It grows with each of its parts. */

import { capital, el, fill, svg } from "/static/kit.js";

/**
 * @param {string} name Its class.
 * @param {string} d
 */
const path = (name, d) => svg("path", { class: name, d });

/**
 * @param {number} count
 * @param {(index: number) => string} shape
 */
const repeated = (count, shape) => Array.from({ length: count }, (_, index) => shape(index)).join("");

/** @param {Record<string, number>} parts */
function raft({ hull, lashing, sail }) {
  const logs = hull + 2;
  const left = 100 - logs * 5;
  const knot = (/** @type {number} */ at) => left + ((at + 1) * logs * 10) / (lashing + 1);
  return [
    path("mast", "M100 104V22"),
    path("sail", `M102 94v${-7 * sail}q${7 * sail} ${4 * sail} ${5 * sail} ${7 * sail}z`),
    path(
      "logs",
      repeated(logs, (at) => `M${left + at * 10} 106a5 5 0 1 0 10 0 5 5 0 0 0-10 0`),
    ),
    path("mast", `M${left} 100h${logs * 10}`),
    path(
      "knots",
      repeated(lashing, (at) => `M${knot(at) - 1} 97l2 15m0-15-2 15`),
    ),
  ];
}

export function makeShore() {
  const built = svg("g", {});
  const picture = svg(
    "svg",
    { viewBox: "0 0 200 140", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    path("sun", "M22 74a20 20 0 1 1 40 0z"),
    path("water", "M0 74h200v66H0z"),
    path("sand", "M0 104q50-14 100-6t100-4v46H0z"),
    built,
  );
  const meters = el("div", { class: "parts" });
  return {
    element: el("section", { class: "shore", "aria-label": "The raft" }, picture, meters),
    /** @param {{parts: Record<string, number>, most: number, weakest: string}} view */
    show({ parts, most, weakest }) {
      fill(built, raft(parts));
      fill(
        meters,
        Object.entries(parts).map(([name, value]) =>
          el(
            "label",
            { class: name === weakest && "weakest" },
            `${capital(name)} ${value}`,
            el("progress", { max: most, value }),
          ),
        ),
      );
    },
  };
}
