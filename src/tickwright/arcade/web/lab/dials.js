/** The Lab's dials: a slider and a box for each number, and a tick for each switch. */

import { button, el, fill } from "../shell/dom.js";
import { numberIn } from "../shell/figures.js";

/** @typedef {{name: string, value: number | boolean, unit: string, min: number, max: number, why: string, whole: boolean}} Dial */
/** @typedef {Record<string, number | boolean | string>} Changes */

/** A slider spans this many times its dial's value, if the range is wider. The box takes the rest. */
const REACH = 3;
const STEPS = 100;

/** @param {Dial} dial */
export function spanOf({ value, min, max, whole }) {
  const reach = Math.max(Number((REACH * Math.abs(Number(value))).toPrecision(3)) || max, whole ? 5 : 0);
  return [Math.max(min, -reach), Math.min(max, reach)];
}

/** @param {Dial} dial */
function slider(dial) {
  const { name, whole } = dial;
  const [low, high] = spanOf(dial);
  const step = whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / STEPS || 1));
  return el("input", { type: "range", min: low, max: high, step, "aria-label": `Slide ${name}` });
}

/** @param {Changes[string]} value */
export const spelled = (value) => (value === true ? "on" : value === false ? "off" : String(value));

/** @param {Dial} dial */
function presetOf({ value, unit }) {
  if (typeof value === "boolean") return spelled(value);
  return unit.startsWith("×") ? `${value}${unit}` : `${value} (${unit})`;
}

/**
 * @param {Dial} dial
 * @param {Changes} changes Edited in place.
 * @param {() => void} changed
 */
function row(dial, changes, changed) {
  const isSwitch = typeof dial.value === "boolean";
  const box = el("input", isSwitch ? { type: "checkbox" } : { inputmode: "decimal" });
  const range = isSwitch ? null : slider(dial);
  if (range) range.value = String(dial.value);
  const home = range?.value;
  const note = `${dial.why} Preset: ${presetOf(dial)}.`;
  const element = el(
    "li",
    {},
    el("label", { class: "dial" }, el("span", {}, dial.name, el("small", {}, note)), box),
    range,
  );

  /** @param {HTMLInputElement | null} source The control in use, which must not jump. */
  function draw(source) {
    const now = changes[dial.name] ?? dial.value;
    box.checked = now === true;
    for (const input of [box, range]) if (input && input !== source && !isSwitch) input.value = String(now);
    box.parentElement?.classList.toggle("changed", dial.name in changes);
  }

  for (const input of [box, range]) {
    input?.addEventListener("input", () => {
      changes[dial.name] = isSwitch ? input.checked : (numberIn(input.value) ?? dial.value);
      // The preset's value can lie between two of a slider's stops, so the nearer stop stands for it.
      const isHome = input === range ? input.value === home : changes[dial.name] === dial.value;
      if (isHome || input.value.trim() === "") delete changes[dial.name];
      draw(input);
      changed();
    });
  }
  draw(null);
  return { dial, element, draw };
}

/**
 * @param {Dial[]} dials
 * @param {string[]} first The ones that matter most.
 * @param {Changes} changes Edited in place.
 * @param {() => void} changed
 */
export function dialPanel(dials, first, changes, changed) {
  const place = (/** @type {Dial} */ { name }) =>
    name in changes ? -1 : first.includes(name) ? first.indexOf(name) : first.length;
  const rows = dials.map((dial) => row(dial, changes, changed));
  const filter = el("input", { type: "search", placeholder: "Find a dial", "aria-label": "Find a dial" });
  const list = el("ul", { class: "sliders" });

  function arrange() {
    const wanted = filter.value.trim().toLowerCase();
    const sorted = rows.toSorted((a, b) => place(a.dial) - place(b.dial));
    const named = sorted.filter(({ dial }) => dial.name.toLowerCase().includes(wanted));
    const described = sorted.filter(({ dial }) => dial.why.toLowerCase().includes(wanted));
    const found = [...new Set([...named, ...described])];
    list.scrollTop = 0;
    fill(
      list,
      found.length ? found.map(({ element }) => element) : el("li", { class: "hint" }, "No dial matches."),
    );
  }

  /** @param {Changes} values They take the place of every change. */
  function setAll(values) {
    for (const { dial, draw } of rows) {
      changes[dial.name] = values[dial.name] ?? dial.value;
      if (changes[dial.name] === dial.value) delete changes[dial.name];
      draw(null);
    }
    arrange();
    changed();
  }

  filter.oninput = arrange;
  arrange();
  const reset = button("Reset", () => setAll({}));
  return { elements: [el("div", { class: "finder" }, filter, reset), list], setAll };
}
