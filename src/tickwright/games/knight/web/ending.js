/** The end of a run, which sells the next one. */

import {
  button,
  capital,
  continueGame,
  el,
  fill,
  minutes,
  replayPageOf,
  startSequel,
  toast,
  whole,
} from "/static/kit.js";
import { picture } from "./art.js";
import { portrait } from "./board/piece-art.js";
import { practise } from "./guide.js";
import { Gauge } from "./hud.js";
import { remember } from "./memory.js";
import { keyed } from "./status-line.js";
import { hasLearntToBounce } from "./tutorial.js";

/** @import {Host} from "/static/types.js" */
/** @import {Piece, View} from "./view.js" */

// The last blow is seen first, and a press that was meant for the board presses no button.
const GUARD_MS = 700;

/**
 * @param {NonNullable<View["ending"]>} ending
 * @param {Piece | undefined} escaped
 */
function culprit({ cause, text }, escaped) {
  const kinds = /** @type {const} */ (["skull", "king"]);
  const piece = (cause === "escape" && escaped) || { kind: kinds.find((kind) => kind === cause) ?? "pawn" };
  const colour = cause === "escape" && escaped?.colour ? ` (${escaped.colour})` : "";
  return el(
    "p",
    { class: "cause" },
    cause === "retired" ? picture("🏆") : portrait(piece),
    `${capital(text)}${colour}.`,
  );
}

/** @param {View} view */
function nextTier({ mastery: { tier, next }, score, best }) {
  if (score > best) return el("p", { class: "hint" }, "A run that was edited sets no record.");
  const gauge = new Gauge("🏅", "tier");
  if (next) gauge.show(tier, `${whole(next.score - score)} more for ${next.tier}`, score / next.score);
  else gauge.show(tier, "the highest tier", 1);
  return gauge.element;
}

export class Ending {
  element = el("section", { class: "ending", "aria-label": "The end of the run", hidden: true });
  #isShown = false;

  /**
   * @param {Host} host
   * @param {(item: string) => void} inspect
   */
  constructor(host, inspect) {
    this.host = host;
    this.inspect = inspect;
  }

  /** @param {boolean} draftsFirst */
  retry(draftsFirst) {
    if (this.element.hidden) return;
    const run = this.host.run();
    remember("redraft", draftsFirst);
    (run.has_sequel ? startSequel(run) : continueGame(run.game)).catch(toast);
  }

  /**
   * @param {View} view
   * @param {boolean} isStep
   * @param {Piece | undefined} escaped The last pawn to get past.
   */
  show(view, isStep, escaped) {
    if (!view.ending || this.#isShown) return;
    this.#isShown = true;
    const title = el(
      "h2",
      { tabindex: -1 },
      view.practice ? "Well bounced" : view.has_won ? "Victory" : "Defeated",
    );
    const body = view.practice ? this.#afterPractice() : this.#afterRun(view, view.ending, escaped);
    fill(
      this.element,
      el("div", { class: view.has_won || view.practice ? "sheet won" : "sheet" }, title, body),
    );
    setTimeout(
      () => {
        this.element.hidden = false;
        title.focus({ preventScroll: true });
      },
      isStep ? GUARD_MS : 0,
    );
  }

  #afterPractice() {
    return [
      el(
        "p",
        {},
        "One press wounds two pawns, again and again. Look for it whenever you block a pawn near a tank.",
      ),
      el(
        "div",
        { class: "buttons" },
        keyed("Play", "Enter", () => this.retry(true), true),
        button("Practise again", practise, { class: "button" }),
      ),
    ];
  }

  /**
   * @param {View} view
   * @param {NonNullable<View["ending"]>} ending
   * @param {Piece | undefined} escaped
   */
  #afterRun(view, ending, escaped) {
    const { items, cards } = view;
    const record =
      view.is_record && view.runs > 0 ? "A new best!" : view.runs > 0 && `Best ${whole(view.best)}`;
    const facts = [
      minutes(view.duration_ms),
      view.chunk && `chunk ${view.chunk.number}`,
      `best combo ${view.combo.best}`,
    ];
    const build = items.map(({ id }) => {
      const inspect = () => this.inspect(id);
      const props = { class: "tile", "aria-label": cards[id].name, tabindex: -1, onpointerenter: inspect };
      return button(picture(cards[id].icon), inspect, props);
    });
    const busiest = items.toSorted((first, second) => second.fired - first.fired)[0];
    const hasMetTanks = view.chunk?.menu.some((health) => health > 1);
    return [
      culprit(ending, escaped),
      el("p", { class: "final" }, el("b", { class: "points" }, whole(view.score)), record),
      el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
      nextTier(view),
      build.length > 0 && el("div", { class: "build" }, build),
      busiest?.fired > 1 &&
        el("p", { class: "hint" }, `${cards[busiest.id].name} fired ${whole(busiest.fired)} times.`),
      el(
        "div",
        { class: "buttons" },
        keyed("Retry", "Enter", () => this.retry(true), true),
        view.is_drafted && keyed("Same pool", "L", () => this.retry(false)),
        el("a", { class: "button", href: replayPageOf(this.host.run()) }, "Replay"),
        hasMetTanks && !hasLearntToBounce() && button("Learn the bounce", practise, { class: "button" }),
      ),
    ];
  }
}
