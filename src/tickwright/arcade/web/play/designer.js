/** A designer's options for a new run: any seed, setup and dials. The server checks them. */

import { call } from "../shell/api.js";
import { loadTwemoji } from "../shell/assets.js";
import { dialField } from "../shell/dial-field.js";
import { capital, el, fill } from "../shell/dom.js";
import { numberIn } from "../shell/figures.js";
import { messageOf } from "../shell/notices.js";

/** @import {Dial} from "../lab/dials.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Field} from "../shell/dial-field.js" */

/**
 * A control for one property of the setup's JSON schema: a number, a choice or a list of choices.
 * @param {string} name
 * @param {any} property
 * @param {Record<string, string>} drawings Of the game's emoji.
 * @returns {Field[]}
 */
function setupField(name, property, drawings) {
  const schema = property.anyOf?.[0] ?? property;
  if (schema.type === "integer") {
    const input = el("input", { inputmode: "numeric", placeholder: property.default ?? "usual" });
    return [{ name, element: el("label", {}, capital(name), input), read: () => numberIn(input.value) }];
  }
  if (schema.enum) {
    const options = schema.enum.map((/** @type {string} */ choice) =>
      el("option", { value: choice }, schema.labels?.[choice] ?? choice),
    );
    const select = el("select", {}, el("option", { value: "" }, "any"), options);
    return [{ name, element: el("label", {}, capital(name), select), read: () => select.value || undefined }];
  }
  if (!schema.items?.enum) return [];
  /** @type {HTMLInputElement[]} */
  const boxes = schema.items.enum.map((/** @type {string} */ value) =>
    el("input", { type: "checkbox", value }),
  );
  const labels = boxes.map((box) => {
    const drawing = drawings[schema.items.icons?.[box.value]];
    const icon =
      drawing &&
      el("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}`, alt: "", width: 20, height: 20 });
    return el("label", { class: "choice" }, box, icon, schema.items.labels?.[box.value] ?? box.value);
  });
  const read = () => {
    const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
    return chosen.length ? chosen : undefined;
  };
  return [{ name, element: el("fieldset", {}, el("legend", {}, capital(name)), labels), read }];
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
  /** @type {Map<string, string | boolean>} It outlasts a change of rules. */
  const typed = new Map();
  const seed = el("input", { inputmode: "numeric", placeholder: "random" });
  const setupBox = el("div", { class: "fields" });
  const dialBox = el("div", { class: "dials" });
  const filter = el("input", { type: "search", placeholder: "Part of its name" });
  function applyFilter() {
    for (const dial of dials) dial.element.hidden = !dial.name.includes(filter.value.trim().toLowerCase());
  }
  filter.oninput = applyFilter;

  async function load() {
    const [base, rules] = [`games/${game.id}`, preset.value];
    /** @type {[any, Dial[]]} */
    const [schema, table] = await Promise.all([
      call(`${base}/setup`),
      call(`${base}/dials?${new URLSearchParams({ preset: rules })}`),
    ]);
    // Other rules were chosen meanwhile, and their dials are on the way.
    if (rules !== preset.value) return;
    if (!setup.length) {
      const hasIcons = Object.values(schema.properties).some((rule) => rule.items?.icons);
      const drawings = hasIcons
        ? await loadTwemoji(`/games/${game.id}/vendor/twemoji.json`).catch(() => ({}))
        : {};
      setup = Object.entries(schema.properties).flatMap(([name, rule]) => setupField(name, rule, drawings));
      const isList = (/** @type {Field} */ field) => Number(field.element.matches("fieldset"));
      fill(setupBox, ...setup.toSorted((a, b) => isList(a) - isList(b)).map((field) => field.element));
    }
    dials = table.map((dial) => dialField(dial, typed));
    fill(dialBox, ...dials.map((field) => field.element));
    applyFilter();
  }

  const reload = () =>
    load().catch((error) => {
      problem.textContent = messageOf(error);
    });
  preset.addEventListener("change", () => (element.open || dials.length) && reload());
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
