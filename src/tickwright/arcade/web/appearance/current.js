/** The appearance now in force, for what CSS cannot reach, such as a canvas. */

/** @typedef {keyof typeof COLOURS} ColourName */
/** @typedef {Record<ColourName, string>} Palette Each colour as `#rrggbb`. */

/** The shell's CSS variables, and what a player calls each. */
export const COLOURS = {
  page: "Page",
  raised: "Panels",
  line: "Borders",
  hair: "Dividers",
  ink: "Text",
  muted: "Quiet text",
  moss: "Good",
  blood: "Danger",
  gold: "Accent",
};
export const NAMES = /** @type {ColourName[]} */ (Object.keys(COLOURS));

const root = document.documentElement;

export function palette() {
  const style = getComputedStyle(root);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
}

/** 1 at the usual text size. */
export const textScale = () => Number.parseFloat(root.style.fontSize) / 100;

export const isLight = () => root.style.colorScheme === "light";

/**
 * Call `update` now, and after each change of colours or text size.
 * @param {() => void} update
 * @param {AbortSignal} [signal] Stops it.
 */
export function followAppearance(update, signal) {
  addEventListener("appearance", update, { signal });
  update();
}

/**
 * @param {string} from As `#rrggbb`, like `to` and the result.
 * @param {string} to
 * @param {number} share How much of `to`.
 */
export function blend(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
