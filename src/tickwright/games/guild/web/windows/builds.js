/** Builds: how far each has come, and what wearing or putting away a relic would do to it. */

import { picture } from "../art.js";
import { note, sentences } from "../parts.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Relic, Tier, View} from "../view.js" */

/** @type {(view: View, build: string) => number} */
const wornOf = ({ relics }, build) => relics.builds.find(({ id }) => id === build)?.worn ?? 0;

/** @type {(view: View, relic: Relic) => Tier | undefined} The bonus that comes or goes with it. */
export function tierAtStake(view, { build, is_worn }) {
  const withIt = wornOf(view, build) + (is_worn ? 0 : 1);
  return view.manual.builds[build]?.tiers.find(({ worn }) => worn === withIt);
}

/** @type {(view: View, relic: Relic) => Child} */
export function buildEffect(view, relic) {
  const [tier, worn] = [tierAtStake(view, relic), wornOf(view, relic.build)];
  if (relic.is_worn)
    return tier ? h("span.bad", {}, `The bonus at ${tier.worn} needs it`) : "No bonus needs it";
  if (tier) return h("span.good", {}, `Would win the bonus at ${tier.worn}`);
  const next = view.manual.builds[relic.build].tiers.find((each) => each.worn > worn);
  return next ? `Would make ${worn + 1} of ${next.worn}` : "Would add no bonus";
}

/**
 * @param {View} view
 * @param {string} id
 */
export function buildHeading(view, id) {
  const [{ name, about, tiers }, worn] = [view.manual.builds[id], wornOf(view, id)];
  const pips = Array.from({ length: Math.max(...tiers.map((tier) => tier.worn)) }, (_, at) =>
    h("i", {
      class: `${at < worn ? "is-lit" : ""} ${tiers.some((tier) => tier.worn === at + 1) ? "is-tier" : ""}`,
    }),
  );
  const bonuses = tiers.map((tier) => {
    const isWon = worn >= tier.worn;
    return h(
      "p.tier",
      { class: isWon && "is-won" },
      h("b", {}, `At ${tier.worn}`),
      h("span", {}, sentences(tier.changes)),
      h("span.tier-mark", {}, isWon && [picture("tick"), h("span.spoken", {}, " Won.")]),
    );
  });
  return h(
    "div.build",
    { key: `build ${id}` },
    h(
      "div.build-name",
      { tip: () => note(name, about, "Wear enough of its relics for each bonus.") },
      picture(id),
      h("b", {}, name),
      h("span.build-pips", {}, pips),
      h("small", {}, `${worn} worn`),
    ),
    bonuses,
  );
}

/**
 * Relics in the order of their builds, each build under its heading.
 * @param {View} view
 * @param {Relic[]} relics
 * @param {(relic: Relic) => Child} draw
 */
export const byBuild = (view, relics, draw) =>
  ["", ...Object.keys(view.manual.builds)].map((id) => {
    const own = relics.filter(({ build }) => build === id);
    return own.length > 0 && [id && buildHeading(view, id), own.map(draw)].filter((part) => part);
  });
