/** The first game's lessons. Each waits for its moment, and goes when the player has done what it says. */

import { recall, remember } from "./memory.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Notice} from "./notices.js" */
/** @import {Ui, View} from "./view.js" */

/** @type {(Notice & {isDue: (ui: Ui) => boolean, isDone: (ui: Ui, events: GameEvent[]) => boolean})[]} */
const LESSONS = [
  {
    art: "lantern",
    title: "The house is dark",
    text: "Your apprentices explore and fight by themselves. You cannot steer them, but you decide what they become.",
    go: "Light the lanterns",
    isDue: () => true,
    isDone: ({ view }) => view.time > 0,
  },
  {
    art: "star",
    title: "Raise a hero",
    text: "Add a second class under a hero's priority bar, and drag the divider. The bar decides each level-up.",
    window: "hero",
    page: "priorities",
    isDue: ({ view }) => view.tally.rooms > 0,
    isDone: (_, events) => events.some(({ type }) => type === "bar"),
  },
  {
    art: "idea",
    title: "Ask why",
    text: "Every hero has its reasons. Pick one in the party, and look under “Why?”.",
    window: "hero",
    page: "why",
    isDue: ({ view }) => view.tally.kills > 0,
    isDone: ({ pages }) => pages.hero === "why",
  },
  {
    art: "clock",
    title: "In your own time",
    text: "They are looking for relics and the stairs. Speed and Pause are in the top bar, and neither changes what happens.",
    isDue: ({ view }) => view.tally.level_ups > 0,
    isDone: () => false,
  },
];
/** @type {Notice} It is too late once the game has begun, so every game that has the choice says so. */
const START = {
  art: "badge",
  title: "Before they go in",
  text: "Your collection has opened new ways to start. Choose before you press Play.",
  window: "collection",
  page: "start",
};
/** Past this level, the systems' own cards take over. */
const LAST_LEVEL = 1;

/**
 * What the first game adds to the card of a decision that is new to the player.
 * @param {View} view
 * @param {Notice} notice
 */
export function lessonFor(view, { window }) {
  if (!view.teaches || view.depth > LAST_LEVEL) return;
  if (window === "stairs")
    return "A detour is an extra, easier level. It costs time and stores, and earns a relic slot. Left alone, they go down.";
  if (window === "relics" && !view.relics.held.some(({ is_worn }) => is_worn))
    return view.manual.openings.relics;
}

export class Tutorial {
  #done = 0;
  #hasOfferedStart = false;

  /** @param {string} run */
  constructor(run) {
    this.run = run;
    const kept = recall("lesson");
    if (kept?.run === run) this.#done = Number(kept.done) || 0;
  }

  /**
   * @param {Ui} ui
   * @param {GameEvent[]} events
   * @returns {Notice | undefined}
   */
  current(ui, events) {
    if (ui.view.start && !this.#hasOfferedStart) return START;
    if (!ui.view.teaches || ui.view.depth > LAST_LEVEL) return;
    while (LESSONS[this.#done]?.isDone(ui, events)) this.skip(LESSONS[this.#done]);
    return LESSONS[this.#done]?.isDue(ui) ? LESSONS[this.#done] : undefined;
  }

  /** @param {Notice} lesson */
  skip(lesson) {
    if (lesson === START) this.#hasOfferedStart = true;
    else remember("lesson", { run: this.run, done: ++this.#done });
  }
}
