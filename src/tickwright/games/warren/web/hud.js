/** The panel beside the board. Each part keeps its height, so nothing shifts from tick to tick. */

import { button, capital, counted, el, fill, openDialog } from "/static/kit.js";
import { giftIcon, glyph } from "./art.js";
import { inReach, percent } from "./view.js";

/** @import {Child} from "/static/types.js" */
/** @import {View} from "./view.js" */
/** @typedef {{after: number, text: string}} Resumed A line of the screen's own, after the log's line of that number. */

/** @type {Record<string, string>} */
const LOG_TONES = {
  located: "blood",
  siege: "blood",
  fall: "blood",
  trail: "blood",
  wading: "blood",
  detour: "blood",
  decoy_caught: "blood",
  dusk: "gold",
  dawn: "gold",
  truce: "gold",
  outlasted: "gold",
  attack: "moss",
  defence: "moss",
};
const ATTACKS_LISTED = 2;

/** @type {(title: string, name: string, ...content: (Child | Child[])[]) => HTMLElement} */
const part = (title, name, ...content) => el("section", { class: name }, el("h3", {}, title), ...content);

/**
 * @param {Child | Child[]} label
 * @param {number} share
 * @param {string} figure
 * @param {string} tone
 */
function gauge(label, share, figure, tone) {
  const bar = el("i");
  bar.style.width = `${Math.min(1, share) * 100}%`;
  return el(
    "p",
    { class: "gauge" },
    el("span", {}, label),
    el("span", { class: `level ${tone}` }, bar),
    el("b", {}, figure),
  );
}

/** @type {(label: Child | Child[], odds: number) => HTMLElement} */
const oddsGauge = (label, odds) => gauge(label, odds, percent(odds), odds >= 0.5 ? "moss" : "blood");

/** @param {View} view */
function troopPart({ troop, panel, cards }) {
  const { growth } = panel;
  const brood = growth?.brood_every ? ", and brood" : "";
  const now = !growth
    ? "No growth in the open"
    : growth.starved
      ? "No growth under siege"
      : `+${growth.now} a tick${brood}`;
  const next = growth?.starved
    ? "Until it lifts"
    : growth?.next_in
      ? `+${growth.next} in ${counted(growth.next_in, "tick")}`
      : growth && (troop.cover ? "While in cover" : "Fully settled");
  const joining = cards.extras.reserve ?? "At dawn, those who do not wake join it.";
  const tip = `The reserve only pays for spends. ${joining}`;
  return el(
    "section",
    { class: "troop" },
    el("div", {}, el("h3", {}, "Troop"), el("p", { class: "figure moss" }, troop.size)),
    el("div", { "data-tip": tip }, el("h3", {}, "Reserve"), el("p", { class: "figure" }, troop.reserve)),
    el(
      "div",
      { class: "growth" },
      el("h3", {}, "Growth"),
      el("p", { class: growth?.starved && "blood" }, now),
      el("p", { class: "hint" }, next),
    ),
  );
}

/** @param {View} view */
function defencePart({ troop, panel, cards }) {
  const { muster } = panel;
  return part(
    `If they come: defence ${panel.defence}`,
    "defence",
    panel.estimate !== null &&
      el(
        "p",
        { class: "guess", "data-tip": cards.extras["their guess"] },
        "They guess we are ",
        el("b", { class: "gold" }, panel.estimate),
        el("span", { class: "hint" }, ` (we are ${troop.size})`),
      ),
    panel.beats.map(({ sweepers, odds }) => oddsGauge(`Beat ${counted(sweepers, "sweeper")}`, odds)),
    muster &&
      gauge(
        "Their muster",
        muster.gathered / muster.needed,
        `${Math.round(muster.gathered)}/${Math.round(muster.needed)}`,
        "blood",
      ),
    panel.head_start > 0 &&
      el("p", { class: "hint" }, `Running gives them ${counted(panel.head_start, "move point")}.`),
  );
}

/** @param {View} view */
function attackPart(view) {
  // Hunters of one kind are equally strong, so one row speaks for them all.
  const kinds = [...new Map(inReach(view).map((hunter) => [hunter.kind, hunter])).values()];
  const rows = kinds.map(({ kind, strength, odds }) =>
    oddsGauge([glyph(kind, "hunter"), `${capital(kind)} ${strength}`], odds),
  );
  const attacks = el("div", { class: rows.length > ATTACKS_LISTED && "crowded" }, rows);
  return part(
    `If we strike: attack ${view.panel.attack}`,
    "attack",
    rows.length ? attacks : el("p", { class: "hint" }, "No hunter in reach."),
  );
}

/** @param {View} view */
function giftsPart({ troop, cards }) {
  const attuned = Object.entries(troop.attunement).map(([kind, level]) =>
    el(
      "li",
      {
        class: level < 0.05 && "hint",
        "data-tip": `Attunement to ${capital(kind)} warrens, which fades once you leave.`,
      },
      glyph(kind, "warren"),
      el("span", { class: "spoken" }, `${kind} attunement`),
      `${Math.round(level * 100)}%`,
    ),
  );
  const gifts = [...new Set([...troop.heirlooms, ...troop.boons])].map((gift) => {
    const isHeirloom = troop.heirlooms.includes(gift);
    const tip = `${capital(gift)}${isHeirloom ? ", an heirloom" : ""}. ${cards.gifts[gift]}`;
    const face = el("span", { role: "img", tabindex: 0, "aria-label": tip, "data-tip": tip }, giftIcon(gift));
    return el("li", { class: isHeirloom && "heirloom" }, face);
  });
  return part(
    "Attunement, boons and heirlooms",
    "gifts",
    el("ul", { class: "attuned" }, attuned),
    el(
      "ul",
      { class: "held" },
      gifts.length ? gifts : el("li", { class: "hint" }, "Each dawn brings a boon."),
    ),
  );
}

/**
 * @param {View} view
 * @param {Resumed | null} resumed
 */
function logPart({ log }, resumed) {
  /** @type {(number: Child, text: string, tone?: string) => HTMLElement} */
  const line = (number, text, tone) => el("li", {}, el("span", {}, number), el("p", { class: tone }, text));
  const lines = log.flatMap(({ number, type, text }) => [
    line(number, text, LOG_TONES[type]),
    resumed && number === resumed.after && line("·", resumed.text, "gold"),
  ]);
  return part("Log", "log", el("div", {}, el("ol", {}, lines)));
}

/** @param {View} view */
function rulesPart({ cards }) {
  const names = Object.entries(cards.extras).map(([name, words]) =>
    el(
      "li",
      {},
      button(capital(name), () => openDialog(capital(name), el("p", {}, words)), { "data-tip": words }),
    ),
  );
  return names.length > 0 && part("Extra rules", "extras", el("ul", {}, names));
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 * @param {Resumed | null} resumed
 */
export function showPanel(element, view, resumed) {
  const parts = [troopPart, defencePart, attackPart, giftsPart, rulesPart].map((make) => make(view));
  fill(element, parts, logPart(view, resumed));
}
