/**
 * Puts the player's appearance on the page, from storage, from another tab or from the dialog.
 * A classic script, since a module would run after the first paint.
 */

{
  const KEY = "tickwright.appearance.1";
  const root = document.documentElement;
  /** @type {string[]} */
  let overridden = [];

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /** @param {string} hex */
  function isPale(hex) {
    const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 128;
  }

  /** @param {{theme?: unknown, colours?: unknown, size?: unknown}} choice Any part of it may be damaged. */
  function apply({ theme, colours, size }) {
    const own = Object.entries(colours ?? {}).filter(
      ([name, hex]) => /^[a-z]+$/.test(name) && typeof hex === "string" && /^#[0-9a-f]{6}$/.test(hex),
    );
    for (const name of overridden) root.style.removeProperty(`--${name}`);
    for (const [name, hex] of own) root.style.setProperty(`--${name}`, hex);
    overridden = own.map(([name]) => name);
    root.toggleAttribute("data-own-colours", own.length > 0);

    // With no theme named, each game keeps its own mood.
    const named = typeof theme === "string" ? theme : "dark";
    if (named === "dark" && !own.length) delete root.dataset.theme;
    else root.dataset.theme = named;

    const percent = typeof size === "number" && size >= 87 && size <= 150 ? size : 100;
    root.style.fontSize = `${percent}%`;
    root.toggleAttribute("data-large-text", percent > 100);

    const page = getComputedStyle(root).getPropertyValue("--page");
    root.style.colorScheme = isPale(page) ? "light" : "dark";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
    dispatchEvent(new Event("appearance"));
  }

  addEventListener("appearancechosen", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    apply(detail);
    try {
      localStorage.setItem(KEY, JSON.stringify(detail));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
  addEventListener("storage", ({ key }) => (key === KEY || key === null) && apply(stored()));
  addEventListener("pageshow", ({ persisted }) => persisted && apply(stored()));
  apply(stored());
}
