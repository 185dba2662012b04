/** One run on a board. */

import { el } from "../shell/dom.js";
import { whole } from "../shell/figures.js";

/**
 * @typedef {object} Entry A board of endings has no `place` or `metrics`.
 * @property {number} [place]
 * @property {Record<string, number>} [metrics]
 * @property {string | null} name
 * @property {boolean} mine
 * @property {{title: string, line: string}} summary
 * @property {string} finished
 * @property {string} replay
 */

/**
 * @param {Entry} entry
 * @param {Record<string, string>} meanings Of the metrics that rank it.
 * @param {boolean} isSealed Whether its replay is still secret.
 */
export function entryRow({ place, metrics, name, mine, summary, finished, replay }, meanings, isSealed) {
  const who = name ?? "Nameless";
  const day = new Date(finished).toLocaleDateString(undefined, { dateStyle: "medium" });
  const figures = Object.entries(meanings).map(([metric, meaning]) =>
    el("p", { "data-tip": meaning }, el("b", {}, metrics && whole(metrics[metric])), el("small", {}, metric)),
  );
  return el(
    "li",
    { class: mine ? "entry mine" : "entry" },
    place && el("span", { class: "place" }, place),
    el(
      "div",
      { class: "story" },
      el(
        "p",
        { class: "who" },
        el("bdi", { class: name ? null : "hint" }, who),
        mine && el("span", { class: "tag" }, "you"),
        el("time", { datetime: finished }, day),
      ),
      el("p", { class: place ? "hint" : "ending" }, `${summary.title}. ${summary.line}`),
    ),
    place && el("div", { class: "figures" }, figures),
    !isSealed &&
      el("a", { class: "button", href: replay, "aria-label": `Watch ${who}: ${summary.title}` }, "Watch"),
  );
}
