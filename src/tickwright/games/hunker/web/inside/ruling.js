/** A ruling's stakes, as the player weighs them. */

import { counted, el } from "/static/kit.js";
import { chips, effectPicture, picture } from "../art.js";
import { nightWarning } from "../parts.js";

/** @import {Child} from "/static/types.js" */
/** @import {Amounts, Design, Ruling, View} from "../view.js" */

/** @type {Record<string, string>} */
export const RESULTS = { success: "Success", partial: "Partial success", failure: "Failure" };
const VERDICTS = { attempt: "You may try", refused: "Refused", unclear: "Unclear", answered: "Answered" };

/**
 * @param {Design} design
 * @param {string} [note]
 */
export function designCard({ name, description, effects }, note) {
  const cards = effects.map((effect) =>
    el(
      "li",
      {},
      effectPicture(effect.name),
      el("span", {}, el("b", {}, `${effect.name} ${effect.level} `), effect.text),
    ),
  );
  return el(
    "div",
    { class: "design" },
    el("p", {}, el("strong", {}, name), note && el("small", {}, ` ${note}`)),
    description && el("p", { class: "hint" }, description),
    el("ul", {}, cards),
  );
}

/**
 * @param {Amounts} odds
 * @param {string} [result] Where the needle comes to rest.
 */
export function oddsBar(odds, result) {
  const possible = Object.keys(RESULTS).filter((name) => odds[name] > 0);
  const bar = el("div", { class: "odds-bar", "aria-hidden": "true" });
  let passed = 0;
  for (const name of possible) {
    const part = bar.appendChild(el("span", { class: name }));
    part.style.width = `${odds[name]}%`;
    if (name === result) bar.appendChild(el("i")).style.left = `${passed + odds[name] / 2}%`;
    passed += odds[name];
  }
  const numbers = possible.map((name) =>
    el("span", { class: name }, el("b", {}, `${odds[name]}%`), ` ${name}`),
  );
  return el("div", { class: "odds" }, bar, el("p", {}, numbers));
}

/**
 * @param {View} view
 * @param {Ruling} ruling
 */
function stakes(view, ruling) {
  const { costs, gains, scrap, odds, makes, hours, takes_apart } = ruling;
  /** @type {(name: string, ...items: (Child | Child[])[]) => Child[]} */
  const row = (name, ...items) =>
    items.flat().some(Boolean) ? [el("dt", {}, name), el("dd", { class: "chips" }, ...items)] : [];
  const time = () => hours > 0 && el("span", { class: "chip" }, picture("clear"), counted(hours, "hour"));
  const lost = chips(ruling.failure_costs, "−");
  const warning = gains.sleep ? nightWarning(view) : "";
  return [
    makes && designCard(makes, ruling.copies > 1 ? `×${ruling.copies}` : ""),
    el(
      "dl",
      { class: "stakes" },
      row("Costs", chips(costs, "−"), takes_apart && el("span", { class: "chip" }, takes_apart), time()),
      row("Gives", chips(gains, "+"), chips(scrap, "+")),
      odds.partial > 0 && row("Partial", chips(ruling.partial_gains, "+"), makes && "It wears out sooner."),
      odds.failure > 0 && row("Failure", lost, lost.length ? time() : "Only the time is lost."),
    ),
    warning && el("p", { class: "bad" }, warning),
  ];
}

/**
 * @param {View} view
 * @param {Ruling} ruling
 */
export function rulingCard(view, ruling) {
  const { verdict, reason, amendments } = ruling;
  return [
    el(
      "div",
      { class: `verdict ${verdict}` },
      el("p", {}, el("strong", {}, VERDICTS[verdict]), el("small", {}, `Judge: ${view.judge}`)),
      el("p", { class: "tale" }, reason),
    ),
    ...(verdict === "attempt" ? stakes(view, ruling) : []),
    verdict === "attempt" &&
      ruling.later &&
      el("p", { class: "hint" }, `Left for afterwards: “${ruling.later.text}”`),
    amendments.length > 0 &&
      el(
        "div",
        { class: "amendments" },
        el("h3", {}, "Amended by the rules"),
        amendments.map((words) => el("p", {}, words)),
      ),
  ];
}
