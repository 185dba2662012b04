/** The box in which the player says what to try. It keeps its words until they are committed to. */

import { counted, el } from "/static/kit.js";
import { keyCap } from "../parts.js";

/** @import {View} from "../view.js" */

/** @type {Record<string, string>} */
const EXAMPLES = {
  hearth: "Soak reeds in fat to make a rushlight",
  forge: "Tie a heavy stone to a stick to make a club",
  bed: "Stuff a quilt with reeds",
  storage: "Weave a basket to keep food from the rats",
  study: "Hang a bone rattle to draw wolves away",
  plot: "Dig wood ash into the soil",
};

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

  /** @param {(text: string) => void} say */
  constructor(say) {
    this.box.addEventListener("input", () => this.#check());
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
    this.box.placeholder = `Anything, in your own words. Say, “${EXAMPLES[surface]}”`;
    this.box.readOnly = this.#ask.disabled = Boolean(view.asking);
    if (view.asking && view.intent && !this.box.value) this.box.placeholder = view.intent.text;
    this.#check();
  }

  clear() {
    this.box.value = "";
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
