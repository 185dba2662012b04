/** The Twemoji drawings. `scripts/vendor.py` gathers each emoji that these scripts or an item name. */

import { el, loadTwemoji } from "/static/kit.js";

/** @type {Record<string, string>} */
let drawings = {};
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @type {Map<string, string>} Where each emoji is on the sheet, as a background's position. */
const sprites = new Map();
const SPRITE_PX = 120;
const SPRITE_GAP_PX = 8;

export const STEED = "steed";
/** The brown horse, as a white chess piece with a golden mane. */
const STEED_COAT = { "#C1694F": "#fff8e7", "#D99E82": "#ffffff", "#662113": "#b08d6a", "#292F33": "#f5a623" };

/** @param {string} drawing */
const addressOf = (drawing) =>
  `data:image/svg+xml,${encodeURIComponent(drawing.replace("<svg", '<svg width="36" height="36"'))}`;

export async function loadArt() {
  drawings = await loadTwemoji(import.meta.resolve("./vendor/twemoji.json"));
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
  paintSheet();
}

/** @param {string} emoji */
export const imageOf = (emoji) => images.get(emoji);

/** The outline of Twemoji's pawn, 36 units tall. */
export const pawnOutline = () => new Path2D(drawings["♟️"].match(/ d="([^"]+)"/)?.[1]);

/** The page traces a drawing anew each time that it paints it, and only copies from a sheet of them all. */
function paintSheet() {
  const side = Math.ceil(Math.sqrt(images.size));
  const pitch = SPRITE_PX + SPRITE_GAP_PX;
  const canvas = el("canvas", { width: side * pitch, height: side * pitch });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const percent = (/** @type {number} */ line) => `${(100 * line * pitch) / (canvas.width - SPRITE_PX)}%`;
  for (const [index, [emoji, image]] of [...images].entries()) {
    const [column, row] = [index % side, Math.floor(index / side)];
    context?.drawImage(image, column * pitch, row * pitch, SPRITE_PX, SPRITE_PX);
    sprites.set(emoji, `${percent(column)} ${percent(row)}`);
  }
  const sheet = new CSSStyleSheet();
  const size = `${(100 * canvas.width) / SPRITE_PX}%`;
  sheet.replaceSync(`.sprite { background: url(${canvas.toDataURL()}) 0 0 / ${size} no-repeat }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * An emoji for the page. One with no drawing is left to the system's font.
 * @param {string} emoji
 */
export function picture(emoji) {
  const place = sprites.get(emoji);
  if (!place) return el("span", { class: "emoji", "aria-hidden": "true" }, emoji);
  const sprite = el("span", { class: "emoji sprite" });
  sprite.style.backgroundPosition = place;
  return sprite;
}
