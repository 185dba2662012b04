/** The form that chooses a judge: four kinds, each with its own fields. */

import { counted, el, fill, hint } from "../shell/dom.js";

/** @typedef {"built-in" | "local" | "openai" | "anthropic"} Kind */
/** @typedef {{task: Kind | "audition", url?: string, model?: string, key?: string}} Order */
/**
 * @typedef {object} Settings
 * @property {Kind} backend
 * @property {string} judge
 * @property {string} url
 * @property {string} model
 * @property {boolean} has_key
 * @property {string[]} variables
 * @property {{source: string, about: string}} default
 * @property {{intents: number, tokens: number}} sizes Of an audition.
 * @property {string} [error]
 */

/** @type {Record<Kind, {title: string, about: string, verb: string}>} */
const KINDS = {
  "built-in": { title: "Built-in", about: "Instant, and needs nothing", verb: "Use the built-in judge" },
  local: { title: "On this machine", about: "An open model, fetched for you", verb: "Fetch and use" },
  openai: { title: "Your own server", about: "Ollama, vLLM, OpenAI and others", verb: "Connect" },
  anthropic: { title: "Anthropic", about: "Claude, with your key", verb: "Connect" },
};

/**
 * @param {string} label
 * @param {string} name
 * @param {import("../shell/dom.js").Props} props
 */
function field(label, name, props) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return el("label", {}, label, el("input", { name, ...plain, ...props }));
}

/**
 * @param {Kind} kind
 * @param {Settings} settings
 */
function fieldsOf(kind, settings) {
  const { url, model, has_key } =
    kind === settings.backend ? settings : { url: "", model: "", has_key: false };
  const placeholder = has_key ? "Saved, for this address only" : "";
  const key = { type: "password", autocomplete: "new-password", placeholder };
  const { intents, tokens } = settings.sizes;
  const probed = hint(
    `It is probed, then tried on ${counted(intents, "known intent")}, which takes about ${counted(tokens, "token")}.`,
  );
  if (kind === "local")
    return [
      field("Model", "model", { placeholder: settings.default.source }),
      hint(`Leave it empty for ${settings.default.about}.`),
      hint("Or give owner/name on Hugging Face, or the path of a .gguf file or a folder."),
    ];
  if (kind === "openai")
    return [
      field("Address", "url", { value: url, placeholder: "http://localhost:11434/v1", required: true }),
      field("Model", "model", { value: model }),
      field("Key, if it needs one", "key", key),
      probed,
    ];
  if (kind === "anthropic")
    return [
      el("input", { type: "hidden", name: "url", value: url }),
      field("Model", "model", { value: model, required: true }),
      field("Key", "key", { ...key, required: !has_key }),
      probed,
    ];
  return [
    hint(
      "It reads the materials, verbs and purposes in English words, and says “unclear” rather than guess.",
    ),
  ];
}

/** @param {(order: Order) => void} begin */
export function choices(begin) {
  const kinds = /** @type {Kind[]} */ (Object.keys(KINDS));
  const radios = kinds.map((value) => el("input", { type: "radio", name: "task", value, onchange: redraw }));
  const cards = kinds.map((kind, place) =>
    el("label", { class: "choice" }, radios[place], el("b", {}, KINDS[kind].title), KINDS[kind].about),
  );
  const fields = el("div", { class: "asked" });
  const submit = el("button", { class: "button primary" });
  const group = el("fieldset", {}, el("legend", { class: "label" }, "Choose a judge"), cards, fields, submit);
  const element = el("form", { hidden: true }, group);
  /** @type {Settings | undefined} */
  let shown;

  function redraw() {
    const kind = kinds[radios.findIndex(({ checked }) => checked)];
    if (shown) fill(fields, fieldsOf(kind, shown));
    submit.textContent = KINDS[kind].verb;
  }

  element.onsubmit = (event) => {
    event.preventDefault();
    begin(/** @type {Order} */ (Object.fromEntries(new FormData(element))));
  };

  return {
    element,
    /**
     * What was typed stays until the settings change, so that a slip can be mended.
     * @param {Settings} settings
     * @param {boolean} isBusy
     */
    show(settings, isBusy) {
      group.disabled = isBusy;
      element.hidden = false;
      if (JSON.stringify(settings) === JSON.stringify(shown)) return;
      shown = settings;
      radios[kinds.indexOf(settings.backend)].checked = true;
      redraw();
    },
  };
}
