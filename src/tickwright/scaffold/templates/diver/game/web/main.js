/** The screen. It draws the view that `state.py` gives, and sends the player's actions. It holds no rules. */

import { button, counted, el, fill, isPageKey, startRun, toast } from "/static/kit.js";
import { makeSea, percent } from "./sea.js";

/** @import {Host, Screen} from "/static/types.js" */

const MOVES = [
  { action: "down", label: "Swim down", key: "ArrowDown", cap: "↓" },
  { action: "open", label: "Open oyster", key: "ArrowRight", cap: "→" },
  { action: "surface", label: "Surface", key: "ArrowUp", cap: "↑" },
];
const HELP =
  "Each metre and each oyster takes a breath, and so does each metre back. The current may take more.";

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Screen}
 */
export function mount(root, host) {
  const sea = makeSea();
  const figures = el("dl", { class: "figures" });
  const air = el("progress", { "aria-label": "Air" });
  const news = el("p", { class: "news", role: "status" }, HELP);
  const buttons = MOVES.map(({ action, label, cap }) =>
    button([label, el("kbd", { "aria-hidden": "true" }, cap)], () => host.act(action)),
  );
  const moves = el("div", { class: "moves" }, buttons);
  const again = () => startRun({ game: host.run().game, preset: host.run().preset }).catch(toast);
  const ending = el("div", { class: "ending", hidden: true });
  const panel = el("div", { class: "panel" }, figures, air, news, moves, ending);
  root.append(el("div", { class: "diving" }, sea.element, panel));

  addEventListener("keydown", (event) => {
    const pressed = buttons[MOVES.findIndex(({ key }) => key === event.key)];
    if (!pressed || host.watching || !isPageKey(event)) return;
    event.preventDefault();
    if (!event.repeat) pressed.click();
  });

  return {
    show(view, events) {
      sea.show(view);
      const shown = {
        Dive: `${view.dive}/${view.dives}`,
        "In the boat": view.pearls,
        "In the bag": view.bag,
        Air: view.air,
        "Way up": `${view.depth} m`,
        "Safe now": percent(view.chance),
      };
      fill(
        figures,
        Object.entries(shown).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
      );
      Object.assign(air, { max: view.full_air, value: view.air });
      for (const { type, text } of events) fill(news, text).dataset.type = type;
      MOVES.forEach(({ action }, at) => {
        buttons[at].disabled = host.watching || !view.actions.includes(action);
      });
      moves.hidden = view.over;
      ending.hidden = !view.over;
      if (!view.over) return;
      const next = !host.watching && button("Dive again", again, { class: "button primary" });
      const replay =
        next && el("a", { class: "button", href: `/watch/${host.run().id}` }, "Watch the replay");
      fill(ending, el("h2", {}, counted(view.pearls, "pearl")), next, replay);
      if (next) next.focus();
    },
  };
}
