/** The line under the board, which says how things stand, and the chip beside the pointer. */

import { button, counted, el, fill } from "/static/kit.js";
import { groundAt, indexOf, isExposed, isSame, percent } from "./view.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Preview} from "./preview.js" */
/** @import {Spot, View} from "./view.js" */

const CHIP_GAP = 26;
const NEWS = new Set(["attack", "defence", "decoy_caught", "rearguard_fight", "detour"]);

/**
 * @param {View} view
 * @returns {[headline: string, tone: string, detail: string]}
 */
function situation(view) {
  const { troop, panel, land, warrens } = view;
  const latest = view.log.at(-1)?.text ?? "";
  if (view.ending) return [latest, view.phase === "fallen" ? "blood" : "gold", view.ending.sentence];
  if (view.phase !== "night") return [view.phase === "dawn" ? "Dawn." : "A new generation.", "gold", latest];
  const aware = view.hunters.filter(({ sense }) => sense);
  const watchers =
    aware.length > 2
      ? [`${aware.length} hunters see or hear us`]
      : aware.map(({ kind, sense }) => `a ${kind} ${sense} us`);
  const watch = troop.watched ? `Watched for ${counted(troop.watched, "tick")}` : "";
  const detail = [watch, [...new Set(watchers)].join(", ")].filter(Boolean).join(": ").replace(/^a/, "A");
  const note = detail ? `${detail}.` : view.decoy ? "The decoy is out." : "No hunter sees or hears us.";
  if (troop.goal) {
    const goal =
      warrens.find((warren) => isSame(warren, troop.goal))?.name ?? `the ${groundAt(land, troop.goal)}`;
    return [`Running for ${goal}: ${counted(troop.ticks_to_go ?? 0, "tick")} to go.`, "moss", note];
  }
  if (view.truce)
    return ["The hunters are leaving. Dawn is near.", "gold", "They start no more fights tonight."];
  if (troop.cover) return [`In cover for ${counted(troop.cover, "more tick")}.`, "moss", note];
  if (troop.in_water && troop.water_left !== null) {
    return troop.water_left
      ? [`In water: ${counted(troop.water_left, "tick")} before they can strike from afar.`, "gold", note]
      : ["Too long in the water: they can strike from the bank.", "blood", note];
  }
  if (troop.warren === null) {
    return isExposed(view) ? ["Holding, exposed.", "blood", note] : ["Holding, hidden.", "moss", note];
  }
  if (panel.muster) {
    const muster = `They have ${panel.muster.gathered} of the ${panel.muster.needed} strength that they want.`;
    return [troop.besieged ? "Under siege." : "They know where we are.", "blood", `${muster} ${note}`];
  }
  return [`Growing in ${warrens[troop.warren].name}.`, "moss", note];
}

/**
 * What one more tick gains and risks.
 * @param {View} view
 * @returns {[words: string, tone: string][]}
 */
function outlook({ next, troop, survey, land, tick, night_ticks, truce_ticks }) {
  const left = night_ticks - truce_ticks - tick;
  if (!next || left <= 0 || (troop.stance === "moving" && !next.fight)) return [];
  const soonest = survey.packs[indexOf(land, troop)];
  /** @type {[string, string][]} */
  const parts = [["One more tick:", "hint"]];
  if (troop.stance !== "moving")
    parts.push(
      next.gain
        ? [`+${next.gain} ${next.gain === 1 ? "person" : "people"}.`, "moss"]
        : ["no growth.", "hint"],
    );
  if (next.fight) {
    const { chance, pack, odds } = next.fight;
    const words =
      chance === "expected"
        ? `They attack with ${pack}, and we win`
        : `They could attack with up to ${pack}. We would win`;
    return [...parts, [`${words} ${percent(odds)}.`, "blood"]];
  }
  if (next.found && !troop.watched) parts.push(["They find us.", "blood"]);
  else if (!troop.watched)
    parts.push([
      `${next.heard < 0.01 ? "Under 1%" : percent(Math.min(next.heard, 0.99))} that they hear us.`,
      next.heard >= 0.5 ? "blood" : "hint",
    ]);
  // The forecast has ruled out the next tick.
  if (soonest <= left && !next.is_quiet)
    parts.push([`These hunters could attack in ${Math.max(2, soonest)} ticks.`, "gold"]);
  else parts.push(["No fight is near.", "hint"]);
  return parts;
}

/** @param {Preview} preview */
function describe({ title, detail, race, reason, verdict, tone }) {
  return [
    el(
      "p",
      { class: "headline" },
      el("b", {}, title),
      verdict && el("b", { class: `verdict ${tone}` }, verdict),
    ),
    race && el("p", {}, reason ? `${race}. ${reason}` : race),
    el("p", { class: "hint" }, detail),
  ];
}

export class StatusLine {
  #words = el("div", { role: "status" });
  #said = "";
  /** @type {string | null} */
  #news = null;
  chip = el("div", { class: "chip", role: "status", hidden: true });

  /** @param {() => void} commit */
  constructor(commit) {
    this.confirm = button("", commit, { class: "button primary", hidden: true });
    this.element = el("div", { class: "voice" }, this.#words, this.confirm);
  }

  /** @param {GameEvent[]} events What the log alone would tell is said here too, since a phone hides the log. */
  hear(events) {
    this.#news = events.findLast(({ type }) => NEWS.has(type))?.text ?? null;
  }

  /**
   * @param {View} view
   * @param {string | null} lesson
   */
  tell(view, lesson) {
    const [headline, tone, detail] = situation(view);
    const aside = (view.phase === "night" && this.#news) || lesson;
    const ahead = outlook(view);
    const said = [headline, ahead, aside ?? detail].join();
    this.confirm.hidden = true;
    // Saying the same again would make a screen reader repeat it.
    if (said === this.#said) return;
    this.#said = said;
    const second = el("p", { class: aside ? "lesson" : "hint" }, aside ?? detail);
    const stakes = ahead.map(([words, tone]) => el("span", { class: tone }, `${words} `));
    fill(
      this.#words,
      el("p", { class: "headline" }, el("b", { class: tone }, headline)),
      el("p", { class: "outlook" }, stakes),
      second,
    );
  }

  /**
   * A finger would cover a chip, so its preview goes here.
   * @param {Preview} preview
   * @param {boolean} canCommit
   */
  showPreview(preview, canCommit) {
    this.#said = "";
    fill(this.#words, describe(preview));
    this.confirm.hidden = !(canCommit && preview.action);
    this.confirm.textContent = preview.verb ?? "";
  }

  /**
   * @param {Preview} preview
   * @param {Spot[]} route In pixels, ending at the square in question. The chip takes the nearest place clear of it.
   * @param {string | false} how
   */
  showChip(preview, route, how) {
    const { chip } = this;
    fill(chip, describe(preview), preview.action && how && el("p", { class: "how" }, how));
    chip.hidden = false;
    const { clientWidth, clientHeight } = chip.parentElement ?? chip;
    const [width, height, goal] = [chip.offsetWidth, chip.offsetHeight, route[route.length - 1]];
    /** @type {(point: Spot, left: number, top: number) => number} */
    const gap = ({ x, y }, left, top) =>
      Math.hypot(Math.max(left - x, x - left - width, 0), Math.max(top - y, y - top - height, 0));
    let least = Infinity;
    for (let left = 0; left <= Math.max(0, clientWidth - width); left += CHIP_GAP / 2) {
      for (let top = 0; top <= Math.max(0, clientHeight - height); top += CHIP_GAP / 2) {
        const covered = route.filter((point) => gap(point, left, top) < CHIP_GAP).length;
        const cost = covered * clientWidth + Math.hypot(left + width / 2 - goal.x, top + height / 2 - goal.y);
        if (cost >= least) continue;
        least = cost;
        Object.assign(chip.style, { left: `${left}px`, top: `${top}px` });
      }
    }
  }
}
