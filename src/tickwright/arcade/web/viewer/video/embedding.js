/** The page's styles, pictures and sprite sheets as text, since an SVG image may fetch nothing. */

const CSS_URL = /url\((?:"([^"]*)"|'([^']*)'|([^"')]*))\)/g;
const UNWANTED = /\/\*[\s\S]*?\*\/|@import[^;]*;/g;
/** In a selector. A canvas is shown as an `img`, because one in an image stays blank. */
const CANVAS = /(?<![\w.#-])canvas(?![\w-])(?=[^;{}]*\{)/g;

/** @param {Blob} blob @returns {Promise<string>} */
function dataUrlOf(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(String(reader.result));
  });
}

export class Embedder {
  /** @type {Map<string, Promise<string>>} */
  #files = new Map();
  /** @type {Map<string, {prefix: string, markup: Promise<string>}>} By the address of the sprite sheet. */
  #sheets = new Map();

  /** All of the page's rules that apply in this window. */
  async styles() {
    const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
    const texts = await Promise.all(sheets.map((sheet) => this.#textOf(sheet)));
    // An image has no pointer and no settings, and would answer a query otherwise than the window does.
    return texts
      .join("")
      .replace(/@media([^{]*)/g, (_, query) => `@media ${matchMedia(query).matches ? "all" : "not all"}`)
      .replace(CANVAS, "img:where([data-canvas])");
  }

  /**
   * @param {string} css
   * @param {string | null} [base]
   */
  async withFiles(css, base) {
    const addresses = [...css.matchAll(CSS_URL)].map(([, ...spellings]) => spellings.join(""));
    const files = await Promise.all(addresses.map((address) => this.file(address, base)));
    return css.replace(CSS_URL, () => `url(${JSON.stringify(files.shift())})`);
  }

  /**
   * @param {string} address
   * @param {string | null} [base]
   */
  async file(address, base) {
    if (/^(#|data:|$)/.test(address)) return address;
    const { href } = new URL(address, base ?? location.href);
    const file = this.#files.get(href) ?? fetch(href).then(async (reply) => dataUrlOf(await reply.blob()));
    this.#files.set(href, file);
    return file;
  }

  /** @param {string} address A `use` element's. @returns {string} Its address among `sprites()`. */
  sprite(address) {
    const [path, id] = address.split("#");
    if (!path) return address;
    // Two sheets may use the same ids.
    const prefix = this.#sheets.get(path)?.prefix ?? `sheet${this.#sheets.size}-`;
    if (!this.#sheets.has(path)) this.#sheets.set(path, { prefix, markup: sheetAt(path, prefix) });
    return `#${prefix}${id}`;
  }

  async sprites() {
    return (await Promise.all([...this.#sheets.values()].map(({ markup }) => markup))).join("");
  }

  /**
   * From its file, since a browser writes out nothing for some shorthands that hold a variable.
   * @param {CSSStyleSheet} sheet
   * @returns {Promise<string>}
   */
  async #textOf({ href, cssRules }) {
    const rules = [...cssRules];
    const imported = rules
      .map((rule) => rule instanceof CSSImportRule && rule.styleSheet)
      .filter((each) => !!each);
    const own = href ? await (await fetch(href)).text() : rules.map((rule) => rule.cssText).join("");
    const texts = [
      ...imported.map((each) => this.#textOf(each)),
      this.withFiles(own.replace(UNWANTED, ""), href),
    ];
    return (await Promise.all(texts)).join("");
  }
}

/**
 * @param {string} path
 * @param {string} prefix For its ids.
 */
async function sheetAt(path, prefix) {
  const sheet = new DOMParser().parseFromString(await (await fetch(path)).text(), "image/svg+xml");
  const markup = new XMLSerializer().serializeToString(sheet.documentElement);
  return markup.replace(/\sid="|href="#|url\(#/g, (start) => start + prefix);
}
