/** A designer's bench: a form that rolls, over what was rolled. `benches.py` does the rolling. */

import { button, continueGame, el, fill, toast } from "/static/kit.js";
import { renderInto } from "../render.js";
import { Tooltips } from "../tooltips.js";
import { drawHeroes, drawPack, mapFacts } from "./exhibits.js";
import { WholeMap } from "./whole-map.js";

/** @import {Host, Screen} from "/static/types.js" */
/** @import {Item, View} from "../view.js" */
/**
 * @typedef {object} Bench
 * @property {string} kind
 * @property {Record<string, string>} kinds Each with its name.
 * @property {string} seed
 * @property {number} deepest
 * @property {Item[]} pack
 */
/** @typedef {View & {bench: Bench}} BenchView */

const randomSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** @param {Host} host */
function rollingForm(host) {
  const kind = el("select", { onchange: () => element.requestSubmit() });
  const seed = el("input", { inputmode: "numeric", required: true, autocomplete: "off" });
  const depth = el("input", { type: "number", required: true, min: 1 });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    host.act({ type: "roll", bench: kind.value, seed: seed.value.trim(), depth: Number(depth.value) });
  };
  const reseed = () => {
    seed.value = randomSeed();
    element.requestSubmit();
  };
  // Closed, it is no longer the run that "Continue" opens.
  const leave = async () => {
    if (host.run().over || (await host.act({ type: "close" }))) continueGame(host.run().game).catch(toast);
  };
  const controls = el(
    "fieldset",
    {},
    el("label", {}, "Bench", kind),
    el("label", {}, "Seed", seed),
    el("label", {}, "Depth", depth),
    el("button", { class: "act main" }, "Roll"),
    button("New seed", reseed, { class: "act" }),
  );
  /** @type {HTMLFormElement} */
  const element = el(
    "form",
    { class: "rolling", onsubmit },
    controls,
    !host.watching && button("Leave", leave, { class: "act" }),
  );
  /** @param {BenchView} view */
  function show({ bench, depth: rolled, ending }) {
    const options = Object.entries(bench.kinds).map(([value, name]) => el("option", { value }, name));
    if (!kind.length) fill(kind, options);
    [kind.value, seed.value] = [bench.kind, bench.seed];
    [depth.value, depth.max] = [String(rolled), String(bench.deepest)];
    controls.disabled = host.watching || Boolean(ending);
  }
  return { element, show };
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Screen}
 */
export function mountBench(root, host) {
  const element = el("div", { class: "guild bench" });
  const [tooltips, form] = [new Tooltips(element), rollingForm(host)];
  const map = new WholeMap(tooltips);
  const caption = el("p", { class: "caption", role: "status" });
  const shelf = el("div", { class: "page", tabindex: 0, role: "group", "aria-label": "What was rolled" });
  fill(element, form.element, caption, map.element, shelf, tooltips.element);
  root.append(element);
  document.body.classList.add("has-bench");
  let shown = "";
  return {
    show(/** @type {BenchView} */ view) {
      const { kind, seed } = view.bench;
      const facts = [kind, seed, view.depth, view.ending].join();
      if (facts === shown) return;
      shown = facts;
      tooltips.hide();
      form.show(view);
      [map.element.hidden, shelf.hidden] = [kind !== "map", kind === "map"];
      const about = {
        map: mapFacts(view),
        gear: `${view.bench.pack.length} pieces, as they are found there.`,
        hero: "The party that a game begun there would have.",
      }[kind];
      caption.textContent = `Seed ${seed}, level ${view.depth}. ${about}`;
      renderInto(shelf, kind === "gear" && drawPack(view.bench.pack), kind === "hero" && drawHeroes(view));
      if (kind === "map") map.show(view);
    },
  };
}
