/** The one study that may be under way on the server: starting it, its progress, and cancelling it. */

import { call, request } from "../shell/api.js";
import { button, el, fill } from "../shell/dom.js";
import { minutes } from "../shell/figures.js";
import { messageOf } from "../shell/notices.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Order, StudyStatus} from "./types.js" */
/** @typedef {ReturnType<typeof studyBar>["form"]} StudyForm */

const POLL_MS = 500;
const NAMES = { curve: "The curve", targets: "The check of the targets", audit: "The audit" };

/**
 * @param {Order} order
 * @param {(status: StudyStatus) => Promise<boolean>} done Shows the result, if it is this variant's.
 */
export function studyBar(order, done) {
  const words = el("span");
  const bar = el("progress", { max: 1, "aria-label": "Progress" });
  const cancel = button("Cancel", () => {
    cancel.disabled = true;
    request("lab/study", undefined, { method: "DELETE" }).catch(complain);
  });
  const working = el("div", { class: "working", hidden: true }, el("div", {}, words, bar), cancel);
  const outcome = el("p", { class: "outcome", role: "status" });
  /** @type {HTMLButtonElement[]} */
  const starters = [];

  /** @param {unknown} problem */
  function complain(problem) {
    fill(outcome, el("span", { class: "problem" }, messageOf(problem)));
  }

  /** @param {boolean} isWorking */
  function setWorking(isWorking) {
    working.hidden = !isWorking;
    cancel.disabled = false;
    for (const each of starters) each.disabled = isWorking;
  }

  /** @param {StudyStatus} first */
  async function follow(first) {
    let status = first;
    setWorking(true);
    while (status.state === "working") {
      const { step, share, seconds } = status;
      const percent = share === null ? "" : ` · ${Math.floor(100 * share)}%`;
      words.textContent = `${step}${percent} · ${minutes(1000 * seconds)}`;
      bar.value = share ?? 0;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      fill(outcome);
      status = await call("lab/study").catch((problem) => complain(problem) ?? status);
    }
    setWorking(false);
    const name = NAMES[status.kind];
    if (status.state === "cancelled") fill(outcome, `${name} was cancelled.`);
    if (status.state === "failed") complain(`${name} failed: ${status.error}`);
    if (status.state === "done" && !(await done(status)))
      fill(outcome, `${name} is done, for other dials. It is among the tries of ${status.game}.`);
  }

  /**
   * @param {StudyStatus["kind"]} kind
   * @param {string} label
   * @param {Child[]} fields
   * @param {() => object} options
   */
  function form(kind, label, fields, options) {
    const start = el("button", { class: "button" }, label);
    starters.push(start);
    const element = el("form", { class: "study", "data-kind": kind }, fields, start);
    element.onsubmit = (event) => {
      event.preventDefault();
      start.disabled = true;
      fill(outcome);
      call(`lab/study/${kind}`, { variant: order, options: options() })
        .then(follow)
        .catch((problem) => {
          complain(problem);
          resume();
        });
    };
    return element;
  }

  /** One that was started before a reload, or in another tab. */
  function resume() {
    call("lab/study")
      .then((status) => (status.state === "working" ? follow(status) : setWorking(false)))
      .catch(() => setWorking(false));
  }

  return { elements: [working, outcome], form, resume };
}
