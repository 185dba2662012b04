/** The column of water: the diver, and each oyster in sight with its odds. */

import { counted, el, fill, svg } from "/static/kit.js";

/** @typedef {{depth: number, pearls: number, chance: number}} Oyster */

const ROWS = 8;

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/**
 * @param {string} name Its class.
 * @param {Record<string, string>} shapes The path of each class.
 */
function drawing(name, shapes) {
  const paths = Object.entries(shapes).map(([part, d]) => svg("path", { class: part, d }));
  return svg("svg", { class: name, viewBox: "0 0 60 40", "aria-hidden": "true" }, ...paths);
}

const boat = () => drawing("boat", { hull: "M2 30h56l-9 10H11z", sail: "M32 0v28H12zM35 8l14 20H35z" });

const diver = () =>
  drawing("diver", {
    limbs: "M36 22 22 17 8 8M22 17 7 19M35 22l8 11 11 2",
    head: "M39 22a6 6 0 1 0 12 0 6 6 0 0 0-12 0",
    bubbles: "M52 11a2 2 0 1 0 .1 0M55 3a1.4 1.4 0 1 0 .1 0",
  });

const shell = () =>
  drawing("shell", {
    lid: "M52 25C50 6 26-4 10 8c10 9 26 15 42 17z",
    base: "M7 27h46c-4 14-40 16-46 0z",
    pearl: "M19 23a6 6 0 1 0 12 0 6 6 0 0 0-12 0",
  });

/**
 * @param {number} depth
 * @param {Oyster} [oyster]
 */
function row(depth, oyster) {
  const offer = oyster?.pearls && [
    shell(),
    el("b", {}, counted(oyster.pearls, "pearl")),
    el("span", { class: oyster.chance < 1 && "risky" }, `${percent(oyster.chance)} safe`),
  ];
  const element = el("li", {}, el("small", {}, `${depth} m`), depth ? offer || null : boat());
  element.style.setProperty("--depth", String(depth));
  element.classList.toggle("sky", depth === 0);
  return element;
}

export function makeSea() {
  const [rows, swimmer] = [el("ol"), diver()];
  const element = el("section", { class: "sea", "aria-label": "The sea" }, rows, swimmer);
  element.style.setProperty("--rows", String(ROWS));
  return {
    element,
    /** @param {{depth: number, oysters: Oyster[]}} view */
    show({ depth, oysters }) {
      const top = Math.max(0, depth + oysters.length - ROWS);
      const depths = Array.from({ length: ROWS }, (_, at) => top + at);
      fill(
        rows,
        depths.map((each) => row(each, oysters[each - depth])),
      );
      swimmer.style.setProperty("--row", String(depth - top));
    },
  };
}
