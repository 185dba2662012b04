/** One dial in a form. */

import { el } from "./dom.js";
import { numberIn } from "./figures.js";

/** @import {Dial} from "../lab/dials.js" */
/** @typedef {{name: string, element: HTMLElement, read: () => unknown}} Field `read` gives undefined if untouched. */

/**
 * @param {Dial} dial
 * @param {Map<string, string | boolean>} typed What the designer has changed, by dial. Edited in place.
 * @returns {Field}
 */
export function dialField({ name, value, unit, min, max, why }, typed = new Map()) {
  const isSwitch = typeof value === "boolean";
  const shown = typed.get(name) ?? value;
  const input = el(
    "input",
    isSwitch ? { type: "checkbox", checked: shown } : { inputmode: "decimal", value: shown },
  );
  const read = () => {
    const now = isSwitch ? input.checked : numberIn(input.value);
    return now === value ? undefined : now;
  };
  const note = el("small", {}, isSwitch ? why : `${min} to ${max} ${unit}. ${why}`);
  const element = el("label", { class: "dial" }, el("span", {}, name, note), input);
  const mark = () => element.classList.toggle("changed", read() !== undefined);
  input.oninput = () => {
    if (mark()) typed.set(name, isSwitch ? input.checked : input.value);
    else typed.delete(name);
  };
  mark();
  return { name, element, read };
}
