/** The Twemoji drawings. `scripts/vendor.py` gathers each emoji that these scripts or an item name. */

import { el } from "/static/dom.js";

/** @type {Record<string, string>} */
let drawings = {};
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @type {Map<HTMLImageElement, string>} */
const bitmaps = new Map();
const BITMAP_PX = 96;

export const STEED = "steed";
/** The brown horse, as a white chess piece with a golden mane. */
const STEED_COAT = { "#C1694F": "#fff8e7", "#D99E82": "#ffffff", "#662113": "#b08d6a", "#292F33": "#f5a623" };

/** @param {string} drawing */
const addressOf = (drawing) =>
  `data:image/svg+xml,${encodeURIComponent(drawing.replace("<svg", '<svg width="36" height="36"'))}`;

export async function loadArt() {
  const response = await fetch("/static/vendor/twemoji.json");
  if (!response.ok) throw new Error("The game's pictures could not be loaded.");
  drawings = await response.json();
  drawings[STEED] = Object.entries(STEED_COAT).reduce(
    (horse, [brown, white]) => horse.replaceAll(brown, white),
    drawings["🐴"],
  );
  // A canvas draws nothing of an image that is still loading.
  const loading = Object.entries(drawings).map(([emoji, drawing]) => {
    const image = el("img", { src: addressOf(drawing) });
    images.set(emoji, image);
    return new Promise((resolve) => {
      image.onload = image.onerror = resolve;
    });
  });
  await Promise.all(loading);
}

/** @param {string} emoji */
export const imageOf = (emoji) => images.get(emoji);

/** The outline of Twemoji's pawn, 36 units tall. */
export const pawnOutline = () => new Path2D(drawings["♟️"].match(/ d="([^"]+)"/)?.[1]);

/**
 * A drawing is traced anew each time that the page paints it, and a bitmap is only copied.
 * @param {HTMLImageElement} image
 */
function bitmapOf(image) {
  if (!bitmaps.has(image)) {
    const canvas = el("canvas", { width: BITMAP_PX, height: BITMAP_PX });
    canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, BITMAP_PX, BITMAP_PX);
    bitmaps.set(image, canvas.toDataURL());
  }
  return bitmaps.get(image);
}

/**
 * An emoji for the page. One with no drawing is left to the system's font.
 * @param {string} emoji
 * @param {boolean} isBusy It sits in something that is repainted during play.
 */
export function picture(emoji, isBusy = false) {
  const image = images.get(emoji);
  const src = image && isBusy ? bitmapOf(image) : image?.src;
  return src
    ? el("img", { class: "emoji", src, alt: "", draggable: "false" })
    : el("span", { class: "emoji", "aria-hidden": "true" }, emoji);
}

export function credit() {
  const link = (/** @type {string} */ href, /** @type {string} */ words) =>
    el("a", { href, target: "_blank", rel: "noreferrer" }, words);
  return el(
    "p",
    { class: "credit" },
    "Art adapted from ",
    link("https://github.com/discord/twemoji", "Twemoji"),
    ", ",
    link("https://creativecommons.org/licenses/by/4.0/", "CC-BY 4.0"),
  );
}
