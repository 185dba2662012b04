/** Bringing in the files that players of an export have saved. */

import { call } from "../shell/api.js";
import { button, counted, el, fill, hint, icon } from "../shell/dom.js";
import { messageOf } from "../shell/notices.js";
import { addressWith } from "./address.js";
import { section } from "./tables.js";

/** @param {{runs: number, known_runs: number, feedback: number, refused: {id: string, problem: string}[]}} receipt */
function outcome({ runs, known_runs, feedback, refused }) {
  const known = known_runs ? ` ${counted(known_runs, "run")} had come before.` : "";
  return [
    el("p", {}, `Added or updated ${counted(runs, "run")}, and added ${counted(feedback, "note")}.${known}`),
    ...refused.map(({ id, problem }) => el("p", { class: "problem" }, `Run ${id} was left out: ${problem}`)),
  ];
}

export async function importView() {
  const picker = el("input", {
    type: "file",
    accept: ".json,application/json",
    multiple: true,
    hidden: true,
  });
  const choose = button([icon("upload"), "Choose playtest files"], () => picker.click());
  const list = el("ul", { class: "items", "aria-live": "polite" });
  picker.onchange = async () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    choose.disabled = true;
    for (const file of files) {
      const result = el("div", {}, hint("Playing its runs again…"));
      list.append(el("li", {}, el("div", {}, el("b", {}, file.name), result)));
      const refusal = (/** @type {unknown} */ problem) => el("p", { class: "problem" }, messageOf(problem));
      fill(result, await call("admin/import", file).then(outcome, refusal));
    }
    choose.disabled = false;
  };
  return [
    section(
      "Players' files",
      hint(
        "A player of an export can save one file with their runs and feedback. Each run is verified, and none is ranked. To bring a file in twice adds nothing.",
      ),
      choose,
      picker,
      list,
      el("a", { href: addressWith({ view: "runs", source: "export" }) }, "See the runs from exports"),
    ),
  ];
}
