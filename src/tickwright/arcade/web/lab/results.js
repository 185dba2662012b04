/** What a variant does, beside its preset: the score, the survival curves, the endings and every metric. */

import { el, fill, svg } from "../dom.js";
import { figure, percent, signed } from "./figures.js";

/** @import {Bench, Curve, Effect, Preview} from "./figures.js" */

const SIDES = ["preset", "variant"];
/** @type {Record<string, string>} */
const VERDICTS = { up: "▲ up", down: "▼ down" };

/**
 * @param {Preview} preview
 * @param {string} score
 */
function chart({ curves, marks }, score) {
  const { at } = curves[0];
  const across = (/** @type {number} */ value) => (100 * (value - at[0])) / (at[at.length - 1] - at[0]);
  const points = (/** @type {number[]} */ shares) =>
    shares.map((share, index) => `${across(at[index])},${100 - 100 * share}`);
  /** @type {(curve: Curve, index: number) => Element} */
  const drawn = (curve, index) =>
    svg(
      "g",
      { class: SIDES[index] },
      svg("polygon", { points: [...points(curve.high), ...points(curve.low).reverse()].join(" ") }),
      svg("polyline", { class: "curve", points: points(curve.share).join(" ") }),
    );
  const spoken = marks.map((mark) => {
    const [before, after] = curves.map((curve) => percent(curve.share[at.findIndex((each) => each >= mark)]));
    return `${mark} ${score}: ${before}, now ${after}.`;
  });
  return svg(
    "svg",
    { role: "img", "aria-label": `Survival curves. ${spoken.join(" ")}` },
    ...[0, 25, 50, 75, 100].flatMap((down) => [
      svg("line", { class: "grid", x2: "100%", y1: `${down}%`, y2: `${down}%` }),
      svg("text", { x: -8, y: `${down}%`, dy: 4, "text-anchor": "end" }, `${100 - down}%`),
    ]),
    ...marks.map((mark) =>
      svg("text", { x: `${across(mark)}%`, y: "100%", dy: 18, "text-anchor": "middle" }, figure(mark)),
    ),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...curves.map(drawn)),
  );
}

/** @param {Preview} preview */
function endings({ outcomes, games }) {
  const names = [...new Set(outcomes.flatMap(Object.keys))].sort();
  /** @type {(name: string, index: number) => Element} */
  const bar = (name, index) => {
    const share = (outcomes[index][name] ?? 0) / games;
    const length = svg("line", { class: "curve", x2: `${100 * share}%`, y1: "50%", y2: "50%" });
    return el(
      "span",
      { class: `bar ${SIDES[index]}` },
      svg("svg", { "aria-hidden": "true" }, length),
      percent(share),
    );
  };
  return names.map((name) => el("li", {}, name, el("div", {}, bar(name, 0), bar(name, 1))));
}

/** @param {Effect} effect */
const interval = (effect) => `${signed(effect.low)} to ${signed(effect.high)}`;

/** @param {Effect} effect */
function change(effect) {
  if (effect.word === "no effect") return [effect.word];
  return [
    `${signed(effect.delta)} ${VERDICTS[effect.word] ?? effect.word}`,
    el("small", {}, interval(effect)),
  ];
}

/** @param {Bench} bench */
export function results(bench) {
  const headline = el("p", { class: "headline" });
  const verdict = el("p", { class: "verdict" });
  const plot = el("div", { class: "chart" });
  const bars = el("ul", { class: "endings" });
  const rows = el("tbody");
  const key = (/** @type {string} */ side) =>
    el(
      "span",
      { class: side },
      svg(
        "svg",
        { "aria-hidden": "true" },
        svg("line", { class: "curve", x2: "100%", y1: "50%", y2: "50%" }),
      ),
      side,
    );
  const headings = ["Metric", "Preset", "Variant", "Change, 95% interval"].map((text) => el("th", {}, text));

  /**
   * @param {Preview} preview
   * @param {boolean} isChanged
   */
  function show(preview, isChanged) {
    const score = preview.effects[bench.score];
    fill(
      headline,
      isChanged && `${figure(score.before)} → `,
      el("b", {}, figure(score.after)),
      ` ${bench.score}`,
    );
    fill(verdict, isChanged ? change(score) : "Move a dial to see what it does.");
    fill(plot, chart(preview, bench.score));
    fill(bars, endings(preview));
    const lines = Object.entries(preview.effects).map(([name, effect]) =>
      el(
        "tr",
        { class: effect.word in VERDICTS || !isChanged ? "sure" : "hint" },
        el("th", { scope: "row", "data-tip": bench.metrics[name] }, name),
        el("td", {}, figure(effect.before)),
        el("td", {}, figure(effect.after)),
        el("td", {}, isChanged && change(effect)),
      ),
    );
    fill(rows, lines);
  }

  return {
    show,
    summary: el(
      "section",
      { class: "summary" },
      el("div", { class: "score" }, headline, verdict),
      el(
        "div",
        { class: "legend" },
        el("h2", { class: "label" }, `Runs by ${bench.score} reached`),
        SIDES.map(key),
      ),
      plot,
    ),
    details: el(
      "section",
      { class: "details" },
      el("h2", { class: "label" }, "How runs end"),
      bars,
      el("table", {}, el("thead", {}, el("tr", {}, headings)), rows),
    ),
  };
}
