/** The colour editor: a well for each named colour, a sample, and the checks' warnings. */

import { el, fill, icon } from "../shell/dom.js";
import { LEAST_CONTRAST, warningsFor } from "./checks.js";
import { choose } from "./choice.js";
import { COLOURS, NAMES, palette } from "./current.js";

/** @import {ColourName, Palette} from "./current.js" */

const ALL_CLEAR = `All text has a contrast of ${LEAST_CONTRAST}:1 or more, and no two meanings merge with colour blindness.`;

class ColourInput {
  /** @param {ColourName} name */
  constructor(name) {
    this.name = name;
    this.picker = el("input", {
      type: "color",
      "aria-label": `Pick ${COLOURS[name]}`,
    });
    this.code = el("input", {
      id: `colour-${name}`,
      maxlength: 7,
      spellcheck: "false",
      autocomplete: "off",
      autocapitalize: "off",
    });
    for (const input of [this.picker, this.code]) input.oninput = () => this.#set(input.value);
    this.code.onblur = () => {
      this.code.value = this.picker.value;
    };
    const label = el("label", { for: this.code.id }, COLOURS[name], icon("triangle-alert"));
    this.element = el("div", { class: "colour-well" }, this.picker, label, this.code);
  }

  /** @param {string} typed Ignored until it is a whole colour. */
  #set(typed) {
    const digits = typed.toLowerCase().match(/^#?([0-9a-f]{6})$/)?.[1];
    // The whole palette is kept, so that what was checked here is what every game shows.
    if (digits) choose({ colours: { ...palette(), [this.name]: `#${digits}` } });
  }

  /**
   * @param {Palette} colours
   * @param {boolean} isFaulty
   */
  show(colours, isFaulty) {
    this.picker.value = colours[this.name];
    if (document.activeElement !== this.code) this.code.value = colours[this.name];
    this.element.classList.toggle("faulty", isFaulty);
  }
}

function sample() {
  /** @type {ColourName[]} */
  const written = ["ink", "muted", "moss", "blood", "gold"];
  const words = () => written.map((name) => el("span", { "data-colour": name, "data-word": COLOURS[name] }));
  return el("div", { class: "sample", "aria-hidden": "true" }, el("p", {}, words()), el("p", {}, words()));
}

export class Editor {
  #wells = NAMES.map((name) => new ColourInput(name));
  #sample = sample();
  #warnings = el("ul");
  #said = "";
  parts = [
    this.#sample,
    el(
      "div",
      { class: "colour-wells" },
      this.#wells.map((well) => well.element),
    ),
    el("div", { class: "warnings", role: "status" }, this.#warnings),
  ];

  /** @returns {number} How many warnings there are. */
  show() {
    const colours = palette();
    const warnings = warningsFor(colours);
    const faulty = new Set(warnings.flatMap(({ pair }) => pair));
    for (const well of this.#wells) well.show(colours, faulty.has(well.name));
    for (const name of NAMES) this.#sample.style.setProperty(`--${name}`, colours[name]);
    const lines = warnings.map(({ words }) => words);
    // A screen reader would say the same lines again.
    if (this.#said !== JSON.stringify(lines)) {
      this.#said = JSON.stringify(lines);
      const items = lines.map((words) => el("li", {}, icon("triangle-alert"), words));
      fill(this.#warnings, items.length ? items : el("li", { class: "hint" }, ALL_CLEAR));
    }
    return warnings.length;
  }
}
