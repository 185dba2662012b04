/** Changes the page in place to match a description, so that no tick rebuilds what is pointed at or in focus. */

/**
 * @typedef {Record<string, any>} Props Attributes, listeners named `on…`, and:
 *   `key`, which names it among its siblings; `style`, an object; `tip`, which gives its tooltip; and `steady`,
 *   for a list. While a steady list is pointed at or in focus, what leaves it keeps its place and what joins it
 *   goes last; with "frozen" it does not change at all.
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} Sketch */
/** @typedef {Sketch | string | number | false | null | undefined | Child[]} Child */
/** @typedef {{node: any, sketch: Sketch | string, kids?: Map<string, Drawn>, isPointedAt?: boolean}} Drawn */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "steady"]);
/** @type {WeakMap<Element, () => Child>} */
export const tips = new WeakMap();
/** @type {WeakMap<Element, Drawn>} */
const roots = new WeakMap();

/**
 * @param {string} name A tag and its classes, as in "li.row.small".
 * @param {Props} props
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(name, props = {}, ...children) {
  const dot = name.indexOf(".");
  if (dot < 0) return { tag: name, props, children };
  const classes = name.slice(dot + 1).replaceAll(".", " ");
  props.class = props.class ? `${classes} ${props.class}` : classes;
  return { tag: name.slice(0, dot), props, children };
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function patch(element, ...children) {
  const root = roots.get(element) ?? { node: element, sketch: "" };
  roots.set(element, root);
  patchKids(root, children, false);
}

/**
 * A child with no key is known by its place, which those left out still hold.
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, Sketch | string>} found
 */
function keyed(children, path, found) {
  for (let place = 0; place < children.length; place++) {
    const child = children[place];
    if (Array.isArray(child)) keyed(child, `${path}${place}.`, found);
    else if (child && typeof child === "object")
      found.set(`${path}${child.tag}${child.props.key ?? place}`, child);
    else if (child || child === 0) found.set(`${path}${place}`, String(child));
  }
  return found;
}

/**
 * @param {Drawn} parent
 * @param {Child[]} children
 * @param {boolean} isHeld
 */
function patchKids(parent, children, isHeld) {
  const wanted = keyed(children, "", new Map());
  parent.kids ??= new Map();
  const { kids, node } = parent;
  for (const [key, kid] of kids) {
    if (wanted.has(key)) continue;
    if (isHeld && typeof kid.sketch === "object") {
      update(kid, { ...kid.sketch, props: { ...kid.sketch.props, "data-gone": true, onclick: null } });
    } else {
      kid.node.remove();
      kids.delete(key);
    }
  }
  let next = node.firstChild;
  for (const [key, sketch] of wanted) {
    const kid = kids.get(key) ?? create(sketch, node);
    kids.set(key, kid);
    update(kid, sketch);
    if (isHeld) kid.node.parentNode ?? node.append(kid.node);
    else if (kid.node === next) next = next.nextSibling;
    else node.insertBefore(kid.node, next);
  }
}

/**
 * @param {Sketch | string} sketch
 * @param {Element} parent
 * @returns {Drawn}
 */
function create(sketch, parent) {
  if (typeof sketch === "string") return { node: new Text(sketch), sketch };
  const isSvg = sketch.tag === "svg" || parent instanceof SVGElement;
  const node = isSvg ? document.createElementNS(SVG, sketch.tag) : document.createElement(sketch.tag);
  /** @type {Drawn} */
  const drawn = { node, sketch: h(sketch.tag) };
  if (sketch.props.steady) {
    const catchUp = () => typeof drawn.sketch === "object" && update(drawn, { ...drawn.sketch });
    node.addEventListener("pointerenter", () => Object.assign(drawn, { isPointedAt: true }));
    node.addEventListener("pointerleave", () => Object.assign(drawn, { isPointedAt: false }) && catchUp());
    node.addEventListener("focusout", () => setTimeout(catchUp));
  }
  return drawn;
}

/**
 * @param {Drawn} drawn
 * @param {Sketch | string} sketch
 */
function update(drawn, sketch) {
  const { node, sketch: old } = drawn;
  if (old === sketch) return;
  drawn.sketch = sketch;
  if (typeof sketch === "string" || typeof old === "string") {
    node.data = sketch;
    return;
  }
  const { props } = sketch;
  for (const name in old.props) if (!(name in props)) set(node, name, null, old.props[name]);
  for (const name in props)
    if (props[name] !== old.props[name]) set(node, name, props[name], old.props[name]);
  const focus = props.steady && document.activeElement;
  const isHeld = Boolean(
    drawn.isPointedAt || (focus && node.contains(focus) && focus.matches(":focus-visible")),
  );
  if (isHeld && props.steady === "frozen") return;
  if (drawn.kids || sketch.children.length) patchKids(drawn, sketch.children, isHeld);
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function set(node, name, value, old) {
  if (NOT_ATTRIBUTES.has(name)) return;
  if (name === "style") {
    for (const each in value) if (value[each] !== old?.[each]) node.style.setProperty(each, value[each]);
  } else if (name === "tip") value ? tips.set(node, value) : tips.delete(node);
  else if (name.startsWith("on") || name === "checked") Object.assign(node, { [name]: value || null });
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}
