/** The targets and the audit of a variant. */

import { call, pageOf } from "../shell/api.js";
import { button, capital, counted, el, fill, hint, icon, withNames } from "../shell/dom.js";
import { minutes } from "../shell/figures.js";
import { toast } from "../shell/notices.js";
import { picker } from "../shell/picker.js";
import { download } from "./files.js";

/** @import {StudyForm} from "./study.js" */
/** @import {Audit, Bench, Finding, Judgement, Verdict} from "./types.js" */

/** @param {Verdict} verdict */
function verdictItem({ name, wanted, value, interval, sample, word, ok, blamed }) {
  return el(
    "li",
    { class: ok ? "met" : "missed" },
    el("p", { class: "line" }, el("b", {}, name), el("span", { class: "mark" }, `${ok ? "✓" : "✗"} ${word}`)),
    el("p", {}, `${value}, wanted ${wanted}`, blamed && `. Missed by ${blamed}`),
    hint(`95% interval ${interval} · seeds: ${sample}`),
  );
}

/**
 * @param {Bench} bench
 * @param {StudyForm} studyForm
 */
export function targetsPanel(bench, studyForm) {
  if (!bench.targets) return { element: hint("This game has no targets in a targets.toml."), show() {} };
  const result = el("div", { class: "panel" });
  let isHeldOut = false;
  const choices = [
    ["tuning", "Tuning seeds"],
    ["held-out", "Held-out seeds"],
  ];
  const seeds = picker("Play on", choices, "tuning", (name) => {
    isHeldOut = name === "held-out";
  });

  /** @param {Judgement | null} [found] */
  function show(found) {
    if (!found) {
      const advice = "Keep the held-out seeds for a variant that you have settled on.";
      return fill(result, hint(`These dials have not been checked against the targets. ${advice}`));
    }
    const notes = [
      `On the ${found.held_out ? "held-out" : "tuning"} seeds ${found.seeds}.`,
      found.cut ? `They are fewer than ${counted(found.cut, "target")} asked for.` : "",
      found.all_seeing.length ? `All-seeing: ${found.all_seeing.join(", ")}.` : "",
    ];
    const missesFirst = found.verdicts.toSorted((a, b) => Number(a.ok) - Number(b.ok));
    return fill(
      result,
      el("div", {}, el("p", { class: "total" }, found.brief), hint(notes.join(" "))),
      el("ul", { class: "cards" }, missesFirst.map(verdictItem)),
    );
  }

  const label = `Check ${counted(bench.targets, "target")}`;
  const form = studyForm("targets", label, [seeds], () => ({ held_out: isHeldOut }));
  return { element: el("div", { class: "panel" }, form, result), show };
}

/** @param {Finding} finding */
function findingItem({ heading, subjects, text, replay }) {
  const watch = () =>
    call("replays", new Blob([replay ?? ""])).then((run) => location.assign(pageOf(run)), toast);
  return el(
    "li",
    { class: "missed" },
    el("p", {}, el("b", { class: "mark" }, heading), subjects.length > 0 && `: ${subjects.join(", ")}`),
    el("p", {}, withNames(text)),
    replay && button([icon("eye"), "Watch it"], watch),
  );
}

/**
 * @param {string} game
 * @param {StudyForm} studyForm
 */
export function auditPanel(game, studyForm) {
  const result = el("div", { class: "panel" });
  const time = el("input", { type: "number", min: 0.05, max: 1440, step: "any", value: 5, required: true });

  /**
   * @param {Audit | null} [found]
   * @param {string} [id] Its try's.
   */
  function show(found, id) {
    if (!found) {
      const about = "The audit hunts for lazy lines, stalls, broken items and hollow choices.";
      return fill(result, hint(`These dials have not been audited. ${about}`));
    }
    const effort = `From ${counted(found.runs, "run")} in ${minutes(1000 * found.seconds)}. `;
    const accepted = found.accepted > 0 && ` It leaves out ${counted(found.accepted, "accepted finding")}.`;
    const checks = found.checks.map(({ heading, tried, not_tried }) =>
      el("li", {}, el("b", {}, heading), el("p", { class: "hint" }, withNames(`${tried} ${not_tried}`))),
    );
    return fill(
      result,
      el(
        "div",
        {},
        el("p", { class: "total" }, capital(found.brief)),
        el("p", { class: "hint" }, effort, withNames(found.scale), accepted),
      ),
      found.findings.length > 0 && el("ul", { class: "cards" }, found.findings.map(findingItem)),
      found.notes.map((note) => el("p", { class: "hint" }, withNames(note))),
      el(
        "details",
        { open: !found.findings.length },
        el("summary", {}, "What it tried"),
        el("ul", { class: "cards" }, checks),
      ),
      button([icon("download"), "Download the full page"], () =>
        download(`${game}-audit.html`, `lab/games/${game}/tries/${id}/audit`).catch(toast),
      ),
    );
  }

  const fields = [el("label", {}, "Minutes, at most", time)];
  const form = studyForm("audit", "Run the audit", fields, () => ({ minutes: time.valueAsNumber }));
  return { element: el("div", { class: "panel" }, form, result), show };
}
