/** A designer's tools, beside a run that goes on. Each sends an input, so the replay holds. */

import { button, counted, dialField, el, fill, icon, loadRules, toast } from "/static/kit.js";

/** @import {Host} from "/static/types.js" */
/** @import {View} from "./view.js" */

const MOST_DIALS_SHOWN = 30;

/**
 * @param {string} name
 * @param {HTMLElement} control
 * @param {string} verb
 * @param {() => unknown} send
 */
function toolForm(name, control, verb, send) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    send();
  }
  return el("form", { onsubmit }, el("label", {}, name, control), el("button", { class: "button" }, verb));
}

export class DesignerPanel {
  element = el("aside", { class: "designer", "aria-label": "Designer's tools", hidden: true });
  /** @type {View["edits"]} */
  #edits = {};
  /** @type {object[]} A paused run takes no input. */
  #waiting = [];
  #note = el("p", { class: "hint", role: "status" });

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.tool = host.addTool("Design", "sliders-horizontal", () => this.#toggle());
    this.tool.hidden = true;
    // What is typed here moves no knight.
    this.element.addEventListener("keydown", (event) => {
      if (event.target instanceof Element && event.target.matches("input, select")) event.stopPropagation();
    });
  }

  /** @param {View} view */
  show({ has_tools, phase, edits }) {
    const { ranked, day } = this.host.run();
    const isOffered = has_tools && !ranked && !day && phase !== "over";
    this.#edits = edits;
    this.tool.toggleAttribute("hidden", !isOffered);
    if (!isOffered) this.element.toggleAttribute("hidden", true);
    if (this.#waiting.length && !this.host.paused()) {
      fill(this.#note);
      // Once this view has been dealt with.
      for (const action of this.#waiting.splice(0)) setTimeout(() => this.#send(action));
    }
  }

  /** @param {object} action */
  async #send(action) {
    if (!this.host.paused()) return this.host.act(action);
    fill(this.#note, `${counted(this.#waiting.push(action), "change")} will be made when you resume.`);
    return true;
  }

  #toggle() {
    this.tool.ariaExpanded = String(!this.element.toggleAttribute("hidden"));
    if (!this.element.childElementCount) this.#build().catch(toast);
  }

  async #build() {
    const { dials, setup } = await loadRules(this.host.run());
    const chunk = el("input", {
      type: "number",
      required: true,
      min: 1,
      max: setup.properties.chunk.maximum,
      value: 12,
    });
    const labels = Object.entries(setup.properties.items.items.labels);
    const item = el(
      "select",
      {},
      labels.map(([value, label]) => el("option", { value }, String(label))),
    );
    const filter = el("input", { type: "search", placeholder: "Part of its name" });
    const list = el("div", { class: "dial-list" });
    const listDials = () => {
      const found = dials.filter(({ name }) => name.includes(filter.value.trim().toLowerCase()));
      const more = found.length - MOST_DIALS_SHOWN;
      const rows = found.slice(0, MOST_DIALS_SHOWN).map((dial) => this.#dialRow(dial, listDials));
      fill(list, rows, more > 0 && el("p", { class: "hint" }, `Type a name to find the other ${more}.`));
    };
    filter.oninput = listDials;
    listDials();
    const close = button(icon("x"), () => this.#toggle(), { class: "tool", "aria-label": "Close the tools" });
    fill(
      this.element,
      el("header", {}, el("h2", {}, "Design"), close),
      this.#note,
      toolForm("Chunk", chunk, "Jump", () => this.#send({ type: "jump", chunk: Number(chunk.value) })),
      toolForm("Item", item, "Give", () => this.#send({ type: "give", item: item.value })),
      button("Set up a bounce", () => this.#send({ type: "bounce" }), { class: "button" }),
      el("label", {}, "Find a dial", filter),
      list,
    );
  }

  /**
   * @param {Awaited<ReturnType<typeof loadRules>>["dials"][number]} dial
   * @param {() => void} relist
   */
  #dialRow(dial, relist) {
    const edit = this.#edits[dial.name];
    const shown = typeof edit === "number" ? String(edit) : edit;
    const { name, element, read } = dialField(dial, new Map(shown === undefined ? [] : [[dial.name, shown]]));
    element.addEventListener("change", async () => {
      if (!(await this.#send({ type: "dial", name, value: read() ?? dial.value }))) relist();
    });
    return element;
  }
}
