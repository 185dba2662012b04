/** The screen. It draws the view that `state.py` gives, and sends the player's words. It holds no rules. */

import { button, capital, counted, el, fill, startRun, toast } from "/static/kit.js";
import { makeShore } from "./shore.js";

/** @import {Host, Screen} from "/static/types.js" */

const HELP =
  "The raft goes as far as its weakest part allows. You see the stakes of an idea before you try it.";

/** @param {Record<string, number>} amounts */
const listed = (amounts) =>
  Object.entries(amounts)
    .map(([name, amount]) => `${amount} ${name}`)
    .join(", ");

/** @param {Record<string, string | number>} facts */
const rows = (facts) =>
  Object.entries(facts).map(([name, value]) =>
    el("div", {}, el("dt", {}, capital(name)), el("dd", {}, value)),
  );

/** @param {any} ruling */
function stakes({ costs, gains, hours, odds, failure_costs, amendments }) {
  const facts = {
    takes: `${listed(costs)}, ${counted(hours, "hour")}`,
    gives: listed(gains),
    odds: `${odds.success}% whole, ${odds.partial}% half, ${odds.failure}% nothing`,
    ...(odds.failure && { "at worst": `lose ${listed(failure_costs)}` }),
  };
  return [el("dl", { class: "stakes" }, rows(facts)), el("p", { class: "hint" }, amendments.join(" "))];
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Screen}
 */
export function mount(root, host) {
  const shore = makeShore();
  const figures = el("dl", { class: "figures" });
  const words = el("input", { autocomplete: "off", placeholder: "Tie the kegs to the hull" });
  const ideas = el("div", { class: "ideas" });
  const verdict = el("div", { class: "verdict", role: "status" }, el("p", {}, HELP));
  const commit = button("Try it", () => host.act("commit"), { class: "button primary" });
  const launch = button("Launch now", () => host.act("launch"));
  const ask = el("button", { class: "button" }, "Ask");
  const form = el("form", { class: "asking" }, el("label", {}, "Your idea", words), ask);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await host.act({ say: words.value })) words.value = "";
  };
  const asking = el("div", { class: "stack" }, form, ideas);
  const choices = el("div", { class: "buttons" }, commit, launch);
  const ending = el("div", { class: "stack ending", hidden: true });
  const again = () => startRun({ game: host.run().game, preset: host.run().preset }).catch(toast);
  const panel = el("div", { class: "stack" }, figures, asking, verdict, choices, ending);
  root.append(el("div", { class: "rafting" }, shore.element, panel));

  return {
    show(view, events) {
      const { ruling, hours, strength, miles } = view;
      shore.show(view);
      fill(figures, rows({ ...view.goods, hours, strength, miles }));
      const suggested = /** @type {string[]} */ (Object.values(view.suggestions));
      if (ideas.textContent !== suggested.join("")) {
        fill(
          ideas,
          suggested.map((text) => button(text, () => host.act({ say: text }))),
        );
      }
      const last = events.at(-1);
      const said = el("p", { class: "hint" }, `“${view.idea}”`);
      const isAllowed = ruling?.verdict === "attempt";
      if (view.idea) fill(verdict, said, el("p", {}, ruling?.reason), isAllowed && stakes(ruling));
      else if (last) fill(verdict, el("p", { "data-result": last.result }, last.text));
      commit.disabled = !isAllowed;
      asking.hidden = choices.hidden = view.over || host.watching;
      ending.hidden = !view.over;
      if (!view.over) return;
      const next = !host.watching && button("Another wreck", again, { class: "button primary" });
      const replay =
        next && el("a", { class: "button", href: `/watch/${host.run().id}` }, "Watch the replay");
      fill(ending, el("h2", {}, miles ? `${miles} miles` : "It comes apart"), next, replay);
      if (next) next.focus();
    },
  };
}
