/** Stands in for the knight's `main.js`, mounts the real one, and notes what it is shown and what it sends. */

import { mount as mountScreen } from "/games/knight/main.js?real";

export async function mount(root, host) {
  const eyes = { view: null, events: [], sent: [], answered: 0, now: host.now, paused: host.paused };
  async function act(action) {
    eyes.sent.push(action);
    const isTaken = await host.act(action);
    eyes.answered++;
    return isTaken;
  }
  const screen = await mountScreen(root, { ...host, act });
  window.eyes = eyes;
  return {
    ...screen,
    show(view, events, stepMs) {
      screen.show(view, events, stepMs);
      eyes.view = view;
      eyes.events.push(...events);
    },
  };
}
