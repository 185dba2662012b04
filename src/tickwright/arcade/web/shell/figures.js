/** Numbers as people read and type them. */

/** @type {Intl.NumberFormatOptions} */
const DIGITS = { maximumSignificantDigits: 3, maximumFractionDigits: 0, roundingPriority: "morePrecision" };

export const whole = new Intl.NumberFormat("en").format;
export const figure = new Intl.NumberFormat("en", DIGITS).format;
export const signed = new Intl.NumberFormat("en", { ...DIGITS, signDisplay: "exceptZero" }).format;

/** @param {number} share */
export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

/** @param {number} ms */
export const minutes = (ms) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/**
 * Text that is not a number goes on as typed, so that the server's message can name it.
 * @param {string} text
 */
export function numberIn(text) {
  if (text.trim() === "") return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
