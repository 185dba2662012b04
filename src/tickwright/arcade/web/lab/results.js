/** What a variant does, beside its preset: the score, the survival curves, the endings and every metric. */

import { el, fill } from "../shell/dom.js";
import { figure, percent, signed } from "../shell/figures.js";
import { legendKey, stroke, survivalChart } from "../shell/survival.js";

/** @import {Bench, Effect, Preview} from "./types.js" */

const SIDES = ["preset", "variant"];
/** @type {Record<string, string>} */
const VERDICTS = { up: "▲ up", down: "▼ down" };

/**
 * @param {Preview} preview
 * @param {string} score
 */
function chart({ curves: [preset, variant], marks }, score) {
  const axis = { least: Math.min(...preset.at), most: Math.max(...preset.at), marks };
  return survivalChart({ preset, variant }, axis, score);
}

/** @param {Preview} preview */
function endings({ outcomes, games }) {
  const names = [...new Set(outcomes.flatMap(Object.keys))].sort();
  /** @type {(name: string, index: number) => Element} */
  const bar = (name, index) => {
    const share = (outcomes[index][name] ?? 0) / games;
    return el("span", { class: `bar ${SIDES[index]}` }, stroke(share), percent(share));
  };
  return names.map((name) => el("li", {}, name, el("div", {}, bar(name, 0), bar(name, 1))));
}

/** @param {Effect} effect */
const interval = (effect) => `${signed(effect.low)} to ${signed(effect.high)}`;

/** @param {Effect} effect */
export function change(effect) {
  if (effect.word === "no effect") return [effect.spoken];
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
        { class: isChanged && !(effect.word in VERDICTS) && "hint" },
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
    score: el("div", { class: "score" }, headline, verdict),
    chart: el(
      "div",
      {},
      el(
        "div",
        { class: "legend" },
        el("h2", { class: "label" }, `Runs by ${bench.score} reached`),
        SIDES.map((side) => legendKey(side, side)),
      ),
      plot,
    ),
    details: el(
      "div",
      { class: "panel" },
      el("h2", { class: "label" }, "How runs end"),
      bars,
      el("table", { class: "metrics" }, el("thead", {}, el("tr", {}, headings)), rows),
    ),
  };
}
