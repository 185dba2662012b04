/** The judge's settings: who rules now, the ways to change that, and the audition of a new model. */

import { call } from "../shell/api.js";
import { button, capital, el, fill } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { pageHeader } from "../shell/page.js";
import { admitted } from "../shell/token-prompt.js";
import { auditionReport } from "./audition.js";
import { choices } from "./choices.js";

/** @import {Audition} from "./audition.js" */
/** @import {Order, Settings} from "./choices.js" */
/** @typedef {{state: string, step?: string, share?: number | null, error?: string, result?: Audition | null}} Job */

const POLL_MS = 300;

const name = el("h2");
const place = el("p", { class: "hint" });
const step = el("p", { role: "status" });
const percent = el("span", { class: "hint" });
const bar = el("progress", { max: 1, "aria-label": "Progress" });
const cancel = button("Cancel", () => call("models/cancel", {}).catch(complain));
const working = el("div", { class: "working", hidden: true }, step, percent, bar, cancel);
const problem = el("p", { class: "problem", role: "alert" });
const outcome = el("div", { class: "outcome" });
const present = el("section", { class: "present" }, el("p", { class: "label" }, "Ruling now"), name, place);
const chooser = el("div", { class: "chooser" });

/** @param {unknown} error */
function complain(error) {
  const message = messageOf(error);
  // A message may start with a name or a path, which a capital would falsify.
  problem.textContent = /^[a-z]+ /.test(message) ? capital(message) : message;
}

/** @param {string} judge */
function showName(judge) {
  name.textContent = judge === "built-in" ? "The built-in judge" : judge;
}

/** @param {Settings} settings */
function whereIs({ backend, url, model, variables }) {
  const where = {
    "built-in": "It needs no model.",
    local: `On this machine, from ${model}`,
    openai: `At ${url}`,
    anthropic: `At ${url || "Anthropic"}`,
  }[backend];
  return variables.length ? `${where} (set by ${variables.join(", ")})` : where;
}

/** @param {Job} job */
function showProgress({ state, step: text = "", share }) {
  working.hidden = state !== "working";
  // A live region is read out whenever it is written to.
  if (step.textContent !== text) step.textContent = text;
  percent.textContent = share == null ? "" : `${Math.floor(share * 100)}%`;
  if (share == null) bar.removeAttribute("value");
  else bar.value = share;
}

/**
 * @param {Job} job
 * @param {Settings} settings
 */
function showOutcome(job, { judge, backend, error }) {
  if (job.error ?? error) complain(job.error ?? error);
  const result = job.result?.judge === judge ? job.result : null;
  const back = button("Go back to the built-in judge", () => begin({ task: "built-in" }));
  const again = button(result ? "Audition again" : "Audition it", () => begin({ task: "audition" }));
  fill(
    outcome,
    job.state === "stopped" && el("p", { role: "status" }, "Cancelled."),
    result && auditionReport(result),
    backend !== "built-in" && el("div", { class: "buttons" }, result?.is_worse && back, again),
  );
}

const form = choices(begin);

/** Shows the server's job until it ends. It goes on without the page, so a reload picks it up again. */
async function follow() {
  for (;;) {
    /** @type {Settings & {job: Job}} */
    const { job, ...settings } = await call("models/settings");
    showName(settings.judge);
    place.textContent = whereIs(settings);
    showProgress(job);
    form.show(settings, job.state === "working");
    if (job.state !== "working") return showOutcome(job, settings);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {Order} order */
async function begin(order) {
  problem.textContent = "";
  try {
    await call("models/job", order);
    fill(outcome);
    name.focus();
    await follow();
  } catch (error) {
    complain(error);
    problem.scrollIntoView({ block: "nearest" });
  }
}

async function open() {
  const { judge, status } = await call("models");
  showName(judge);
  if (status === 403) {
    fill(
      chooser,
      el(
        "p",
        { class: "hint" },
        "Only whoever runs this arcade can choose another judge. If that is you, open the owner's link, which the server prints as it starts.",
      ),
    );
    return;
  }
  await admitted(chooser, "models", "the choice of judge");
  await Promise.all([follow(), fill(chooser, form.element)]);
}

name.tabIndex = -1;
present.append(working, problem, outcome);
document.body.prepend(
  pageHeader("Judge", "Who rules on what a player types"),
  el("main", {}, present, chooser),
);
open().catch(complain);
