/** Downloading the playtest's tables. */

import { request } from "../shell/api.js";
import { button, el, hint, icon } from "../shell/dom.js";
import { toast } from "../shell/notices.js";

const TABLES = {
  runs: "Every run, with its picks and a column for each metric. A seed that is still secret is left out.",
  visits: "How far each player has come in each game.",
  hours: "What each player did in each hour: time played, runs begun and the milestone.",
  splits: "Each split, with its two presets.",
  assignments: "Each player in a split, with a column for each measure.",
  feedback: "What players have written.",
  errors: "Each report from a page or from the server.",
  signups: "The addresses that want news. Export them afresh for each mailing: players can withdraw.",
  notes: "Your notes on replays.",
};
const FORMATS = { csv: "CSV", parquet: "Parquet" };
const KEPT_MS = 60_000;

/** @param {string} file A link could not carry the token. */
async function save(file) {
  const response = await request(`admin/export/${file}`);
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: `tickwright-${file}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {[string, string]} table */
function row([name, about]) {
  const buttons = Object.entries(FORMATS).map(([ending, label]) => {
    const control = button([icon("download"), label], press, { "aria-label": `${name} as ${label}` });
    async function press() {
      control.disabled = true;
      await save(`${name}.${ending}`).catch(toast);
      control.disabled = false;
    }
    return control;
  });
  return el("li", {}, el("div", {}, el("b", {}, name), hint(about)), buttons);
}

export async function exportsView() {
  return [
    el("ul", { class: "items tables" }, Object.entries(TABLES).map(row)),
    hint(
      "In CSV, an apostrophe guards any text that a spreadsheet would run or round. Parquet holds it exactly.",
    ),
  ];
}
