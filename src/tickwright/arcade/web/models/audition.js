/** How a model did on the known intents, beside the built-in judge. */

import { el } from "../shell/dom.js";

/**
 * @typedef {object} Audition
 * @property {string} judge
 * @property {boolean} is_worse
 * @property {string} summary
 * @property {string[]} advice
 * @property {{name: string, model: string, built_in: string}[]} measures
 * @property {Intent[]} intents
 */
/** @typedef {{text: string, surface: string, wanted: string, got: string | null, reason: string}} Intent */

/** @param {Intent} intent */
function intentRow({ text, surface, wanted, got, reason }) {
  const verdicts = got === wanted ? `✓ ${got}` : `✗ ${got ?? "no ruling"}, not ${wanted}`;
  return el(
    "li",
    {},
    el("p", {}, `“${text}”`, el("span", { class: "tag" }, surface)),
    el(
      "p",
      { class: "hint" },
      el("b", { class: got === wanted ? "right" : "problem" }, verdicts),
      ` ${reason}`,
    ),
  );
}

/** @param {Audition} audition */
export function auditionReport({ summary, advice, measures, intents }) {
  const headings = ["Measure", "This model", "Built-in"].map((text) => el("th", { scope: "col" }, text));
  const rows = measures.map(({ name, model, built_in }) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, model), el("td", {}, built_in)),
  );
  return el(
    "section",
    { class: "audition" },
    el("h3", {}, "Audition"),
    el("p", { role: "status" }, summary),
    el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows)),
    advice.map((line) => el("p", { class: "advice" }, line)),
    el("details", {}, el("summary", {}, "Each ruling"), el("ul", {}, intents.map(intentRow))),
  );
}
