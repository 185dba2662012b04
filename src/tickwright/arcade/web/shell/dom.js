/** Building elements. Strings always become text, never markup. */

const ICONS = new URL("../vendor/icons.svg", import.meta.url).pathname;

import { whole } from "./figures.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props Attributes, and listeners named `on…`.
 */
function dress(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {...(Child | Child[])} children
 */
export function el(tag, props = {}, ...children) {
  return fill(dress(document.createElement(tag), props), ...children);
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {...Child} children
 */
export function svg(tag, props, ...children) {
  return fill(dress(document.createElementNS(SVG, tag), props), ...children);
}

/** @param {string} name One of the vendored icons. */
export function icon(name) {
  const use = svg("use", { href: `${ICONS}#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, use);
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} press
 * @param {Props} props
 */
export function button(label, press, props = {}) {
  return el("button", { type: "button", class: "button", onclick: () => press(), ...props }, label);
}

/** @param {string} words */
export const hint = (words) => el("p", { class: "hint" }, words);

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isCalm = reducedMotion.matches;
reducedMotion.addEventListener("change", ({ matches }) => {
  isCalm = matches;
});
/** The answer is kept, since a game may ask many times a frame. */
export const prefersCalm = () => isCalm;

/**
 * Whether a key press belongs to the page, and not to a dialog or a browser shortcut.
 * @param {KeyboardEvent} event
 */
export function isPageKey(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"));
}

/**
 * The second click of a double click presses no button in it.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function singleClicks(element) {
  let hasTyped = false;
  element.addEventListener("input", () => {
    hasTyped = true;
  });
  /** @param {MouseEvent} event */
  function dropRepeat(event) {
    const isRepeat = event.detail > 1 && !hasTyped;
    hasTyped = false;
    if (!isRepeat || !(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  element.addEventListener("click", dropRepeat, { capture: true });
  return element;
}

/** @param {string} text What is in backticks is a name. */
export const withNames = (text) => text.split("`").map((part, at) => (at % 2 ? el("b", {}, part) : part));
