/** What players have written, and what has gone wrong for them. */

import { counted, el } from "../shell/dom.js";
import { whole } from "../shell/figures.js";
import { asked } from "./address.js";
import { filter, filters, sourceFilter } from "./filters.js";
import { pagedList, toggle, watchLink } from "./lists.js";
import { section, when } from "./tables.js";

/** @type {[string, string]} */
const DONE = ["Done", "Reopen"];

/** @param {any} report */
function origin({ created, name, page, device_kind, source }) {
  const place = source === "export" ? `${device_kind}, in an export` : device_kind;
  const device = source === "server" ? "the server" : place;
  return el(
    "p",
    { class: "hint" },
    when(created),
    " · ",
    name && [el("bdi", {}, name), " · "],
    device,
    page && [" · ", el("bdi", {}, page)],
  );
}

/** @param {any} item */
function feedbackRow(item) {
  return el(
    "li",
    {},
    el("div", {}, el("p", { class: "words", dir: "auto" }, item.text), origin(item)),
    watchLink(item),
    toggle(`admin/feedback/${item.id}`, "done", item.done, DONE),
  );
}

/** @param {any} group */
function errorRow(group) {
  const [last] = group.latest;
  const report = (/** @type {any} */ each) => el("div", { class: "report" }, origin(each), watchLink(each));
  const times = `${counted(group.reports, "report")} in ${counted(group.runs, "run")}, first on `;
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("p", { class: "words problem" }, last.message),
      el("p", { class: "hint" }, times, when(group.first_seen)),
      el(
        "details",
        {},
        el("summary", {}, "The stack, and the latest reports"),
        el("pre", {}, last.stack),
        group.latest.map(report),
      ),
    ),
    watchLink(group.latest.find((/** @type {any} */ each) => each.run) ?? last),
    toggle(`admin/errors/${group.id}`, "done", Boolean(asked("done")), DONE),
  );
}

export async function inboxView() {
  const tray = () => new URLSearchParams({ done: String(Boolean(asked("done"))), source: asked("source") });
  const [feedback, errors] = await Promise.all([
    pagedList("feedback", tray(), feedbackRow, "Nothing here."),
    pagedList("errors", tray(), errorRow, "Nothing here."),
  ]);
  return [
    filters(
      filter("Show", "done", [
        ["", "Open"],
        ["1", "Done"],
      ]),
      sourceFilter(true),
    ),
    section(`Feedback (${whole(feedback.count)})`, feedback.element),
    section(`Errors (${whole(errors.count)})`, errors.element),
  ];
}
