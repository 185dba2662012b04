/**
 * Pictures of the page, canvases and elements alike. The browser draws a copy of it, inside an SVG image.
 * The copy keeps the page's own style sheets, which is far quicker than to read every element's style.
 */

import { Embedder } from "./embedding.js";

const LEFT_OUT =
  "head, script, noscript, .transport .seek, .toasts, .tooltip, .bar nav, .bar .icon, .video-dialog";
const STILL = "*, ::before, ::after { animation: none !important; transition: none !important }";
const NO_SCROLLBARS = "* { scrollbar-width: none }";
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const NOT_PROPERTIES = ["offset", "computedOffset", "easing", "composite"];

export class Camera {
  #embedder = new Embedder();
  #styles = this.#embedder.styles().then((css) => encoded(styleElement(css + STILL + NO_SCROLLBARS)));
  /** In a document that is not shown, a copy loads nothing. */
  #aside = document.implementation.createHTMLDocument();
  #last = { markup: "", image: new Image() };

  /** @returns {Promise<HTMLImageElement>} The whole window, as it is now. */
  async picture() {
    const root = document.documentElement;
    const page = this.#aside.importNode(root, true);
    const copies = [page, ...page.querySelectorAll("*")];
    const copyOf = new Map([root, ...root.querySelectorAll("*")].map((each, at) => [each, copies[at]]));
    const rules = document.getAnimations().map((animation, at) => freeze(animation, `moving-${at}`, copyOf));
    for (const each of page.querySelectorAll(LEFT_OUT)) each.remove();
    const embedding = [];
    for (const [element, copy] of copyOf) {
      if (!page.contains(copy)) continue;
      rules.push(keepScrolling(element, copy, `scrolled-${rules.length}`));
      embedding.push(this.#keepContent(element, copy));
    }
    await Promise.all(embedding);
    const markup = styleElement(rules.join("")) + this.#framed(page, await this.#embedder.sprites());
    if (markup !== this.#last.markup) this.#last = { markup, image: await this.#imageOf(markup) };
    return this.#last.image;
  }

  /**
   * What a copy of an element lacks.
   * @param {Element} element
   * @param {Element} copy
   */
  async #keepContent(element, copy) {
    const embedder = this.#embedder;
    if (element instanceof HTMLCanvasElement) return copy.replaceWith(this.#asImage(element));
    if (element instanceof SVGUseElement) copy.setAttribute("href", embedder.sprite(element.href.baseVal));
    else if (element instanceof HTMLImageElement) copy.setAttribute("src", await embedder.file(element.src));
    else if (element instanceof SVGImageElement)
      copy.setAttribute("href", await embedder.file(element.href.baseVal));
    else if (element instanceof HTMLOptionElement) copy.toggleAttribute("selected", element.selected);
    else if (element instanceof HTMLTextAreaElement) copy.textContent = element.value;
    else if (element instanceof HTMLInputElement) {
      copy.setAttribute("value", element.value);
      copy.toggleAttribute("checked", element.checked);
    }
    const { style } = /** @type {HTMLElement} */ (copy);
    if (copy.getAttribute("style")?.includes("url(")) style.cssText = await embedder.withFiles(style.cssText);
  }

  /** @param {HTMLCanvasElement} canvas */
  #asImage(canvas) {
    const image = this.#aside.createElement("img");
    for (const { name, value } of canvas.attributes)
      if (!["style", "width", "height"].includes(name)) image.setAttribute(name, value);
    image.style.cssText = canvas.style.cssText;
    image.dataset.canvas = "";
    if (canvas.getClientRects().length) image.src = canvas.toDataURL();
    return image;
  }

  /**
   * @param {Element} page
   * @param {string} sprites
   */
  #framed(page, sprites) {
    const markup = new XMLSerializer().serializeToString(page);
    return `<defs>${sprites}</defs><foreignObject width="100%" height="100%">${markup}</foreignObject>`;
  }

  /** @param {string} markup */
  async #imageOf(markup) {
    const { clientWidth, style, dataset } = document.documentElement;
    // In the image, this is what `:root` selects.
    const root = this.#aside.createElementNS("http://www.w3.org/2000/svg", "svg");
    Object.assign(root.dataset, dataset);
    root.style.cssText = style.cssText;
    root.setAttribute("width", String(clientWidth));
    root.setAttribute("height", String(innerHeight));
    const opening = new XMLSerializer().serializeToString(root).replace(/\/>$/, ">");
    const image = new Image();
    image.src = `data:image/svg+xml,${encoded(opening)}${await this.#styles}${encoded(`${markup}</svg>`)}`;
    return new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error("This browser could not draw the game's screen into a video."));
    });
  }
}

/** @param {string} markup */
const encoded = (markup) => encodeURIComponent(markup.replace(NOT_IN_XML, ""));

/** @param {string} css */
const styleElement = (css) => `<style>${css.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</style>`;

/**
 * @param {Animation} animation
 * @param {string} mark An attribute, by which the rule finds the copy.
 * @param {Map<Element, Element>} copyOf
 * @returns {string} A rule that holds the copy where the animation is now.
 */
function freeze({ effect }, mark, copyOf) {
  if (!(effect instanceof KeyframeEffect && effect.target)) return "";
  copyOf.get(effect.target)?.setAttribute(mark, "");
  const style = getComputedStyle(effect.target, effect.pseudoElement);
  const values = [...new Set(effect.getKeyframes().flatMap(Object.keys))]
    .filter((name) => !NOT_PROPERTIES.includes(name))
    .map((name) => (name.startsWith("--") ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase()))
    .map((name) => `${name}: ${style.getPropertyValue(name)} !important;`);
  return `[${mark}]${effect.pseudoElement ?? ""} { ${values.join("")} }`;
}

/**
 * @param {Element} element
 * @param {Element} copy
 * @param {string} mark
 * @returns {string} A rule that moves the copy's content as far as the element is scrolled.
 */
function keepScrolling(element, copy, mark) {
  if (!(element instanceof HTMLElement && (element.scrollLeft || element.scrollTop))) return "";
  copy.setAttribute(mark, "");
  return `[${mark}] > * { translate: ${-element.scrollLeft}px ${-element.scrollTop}px }`;
}
