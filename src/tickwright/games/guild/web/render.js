/** Drawing with Preact, which changes the page in place: no tick rebuilds what is pointed at or in focus. */

import { loadPreact } from "/static/kit.js";

/** @import {Preact} from "/static/types.js" */
/** @typedef {import("/static/types.js").VNode} VNode */
/** @typedef {VNode | string | number | false | null | undefined | Child[]} Child */
/**
 * @typedef {Record<string, any>} Props Preact's, and two more. `tip` gives the element's tooltip. `steady` is for a
 *   list of keyed rows: while it is pointed at or in focus, what leaves it keeps its place and what joins it goes
 *   last. With "frozen" it does not change at all.
 */

/** @type {Preact} */
let preact;
/** @type {WeakMap<Element, () => Child>} */
export const tips = new WeakMap();
/** @type {WeakMap<Element, SteadyList>} */
const steadyLists = new WeakMap();
/** @type {Map<string, string[]>} */
const names = new Map();

/** @param {string} name */
function parse(name) {
  const [tag, ...classes] = name.split(".");
  const parsed = [tag, classes.join(" ")];
  names.set(name, parsed);
  return parsed;
}

export async function loadRenderer() {
  preact = await loadPreact();
}

/** @type {(element: Element, ...children: Child[]) => void} */
export const renderInto = (element, ...children) => preact.render(children, element);

/** @type {(child: Child, key?: number) => VNode} Preact skips it, for as long as it is given the same one. */
export const reusable = (child, key) => preact.h(preact.Fragment, { key }, child);

/**
 * @param {string} name A tag and its classes, as in "li.row.small".
 * @param {Props} props
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(name, props = {}, ...children) {
  const [tag, classes] = names.get(name) ?? parse(name);
  if (classes) props.class = props.class ? `${classes} ${props.class}` : classes;
  const { tip, steady } = props;
  if (steady) {
    props.steady = null;
    // It draws its own rows, so Preact must not reuse its element for one that does not.
    props.key ??= name;
    props.ref = (/** @type {Element | null} */ list) =>
      void (list && (steadyLists.get(list) ?? new SteadyList(list, steady === "frozen")).show(children));
    return preact.h(tag, props);
  }
  if (tip) {
    props.ref = (/** @type {Element} */ owner) => {
      tips.set(owner, tip);
      return () => tips.delete(owner);
    };
  }
  return preact.h(tag, props, ...children);
}

class SteadyList {
  /** @type {Map<unknown, VNode>} */
  #wanted = new Map();
  #shown = this.#wanted;
  #isPointedAt = false;

  /**
   * @param {Element} element
   * @param {boolean} freezes
   */
  constructor(element, freezes) {
    this.element = element;
    this.freezes = freezes;
    steadyLists.set(element, this);
    element.addEventListener("pointerenter", () => {
      this.#isPointedAt = true;
    });
    element.addEventListener("pointerleave", () => {
      this.#isPointedAt = false;
      this.#draw();
    });
    element.addEventListener("focusout", () => setTimeout(() => this.#draw()));
  }

  /** @param {Child[]} rows */
  show(rows) {
    this.#wanted = new Map(/** @type {VNode[]} */ (preact.toChildArray(rows)).map((row) => [row.key, row]));
    this.#draw();
  }

  #draw() {
    const focus = document.activeElement;
    const isHeld = this.#isPointedAt || (this.element.contains(focus) && focus?.matches(":focus-visible"));
    if (isHeld && this.freezes) return;
    const held = new Map();
    for (const [key, row] of isHeld ? this.#shown : [])
      held.set(key, preact.cloneElement(row, { "data-gone": true, onclick: null }));
    // A row that is still wanted takes its own place back.
    this.#shown = new Map([...held, ...this.#wanted]);
    preact.render([...this.#shown.values()], this.element);
  }
}
