/** The line under the board, which says how things stand, and the chip beside the pointer. */

import { button, counted, el, fill } from "/static/kit.js";
import { groundAt, indexOf, isExposed, isSame } from "./view.js";

/** @import {Preview} from "./preview.js" */
/** @import {View} from "./view.js" */

const CHIP_GAP = 26;

/**
 * @param {View} view
 * @returns {[headline: string, tone: string, detail: string]}
 */
function situation(view) {
  const { troop, panel, survey, land, warrens } = view;
  const latest = view.log.at(-1)?.text ?? "";
  if (view.ending) return [latest, view.phase === "fallen" ? "blood" : "gold", view.ending.sentence];
  if (view.phase !== "night") return [view.phase === "dawn" ? "Dawn." : "A new generation.", "gold", latest];
  const watchers = view.hunters
    .filter(({ sense }) => sense)
    .map(({ kind, sense }) => `a ${kind} ${sense} us`);
  const watch = troop.watched ? `Watched for ${counted(troop.watched, "tick")}` : "";
  const detail = [watch, [...new Set(watchers)].join(", ")].filter(Boolean).join(": ").replace(/^a/, "A");
  const note = detail ? `${detail}.` : view.decoy ? "The decoy is out." : "No hunter sees or hears us.";
  if (troop.goal) {
    const goal =
      warrens.find((warren) => isSame(warren, troop.goal))?.name ?? `the ${groundAt(land, troop.goal)}`;
    const ticks = counted(survey.ours[indexOf(land, troop.goal)], "tick");
    return [`Running for ${goal}: ${ticks} to go.`, "moss", note];
  }
  if (view.truce)
    return ["The hunters are leaving. Dawn is near.", "gold", "They start no more fights tonight."];
  if (troop.cover) return [`In cover for ${counted(troop.cover, "more tick")}.`, "moss", note];
  if (troop.warren === null) {
    return isExposed(view) ? ["Holding, exposed.", "blood", note] : ["Holding, hidden.", "moss", note];
  }
  if (panel.muster) {
    const muster = `They come in at strength ${panel.muster.needed}, and have ${panel.muster.gathered} here.`;
    return [troop.besieged ? "Under siege." : "They know where we are.", "blood", `${muster} ${note}`];
  }
  return [`Growing in ${warrens[troop.warren].name}.`, "moss", note];
}

/** @param {Preview} preview */
function describe({ title, detail, race, verdict, tone }) {
  return [
    el(
      "p",
      { class: "headline" },
      el("b", {}, title),
      verdict && el("b", { class: `verdict ${tone}` }, verdict),
    ),
    race && el("p", {}, race),
    el("p", { class: "hint" }, detail),
  ];
}

export class StatusLine {
  #words = el("div", { role: "status" });
  #said = "";
  chip = el("div", { class: "chip", role: "status", hidden: true });

  /** @param {() => void} commit */
  constructor(commit) {
    this.confirm = button("", commit, { class: "button primary", hidden: true });
    this.element = el("div", { class: "voice" }, this.#words, this.confirm);
  }

  /**
   * @param {View} view
   * @param {string | null} lesson
   */
  tell(view, lesson) {
    const [headline, tone, detail] = situation(view);
    const said = [headline, lesson ?? detail].join();
    this.confirm.hidden = true;
    // Saying the same again would make a screen reader repeat it.
    if (said === this.#said) return;
    this.#said = said;
    const second = el("p", { class: lesson ? "lesson" : "hint" }, lesson ?? detail);
    fill(this.#words, el("p", { class: "headline" }, el("b", { class: tone }, headline)), second);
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
   * @param {{x: number, y: number}} at
   * @param {{x: number, y: number}} troop The chip keeps off the route, on the side away from here.
   * @param {string | false} how
   */
  showChip(preview, at, troop, how) {
    const { chip } = this;
    fill(chip, describe(preview), preview.action && how && el("p", { class: "how" }, how));
    chip.hidden = false;
    /** @type {(point: number, away: number, size: number, room: number) => number} */
    const beside = (point, away, size, room) => {
      const sides = [point + CHIP_GAP, point - CHIP_GAP - size];
      const fitting = (point < away ? sides.reverse() : sides).find(
        (side) => side >= 0 && side + size <= room,
      );
      return fitting ?? Math.max(0, (room - size) / 2);
    };
    const { clientWidth, clientHeight } = chip.parentElement ?? chip;
    chip.style.left = `${beside(at.x, troop.x, chip.offsetWidth, clientWidth)}px`;
    chip.style.top = `${beside(at.y, troop.y, chip.offsetHeight, clientHeight)}px`;
  }
}
