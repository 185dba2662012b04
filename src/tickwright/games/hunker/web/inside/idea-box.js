/** The box in which the player says what to try. It keeps its words until they are committed to, through a reload too. */

import { counted, el, memoryOf } from "/static/kit.js";
import { keyCap } from "../parts.js";

/** @import {View} from "../view.js" */

const memory = memoryOf("hunker");

export class IdeaBox {
  box = el("textarea", { id: "idea", rows: 3, enterkeyhint: "send", "aria-describedby": "idea-note" });
  #count = el("span", { class: "count" });
  #problem = el("span", { class: "bad", role: "alert" });
  #ask = el("button", { class: "button primary" }, "Ask the judge", keyCap("Enter"));
  element = el(
    "form",
    { class: "idea" },
    el("label", { for: "idea" }, "What do you try?"),
    this.box,
    el("div", {}, el("p", { id: "idea-note" }, this.#count, this.#problem), this.#ask),
  );
  #most = 0;
  #runId = "";

  /** @param {(text: string) => void} say */
  constructor(say) {
    this.box.addEventListener("input", () => {
      this.#remember();
      this.#check();
    });
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!event.repeat) this.element.requestSubmit();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.box.value.trim()) this.#problem.textContent = "Type an idea first.";
      else if (this.#check()) say(this.box.value);
    });
  }

  /**
   * @param {View} view
   * @param {string} surface
   */
  show(view, surface) {
    this.#most = view.most_letters;
    const { idea } = view.room.surfaces[surface];
    this.box.placeholder = idea
      ? `Anything, such as “${idea}”`
      : "Anything, in your own words. Or ask a question.";
    this.box.readOnly = this.#ask.disabled = Boolean(view.asking);
    if (view.asking && view.intent && !this.box.value) this.box.placeholder = view.intent.text;
    this.#check();
  }

  /**
   * @param {string} runId
   * @returns {boolean} Whether there were words to bring back.
   */
  restore(runId) {
    const draft = memory.recall("draft");
    this.#runId = runId;
    this.box.value = draft?.runId === runId ? String(draft.text) : "";
    return Boolean(this.box.value);
  }

  clear() {
    this.box.value = "";
    this.#remember();
  }

  #remember() {
    memory.remember("draft", { runId: this.#runId, text: this.box.value });
  }

  #check() {
    // By code points, as the engine counts.
    const length = [...this.box.value].length;
    const over = length - this.#most;
    this.#count.textContent = `${length}/${this.#most} `;
    this.#problem.textContent = over > 0 ? `Too long: cut ${counted(over, "character")}.` : "";
    this.box.setAttribute("aria-invalid", String(over > 0));
    return over <= 0;
  }
}
