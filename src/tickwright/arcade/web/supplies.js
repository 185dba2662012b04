/** What a game fetches before it first draws. */

/** A canvas does not redraw when its font arrives. */
export const loadCanvasFont = () => document.fonts.load('700 12px "JetBrains Mono"').catch(() => {});

/**
 * @param {string} file One that `scripts/vendor.py` writes.
 * @returns {Promise<Record<string, string>>} Each emoji's drawing, as SVG text.
 */
export async function loadTwemoji(file) {
  const response = await fetch(`/static/vendor/${file}.json`);
  if (!response.ok) throw new Error("The game's pictures could not be loaded.");
  return response.json();
}
