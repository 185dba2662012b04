/** The first night's teaching: one sentence at a time, when it matters, and once only. */

import { isTouch, memoryOf } from "/static/kit.js";
import { inReach, percent } from "./view.js";

/** @import {View} from "./view.js" */

const { recall, remember } = memoryOf("warren");
// A lesson counts as learnt once it has been in view for this many ticks.
const TICKS_TO_LEARN = 3;
// Any other lesson waits while the troop is located, so that it hides no warning.
const URGENT = ["stay", "attack", "siege", "travel", "run"];

/** @typedef {(view: View) => string | false} Lesson Its words, when it applies. */

/** @type {(view: View) => boolean} */
const isHome = ({ troop }) => troop.stance === "warren";

/** @type {Record<string, Lesson>} The most urgent first. */
const LESSONS = {
  stay: (view) =>
    isHome(view) &&
    !view.troop.watched &&
    !!view.next?.is_quiet &&
    `Live until dawn. ${isTouch() ? "Tap Stay" : "Press Space"} to grow here until something changes. Nothing moves until you do.`,
  attack: (view) =>
    inReach(view).length > 0 &&
    `A ringed hunter is in reach: ${percent(inReach(view)[0].odds)} to win. ` +
      `${isTouch() ? "Tap it twice" : "Click it"} to attack. Any lost fight ends the run.`,
  siege: ({ troop, panel }) =>
    troop.besieged &&
    `${panel.growth?.starved ? "Growth has stopped. " : ""}They come in once enough have gathered. Hold out, or ${isTouch() ? "tap" : "click"} another warren to run.`,
  travel: ({ troop, commitment }) =>
    troop.stance === "moving" &&
    `On the move you do not grow, and can be seen. You can pause to ${commitment ? "send a decoy or a rearguard" : "choose another goal"}.`,
  run: (view) =>
    isHome(view) &&
    !view.troop.besieged &&
    view.next?.is_quiet === false &&
    `Stay a tick, or run? ${isTouch() ? "Tap a warren to judge the way, and again" : "Point at a warren to judge the way, and click"} to run.` +
      (view.commitment ? " There is no turning back." : ""),
  intents: ({ hunters, next, troop }) =>
    !troop.cover &&
    next?.is_quiet === false &&
    hunters.length > 0 &&
    "An arrow is a hunter’s next move. Red dots are where one that is still searching could step.",
  cover: ({ troop }) =>
    troop.cover > 0 && "Hunters walk past a troop in cover. Before it runs out, dig in or make for a warren.",
  hold: ({ troop }) =>
    troop.stance === "holding" &&
    !troop.cover &&
    !troop.in_water &&
    "Lying still is quiet, and forest hides you. But nothing grows here.",
  noise: (view) =>
    isHome(view) && "Growth is loud: a hunter inside the diamond round you will probably hear you.",
  gaze: () =>
    "Tinted ground is what hunters see. They cannot see into a warren, so they must visit each one.",
  belief: ({ belief }) =>
    belief !== null &&
    "Small squares show where the hunters think you are. They search the likeliest places.",
  forest: (view) =>
    isHome(view) &&
    view.troop.cover_left !== null &&
    "A warren is not the only refuge: stop in forest that no hunter sees, and you lie in cover.",
  guess: (view) =>
    isHome(view) &&
    view.panel.estimate !== null &&
    `Hunters guess that you are ${view.panel.estimate}. If they guess low, they storm with too few.`,
  odds: ({ panel }) =>
    panel.defence > panel.sweeper * 1.5 &&
    "You now outmatch one hunter. The danger is a pack, and more keep coming.",
  spend: ({ troop, spends }) =>
    troop.size + troop.reserve > spends.decoy.cost * 4 &&
    !spends.decoy.objection &&
    "You can spend people: a decoy draws the hunt away, and a rearguard delays it.",
};

export class Tutorial {
  /** @type {Set<string>} */
  #learnt = new Set([recall("lessons") ?? []].flat());
  /** @type {Map<string, Set<string>>} */
  #shownAt = new Map();

  get isNewcomer() {
    return !this.#learnt.has("stay");
  }

  /**
   * @param {View} view
   * @param {boolean} isWaiting
   * @returns {string | null}
   */
  advise(view, isWaiting) {
    if (view.phase !== "night" || view.truce) return null;
    // Nobody can read while ticks fly by, and one who has begun to wait has learnt how.
    if (isWaiting && this.isNewcomer) this.#remember(new Set([...this.#learnt, "stay"]));
    if (isWaiting) return null;
    for (const [name, lesson] of Object.entries(LESSONS)) {
      if (view.troop.watched > 0 && !URGENT.includes(name)) continue;
      const words = !this.#learnt.has(name) && lesson(view);
      if (!words) continue;
      const ticks = (this.#shownAt.get(name) ?? new Set()).add(`${view.night}.${view.tick}`);
      this.#shownAt.set(name, ticks);
      if (ticks.size <= TICKS_TO_LEARN) return words;
      this.#remember(new Set([...this.#learnt, name]));
    }
    return null;
  }

  forget() {
    this.#shownAt.clear();
    this.#remember(new Set());
  }

  /** @param {Set<string>} learnt */
  #remember(learnt) {
    this.#learnt = learnt;
    remember("lessons", [...learnt]);
  }
}
