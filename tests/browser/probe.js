/** Stands in for a game's screen: it notes all that the shell shows it, and lends its host to the test. */

export function mount(root, host) {
  root.textContent = "The board";
  const shown = [];
  window.probe = { host, shown };
  return { show: (view, events, stepMs) => shown.push({ view, events, stepMs, now: host.now() }) };
}
