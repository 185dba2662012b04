/** Any view, drawn by the shape of its values. */

import { capital, el, fill } from "../shell/dom.js";

/** @import {Child} from "../shell/dom.js" */

const MOST_ITEMS = 100;
const MOST_DEPTH = 5;
const LONGEST_FIGURE = 14;

/** @param {string} name */
const spoken = (name) => capital(name.replaceAll("_", " "));

/** @param {unknown} value */
const isPlain = (value) => value === null || typeof value !== "object";

/** @param {unknown} value */
const isRecord = (value) => !isPlain(value) && !Array.isArray(value);

/** @param {unknown} value */
function written(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(3)));
  return String(value ?? "") || "–";
}

/**
 * @param {Child[] | null} headings
 * @param {Child[][]} rows
 */
function table(headings, rows) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {Child[]} */ cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el(tag, {}, cell)),
    );
  return el(
    "table",
    {},
    headings && row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
}

/**
 * @param {any[]} items
 * @param {(value: unknown) => Child} inner
 */
function list(items, inner) {
  const isSquare = items.length > 2 && items.every((item) => item?.length === items[0]?.length);
  if (isSquare && items.every((item) => typeof item === "string" && item.length > 2)) {
    return el("pre", {}, items.join("\n"));
  }
  if (items.every(Array.isArray)) {
    return table(
      null,
      items.map((row) => row.slice(0, MOST_ITEMS).map(inner)),
    );
  }
  if (items.every(isRecord)) {
    const names = [...new Set(items.flatMap(Object.keys))];
    return table(
      names.map(spoken),
      items.map((item) => names.map((name) => inner(item[name] ?? null))),
    );
  }
  return el(
    "ul",
    { class: "chips" },
    items.map((item) => el("li", {}, inner(item))),
  );
}

/**
 * @param {any} value
 * @param {number} depth
 * @returns {Child}
 */
function drawn(value, depth) {
  if (isPlain(value)) return String(value).includes("\n") ? el("pre", {}, value) : written(value);
  const entries = Object.entries(value);
  if (!entries.length) return "–";
  if (depth > MOST_DEPTH) return "…";
  const inner = (/** @type {unknown} */ each) => drawn(each, depth + 1);
  const shown = entries.slice(0, MOST_ITEMS);
  const pairs = () =>
    shown.flatMap(([name, each]) => [el("dt", {}, spoken(name)), el("dd", {}, inner(each))]);
  const body = isRecord(value)
    ? el("dl", { class: "facts" }, pairs())
    : list(value.slice(0, MOST_ITEMS), inner);
  const rest = entries.length - shown.length;
  return rest ? el("div", {}, body, el("p", { class: "hint" }, `and ${rest} more`)) : body;
}

export class ViewPanel {
  element = el("dl", { class: "fields-of-view", tabindex: 0 });
  /** @type {Map<string, {box: HTMLElement, body: HTMLElement, text: string}>} */
  #fields = new Map();

  /**
   * Only the fields that have changed are drawn again, and those are marked.
   * @param {Record<string, unknown>} view
   */
  show(view) {
    for (const [name, { box }] of this.#fields) box.hidden = !(name in view);
    for (const [name, value] of Object.entries(view)) {
      const field = this.#fields.get(name) ?? this.#add(name);
      const text = JSON.stringify(value);
      field.box.classList.toggle("changed", field.text !== "" && field.text !== text);
      if (field.text === text) continue;
      field.text = text;
      // Once wide, it stays so, lest the others jump about.
      if (!isPlain(value) || written(value).length > LONGEST_FIGURE) {
        field.box.classList.add("wide");
        field.body.tabIndex = 0;
      }
      fill(field.body, drawn(value, 0));
    }
  }

  /** @param {string} name */
  #add(name) {
    const body = el("dd");
    const field = { box: el("div", {}, el("dt", {}, spoken(name)), body), body, text: "" };
    this.#fields.set(name, field);
    this.element.append(field.box);
    return field;
  }
}
