/**
 * Stands in for a game's screen: it notes all that the shell shows it, and lends its host to the test.
 * With `?screen` in the page's address, the game's own screen is shown the same.
 */

export async function mount(root, host) {
  const hasScreen = new URLSearchParams(location.search).has("screen");
  const screen = hasScreen ? await (await import("./main.js?own")).mount(root, host) : null;
  if (!screen) root.textContent = "The board";
  const shown = [];
  window.probe = { host, shown };
  return {
    show(view, events, stepMs) {
      shown.push({ view, events, stepMs, now: host.now() });
      screen?.show(view, events, stepMs);
    },
  };
}
