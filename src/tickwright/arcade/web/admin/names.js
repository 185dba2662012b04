/** The names that players have chosen, and hiding one from the boards. */

import { el, hint } from "../shell/dom.js";
import { addressWith, asked, go, queryOf } from "./address.js";
import { pagedList, toggle } from "./lists.js";
import { when } from "./tables.js";

/** @param {{id: string, name: string, created: string, hidden: boolean}} player */
function row({ id, name, created, hidden }) {
  const about = el("div", {}, el("bdi", { class: "words" }, name), el("p", { class: "hint" }, when(created)));
  return el("li", {}, about, toggle(`admin/names/${id}`, "hidden", hidden, ["Hide", "Show"]));
}

export async function namesView() {
  const { element } = await pagedList("names", queryOf("search"), row, "No such names.");
  const words = el("input", { id: "search", type: "search", value: asked("search") });
  /** @param {SubmitEvent} event */
  function search(event) {
    event.preventDefault();
    go(addressWith({ search: words.value.trim() }));
  }
  const find = el("button", { id: "find", class: "button" }, "Find");
  return [
    el("form", { class: "filters", onsubmit: search }, el("label", {}, "Part of a name", words), find),
    hint(
      "Hiding a name keeps the player's runs on the boards. Any name that they choose later is hidden too.",
    ),
    element,
  ];
}
