/** A picture for a game that has none: a board of pieces, laid out by its id. */

import { svg } from "../shell/dom.js";

const [ACROSS, DOWN] = [14, 9];
const PIECES = [
  "M.5.18a.32.32 0 1 0 .01 0z",
  "M.5.14.86.5.5.86.14.5z",
  "M.22.22h.56v.56h-.56z",
  "M.5.18.84.8H.16z",
];
const COLOURS = ["gold", "moss", "blood", "muted"];

/**
 * The same numbers in [0, 1) for the same text.
 * @param {string} text
 */
function diceOf(text) {
  let bits = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return () => {
    bits = Math.imul(bits, 1664525) + 1013904223;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** @param {string} id */
export function drawnCover(id) {
  const roll = diceOf(id);
  const pick = (/** @type {string[]} */ items) => items[Math.floor(roll() * items.length)];
  const shapes = [];
  // Mirrored, and thinner towards the edges, so that chance looks like a design.
  for (let y = 0; y < DOWN; y++) {
    for (let x = 0; x < ACROSS / 2; x++) {
      const nearness = 1 - Math.hypot((x - 6.5) / 7, (y - 4) / 4.8);
      const piece = roll() < nearness * 1.3 && { d: pick(PIECES), class: pick(COLOURS) };
      for (const column of [x, ACROSS - 1 - x]) {
        const transform = `translate(${column} ${y})`;
        if ((column + y) % 2) shapes.push(svg("path", { class: "square", d: "M0 0h1v1H0z", transform }));
        if (piece) shapes.push(svg("path", { ...piece, transform }));
      }
    }
  }
  return svg("svg", { class: "cover", viewBox: `0 0 ${ACROSS} ${DOWN}`, "aria-hidden": "true" }, ...shapes);
}
