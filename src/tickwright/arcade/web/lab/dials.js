/** The Lab's dials: a slider and a box for each number, and a tick for each switch. */

import { button, el, fill } from "../shell/dom.js";
import { numberIn } from "../shell/figures.js";

/** @typedef {{name: string, value: number | boolean, unit: string, min: number, max: number, why: string, whole: boolean}} Dial */
/** @typedef {Record<string, number | boolean | string>} Changes */

/** A slider spans this many times its dial's value, if the range is wider. The box takes the rest. */
const REACH = 3;
const STEPS = 100;

/** @param {Dial} dial */
function slider({ name, value, min, max, whole }) {
  const reach = Math.max(REACH * Math.abs(Number(value)) || max, whole ? 5 : 0);
  const [low, high] = [Math.max(min, -reach), Math.min(max, reach)];
  const step = whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / STEPS || 1));
  return el("input", { type: "range", min: low, max: high, step, "aria-label": `Slide ${name}` });
}

/** @param {Dial} dial */
function presetOf({ value, unit }) {
  if (typeof value === "boolean") return value ? "on" : "off";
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
  const rows = dials.toSorted((a, b) => place(a) - place(b)).map((dial) => row(dial, changes, changed));
  const filter = el("input", { type: "search", placeholder: "Find a dial", "aria-label": "Find a dial" });
  const list = el(
    "ul",
    { class: "sliders" },
    rows.map(({ element }) => element),
  );
  filter.oninput = () => {
    const wanted = filter.value.trim().toLowerCase();
    const named = rows.filter(({ dial }) => dial.name.toLowerCase().includes(wanted));
    const described = rows.filter(({ dial }) => dial.why.toLowerCase().includes(wanted));
    const found = [...new Set([...named, ...described])];
    list.scrollTop = 0;
    fill(
      list,
      found.length ? found.map(({ element }) => element) : el("li", { class: "hint" }, "No dial matches."),
    );
  };
  const reset = button("Reset", () => {
    for (const name of Object.keys(changes)) delete changes[name];
    for (const { draw } of rows) draw(null);
    changed();
  });
  return [el("div", { class: "finder" }, filter, reset), list];
}
