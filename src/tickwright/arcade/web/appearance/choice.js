/** What the player can choose, and has chosen. `apply.js` puts a choice on the page and remembers it. */

import { palette, textScale } from "./current.js";

/** @typedef {{theme: string, colours: import("./current.js").Palette | null, size: number}} Choice */

/** Their colours are in `themes.css`. */
export const THEMES = { dark: "Dark", light: "Light", contrast: "High contrast", safe: "Colour-blind safe" };
export const SIZES = [87, 100, 115, 130, 150];
/** @type {Choice} */
export const USUAL = { theme: "dark", colours: null, size: 100 };

/** @returns {Choice} */
export function chosen() {
  const { theme = "", ownColours } = document.documentElement.dataset;
  return {
    theme: Object.hasOwn(THEMES, theme) ? theme : USUAL.theme,
    colours: ownColours === undefined ? null : palette(),
    size: Math.round(textScale() * 100),
  };
}

/** @param {Partial<Choice>} change */
export function choose(change) {
  dispatchEvent(new CustomEvent("appearancechosen", { detail: { ...chosen(), ...change } }));
}
