/** A designer's options for a new run: any seed, setup and dials. The server checks them. */

import { call } from "./api.js";
import { capital, el, fill } from "./dom.js";
import { messageOf } from "./notices.js";

/** @import {GameInfo} from "./types.js" */
/** @typedef {{name: string, element: HTMLElement, read: () => unknown}} Field `read` gives undefined if untouched. */

/**
 * Text that is not a number goes on as typed, so that the server's message can name it.
 * @param {string} text
 */
function numberFrom(text) {
  if (text.trim() === "") return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * A control for one property of the setup's JSON schema: a number, a choice or a list of choices.
 * @param {string} name
 * @param {any} property
 * @returns {Field[]}
 */
function setupField(name, property) {
  const schema = property.anyOf?.[0] ?? property;
  if (schema.type === "integer") {
    const input = el("input", { inputmode: "numeric", placeholder: property.default ?? "usual" });
    return [{ name, element: el("label", {}, capital(name), input), read: () => numberFrom(input.value) }];
  }
  if (schema.enum) {
    const options = schema.enum.map((/** @type {string} */ choice) => el("option", {}, choice));
    const select = el("select", {}, el("option", { value: "" }, "any"), options);
    return [{ name, element: el("label", {}, capital(name), select), read: () => select.value || undefined }];
  }
  if (!schema.items?.enum) return [];
  /** @type {HTMLInputElement[]} */
  const boxes = schema.items.enum.map((/** @type {string} */ value) =>
    el("input", { type: "checkbox", value }),
  );
  const labels = boxes.map((box) => el("label", { class: "choice" }, box, box.value));
  const read = () => {
    const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
    return chosen.length ? chosen : undefined;
  };
  return [{ name, element: el("fieldset", {}, el("legend", {}, capital(name)), labels), read }];
}

/**
 * @param {{name: string, value: number | boolean, unit: string, min: number, max: number, why: string}} dial
 * @returns {Field}
 */
function dialField({ name, value, unit, min, max, why }) {
  const isSwitch = typeof value === "boolean";
  const input = el(
    "input",
    isSwitch ? { type: "checkbox", checked: value } : { inputmode: "decimal", value },
  );
  const read = () => {
    const now = isSwitch ? input.checked : numberFrom(input.value);
    return now === value ? undefined : now;
  };
  const note = el("small", {}, isSwitch ? why : `${min} to ${max} ${unit}. ${why}`);
  const element = el("label", { class: "dial" }, el("span", {}, name, note), input);
  input.oninput = () => element.classList.toggle("changed", read() !== undefined);
  return { name, element, read };
}

/** @param {Field[]} fields */
function changed(fields) {
  const entries = fields.map(({ name, read }) => [name, read()]).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/**
 * @param {GameInfo} game
 * @param {HTMLSelectElement} preset
 * @param {HTMLElement} problem
 */
export function designerFields(game, preset, problem) {
  /** @type {Field[]} */
  let setup = [];
  /** @type {Field[]} */
  let dials = [];
  const seed = el("input", { inputmode: "numeric", placeholder: "random" });
  const setupBox = el("div", { class: "fields" });
  const dialBox = el("div", { class: "dials" });
  const filter = el("input", { type: "search", placeholder: "Part of its name" });
  filter.oninput = () => {
    for (const dial of dials) dial.element.hidden = !dial.name.includes(filter.value.trim().toLowerCase());
  };

  async function load() {
    const base = `games/${game.id}`;
    const [schema, table] = await Promise.all([
      call(`${base}/setup`),
      call(`${base}/dials?preset=${preset.value}`),
    ]);
    if (!setup.length)
      setup = Object.entries(schema.properties).flatMap(([name, rule]) => setupField(name, rule));
    dials = table.map(dialField);
    fill(setupBox, ...setup.map((field) => field.element));
    fill(dialBox, ...dials.map((field) => field.element));
  }

  const reload = () =>
    load().catch((error) => {
      problem.textContent = messageOf(error);
    });
  preset.addEventListener("change", () => dials.length && reload());
  const element = el(
    "details",
    { ontoggle: () => dials.length || reload() },
    el("summary", {}, "Seed, setup and dials"),
    el("p", { class: "hint" }, "Changing any of these makes the run unranked."),
    el("label", {}, "Seed", seed),
    setupBox,
    el("label", {}, "Find a dial", filter),
    dialBox,
  );
  return {
    element,
    read: () => ({ seed: seed.value.trim() || undefined, setup: changed(setup), dials: changed(dials) }),
  };
}
