/** Saving a variant as a preset or a file, and loading one from a file. */

import { call, request } from "../shell/api.js";
import { button, counted, el, fill, hint, icon, singleClicks } from "../shell/dom.js";
import { messageOf, openDialog, toast } from "../shell/notices.js";

/** @import {Changes} from "./dials.js" */
/** @import {Bench, Order} from "./types.js" */

const FORMATS = { xlsx: "Workbook", csv: "CSV", toml: "TOML" };
const TAKEN = 409;

/**
 * A link could not carry the admin's token.
 * @param {string} name
 * @param {string} path
 * @param {object} [body]
 */
export async function download(name, path, body) {
  const content = await (await request(path, body)).blob();
  el("a", { href: URL.createObjectURL(content), download: name }).click();
}

/**
 * @param {Order} order
 * @param {Bench} bench
 * @param {(preset: string) => void} saved
 */
function saveDialog(order, bench, saved) {
  const name = el("input", { required: true, maxlength: 40, autocapitalize: "off", autocomplete: "off" });
  const status = el("p", { role: "status" });
  const complain = (/** @type {unknown} */ problem) =>
    fill(status, el("span", { class: "problem" }, messageOf(problem)));

  /** @param {boolean} replace */
  async function save(replace) {
    const wanted = name.value.trim().toLowerCase().replace(/\s+/g, "-");
    try {
      await call(`lab/presets?${new URLSearchParams({ name: wanted, replace: String(replace) })}`, order);
      saved(wanted);
    } catch (problem) {
      complain(problem);
      if (/** @type {{status?: number}} */ (problem).status === TAKEN)
        status.append(button(`Replace ${wanted}`, () => save(true), { class: "button replace" }));
    }
  }

  name.oninput = () => fill(status);
  const form = el(
    "form",
    { class: "line-form" },
    el("label", {}, "Name", name),
    el("button", { class: "button primary" }, "Save preset"),
    status,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    save(false);
  };
  const downloads = Object.entries(FORMATS).map(([format, label]) =>
    button([icon("download"), label], () =>
      download(`${order.game}-dials.${format}`, `lab/download?format=${format}`, order).catch(complain),
    ),
  );
  const dialog = openDialog(
    "Save this variant",
    el("p", {}, `${order.preset}, with ${counted(Object.keys(order.dials).length, "dial")} changed.`),
    el("h3", {}, "As a preset"),
    hint(`Everyone at this arcade can play it, and --preset takes it. It goes in ${bench.preset_folder}`),
    form,
    el("h3", {}, "As a file"),
    hint("The file holds every dial. Load it here, or give it to --dials."),
    el("div", { class: "buttons" }, downloads),
  );
  singleClicks(dialog);
  name.focus();
}

/**
 * @param {Order} order
 * @param {Bench} bench
 * @param {{saved: (preset: string) => void, loaded: (dials: Changes) => void}} then
 */
export function fileButtons(order, bench, { saved, loaded }) {
  const picker = el("input", { type: "file", accept: ".toml,.csv,.tsv,.xlsx,.xlsm", hidden: true });

  /** @param {File | undefined} file */
  async function load(file) {
    if (!file) return;
    try {
      loaded(await call(`lab/games/${order.game}/load?${new URLSearchParams({ name: file.name })}`, file));
      toast(`${file.name} changes ${counted(Object.keys(order.dials).length, "dial")} of ${order.preset}.`);
    } catch (problem) {
      // It may name a cell to go and mend, so it stays up.
      openDialog("Not loaded", el("p", { class: "problem", role: "alert" }, messageOf(problem)));
    }
  }

  picker.onchange = () => {
    load(picker.files?.[0]);
    picker.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") load(event.dataTransfer.files[0]);
    });
  }
  return [
    button([icon("upload"), "Load"], () => picker.click()),
    button([icon("download"), "Save"], () => saveDialog(order, bench, saved)),
    picker,
  ];
}
