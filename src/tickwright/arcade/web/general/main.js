/** The screen of a game that has none of its own: its view, its legal actions, and a bot to step. */

import { call, startRun, startSequel } from "../shell/api.js";
import { button, el, fill } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { Actions } from "./actions.js";
import { Stepper } from "./stepper.js";
import { ViewPanel } from "./view.js";

/** @import {GameEvent, GameInfo, Host, Screen} from "../types.js" */

const KEPT_EVENTS = 60;
/** With a clock, the server's run is up to this far behind the screen's. */
const LAG_MS = 300;

/**
 * @param {string} name
 * @param {...HTMLElement} content
 */
const section = (name, ...content) =>
  el("section", { "aria-label": name }, el("h2", { class: "label" }, name), ...content);

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @param {GameInfo} game
 * @returns {Screen}
 */
export function mount(root, host, game) {
  const [panel, actions, stepper] = [new ViewPanel(), new Actions(host), new Stepper(host, game)];
  const log = el("ol", { class: "log", tabindex: 0, "aria-label": "Events, the latest first" });
  const spoken = el("p", { class: "spoken", role: "status" });
  const ending = el("div", { class: "general-ending", hidden: true });
  const controls = [section("Actions", actions.element), section("Bot", stepper.element)];
  const side = el(
    "div",
    { class: "side" },
    ending,
    !host.watching && controls,
    section("Events", log),
    spoken,
  );
  root.append(el("div", { class: "general" }, section("State", panel.element), side));
  let isAsking = false;
  let isStale = false;

  /** One question is under way at a time, however fast the views come. */
  async function refresh() {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    while (isStale && !host.run().over) {
      isStale = false;
      if (game.clock === "realtime") await new Promise((resolve) => setTimeout(resolve, LAG_MS));
      const offer = await call(`runs/${host.run().id}/actions`).catch(toast);
      if (offer) actions.show(offer);
      if (offer) stepper.offer(offer.bots);
    }
    isAsking = false;
  }

  /** @param {GameEvent[]} events */
  function tell(events) {
    for (const { t, type, text } of events) log.prepend(el("li", {}, el("small", {}, t), text ?? type));
    while (log.children.length > KEPT_EVENTS) log.lastElementChild?.remove();
    if (events.length && game.clock === "turns")
      spoken.textContent = events.map(({ text }) => text).join(" ");
  }

  function end() {
    const run = host.run();
    const again = () => (run.has_sequel ? startSequel(run) : startRun({ game: game.id, preset: run.preset }));
    const next = button("Play again", () => again().catch(toast), { class: "button primary" });
    const replay =
      run.seed !== null && el("a", { class: "button", href: `/watch/${run.id}` }, "Watch the replay");
    const told = [el("h2", {}, run.summary?.title ?? "The end"), el("p", {}, run.summary?.line)];
    fill(ending, told, el("div", { class: "buttons" }, next, replay)).hidden = false;
    for (const control of controls) control.hidden = true;
    next.focus();
  }

  return {
    show(view, events, stepMs) {
      panel.show(view);
      // After a jump in a replay, what was told no longer leads up to this moment.
      if (host.watching && !stepMs) fill(log);
      tell(events);
      if (host.watching) return;
      stepper.saw();
      if (!host.run().over) refresh();
      else if (ending.hidden) end();
    },
  };
}
