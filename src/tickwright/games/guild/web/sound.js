/** What the house sounds like. It is heard only as time passes, so that a paused game is silent. */

import { Sound } from "/static/kit.js";
import { STRIKE_MS, scene } from "./fight/scene.js";

/** @import {GameEvent, Sounds} from "/static/types.js" */
/** @import {View} from "./view.js" */

const BACKGROUND_MS = 7000;
/** More in one step would be a din. */
const MOST_BLOWS = 4;
const MOST_NEWS = 2;
const NEWS_GAP_MS = 260;
/** At a high speed, the same news comes too often to sound each time. */
const HURRIED_REPEAT_MS = 2000;
/** A music box's tunes, in A minor. */
const LULLABIES = [
  [880, 659, 784, 523],
  [659, 698, 659, 494],
  [523, 659, 880, 831],
  [1047, 988, 784, 880],
];

/** @type {Sounds} Of a fight, by the type of a beat or the style of its doer. */
const BLOWS = {
  melee: (synth) => synth.swell("noise", [700, 2000], 0.11, 0.3),
  ranged: (synth) => synth.tone("triangle", 520, 190, 0.12, 0.14),
  caster: (synth) => synth.tone("sine", 520, 1400, 0.2, 0.08),
  hit(synth, isOnHero) {
    synth.tone("triangle", isOnHero ? 150 : 260, isOnHero ? 55 : 110, 0.16, 0.45);
    synth.hiss("lowpass", isOnHero ? 600 : 1800, 0.08, 0.25);
  },
  dodge: (synth) => synth.tone("sine", 420, 760, 0.09, 0.07),
  stun: (synth) => synth.tune("sine", [1568, 1319, 1568, 1319], 0.06, 0.06),
  heal: (synth) => synth.tune("sine", [659, 880], 0.09, 0.1),
  cheer: (synth) => synth.tune("triangle", [392, 494, 587], 0.06, 0.1),
  shield: (synth) => synth.tone("square", 540, 470, 0.09, 0.07),
  kill: (synth) => synth.swell("noise", [1500, 500, 200], 0.3, 0.45),
};

/** @type {Sounds} By the type of an event, the gravest first. */
const NEWS = {
  won: (synth) => synth.tune("triangle", [440, 554, 659, 880, 659, 880, 1109, 1319], 0.18, 0.18),
  lost: (synth) => synth.tune("sine", [330, 294, 262, 247, 220, 110], 0.4, 0.22),
  death: (synth) => synth.tune("sine", [220, 220, 165], 0.6, 0.26),
  boss: (synth) => synth.tune("triangle", [330, 440, 554, 659, 880], 0.13, 0.18),
  fall: (synth) => synth.tone("triangle", 330, 70, 0.55, 0.3),
  panic: (synth) => synth.swell("triangle", [600, 900, 700, 1000, 750, 1100], 0.4, 0.12),
  rescue: (synth) => synth.tune("triangle", [330, 440, 659], 0.11, 0.16),
  camp_lost: (synth) => synth.swell("sawtooth", [110, 104, 73], 0.8, 0.08),
  curse: (synth) => synth.tune("sawtooth", [156, 110], 0.25, 0.06),
  level: (synth) => synth.tune("triangle", [440, 392, 330, 262, 220], 0.14, 0.16),
  haunting: (synth) => synth.swell("sine", [440, 622, 587, 660, 415], 1.2, 0.1),
  honour: (synth) => synth.tune("sine", [659, 880, 1109, 1319], 0.16, 0.13),
  banish: (synth) => synth.tone("sine", 1245, 1230, 1.2, 0.14),
  solved: (synth) => synth.tune("triangle", [523, 659, 1047], 0.1, 0.14),
  relic: (synth) => synth.tune("sine", [784, 1047, 1319, 1568], 0.07, 0.1),
  level_up: (synth) => synth.tune("triangle", [523, 784], 0.09, 0.12),
  battle: (synth) => synth.tune("triangle", [110, 117], 0.14, 0.3),
  key: (synth) => synth.tune("sine", [2093, 2637], 0.05, 0.06),
  unlock: (synth) => synth.tune("square", [310, 210], 0.05, 0.06),
  camp(synth) {
    for (const after of [0, 0.13, 0.2, 0.42]) synth.hiss("highpass", 2400, 0.03, 0.12, after);
  },
  explore: (synth) => synth.swell("sawtooth", [70, 95 + 40 * Math.random(), 85, 140], 0.3, 0.025),
};

/** @type {Sounds} */
const BACKGROUND = {
  draught: (synth, depth) =>
    synth.swell(
      "noise",
      [300, 520, 340, 430, 240].map((pitch) => pitch - 7 * Math.min(depth, 20)),
      3.5,
      0.12,
    ),
  lullaby: (synth, verse) => synth.tune("sine", LULLABIES[verse % LULLABIES.length], 0.5, 0.04),
};

export class Soundtrack {
  sound = new Sound("guild", { ...BLOWS, ...NEWS, ...BACKGROUND });
  #backgroundAt = -BACKGROUND_MS;
  #verse = 0;
  /** @type {Map<string, number>} */
  #toldAt = new Map();

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {number} heroId Only the blows in this hero's room are heard, unless it is at peace.
   */
  hear(view, events, heroId) {
    const now = performance.now();
    if (scene.isReadable) this.#hearBlows(heroId, now);
    const isFresh = (/** @type {string} */ type) =>
      scene.isReadable || now - (this.#toldAt.get(type) ?? -Infinity) > HURRIED_REPEAT_MS;
    const news = Object.keys(NEWS).filter(
      (name) => events.some(({ type }) => type === name) && isFresh(name),
    );
    for (const [at, type] of news.slice(0, scene.isReadable ? MOST_NEWS : 1).entries()) {
      this.#toldAt.set(type, now);
      this.sound.play(type, now + STRIKE_MS + at * NEWS_GAP_MS);
    }
    if (!scene.isContinued || view.battles.length || view.ending || now - this.#backgroundAt < BACKGROUND_MS)
      return;
    this.#backgroundAt = now;
    this.sound.play("draught", now, view.depth);
    this.sound.play("lullaby", now, this.#verse++);
  }

  /**
   * @param {number} heroId
   * @param {number} now
   */
  #hearBlows(heroId, now) {
    const room = scene.battleOf(heroId)?.room;
    for (const { type, by, on, delay } of scene.beats
      .filter((beat) => beat.on.room === room)
      .slice(0, MOST_BLOWS)) {
      if (by && by.isHero !== on.isHero) this.sound.play(by.style, now + delay);
      if (type in BLOWS) this.sound.play(type, now + delay + STRIKE_MS, Number(on.isHero));
    }
  }
}
