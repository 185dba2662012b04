/** What the winter sounds like. It is heard only as time passes, so that an idle game is silent. */

import { Sound } from "/static/kit.js";

/** @import {GameEvent, Sounds} from "/static/types.js" */
/** @import {View} from "./view.js" */

const BACKGROUND_MS = 3200;
const STEP_MS = 110;
const MOST_STEPS_HEARD = 5;
/** @type {Record<string, number>} */
const WINDS = { snow: 2, blizzard: 4 };

/** @type {Sounds} By name, or by the type of an event. */
const SOUNDS = {
  wind: (synth, force) => synth.swell("noise", [260, 420 + 110 * force, 340, 520, 240], 3, 0.12 * force),
  crackle(synth, logs) {
    synth.swell("noise", [120, 170, 110], 2.4, 0.14);
    for (let pop = 0; pop < logs; pop++) synth.hiss("highpass", 2200, 0.03, 0.1, 2.4 * Math.random());
  },
  howl(synth, pack) {
    for (let wolf = 0; wolf < pack; wolf++) {
      const pitches = [310, 520, 560, 545, 500, 380].map((pitch) => pitch * (1 + 0.13 * wolf));
      synth.swell("triangle", pitches, 1.9, 0.09, 0.55 * wolf);
    }
  },
  growl: (synth) => synth.swell("sawtooth", [62, 84, 58], 0.4, 0.07),
  step: (synth) => synth.hiss("bandpass", 900 + 500 * Math.random(), 0.1, 0.3),
  gather(synth) {
    for (const after of [0, 0.16]) synth.tone("triangle", 240, 90, 0.08, 0.4, after);
  },
  lunge: (synth) => synth.hiss("bandpass", 2400, 0.12, 0.3),
  throw: (synth) => synth.tone("triangle", 700, 220, 0.14, 0.2),
  wound: (synth) => synth.tone("square", 190, 70, 0.1, 0.14, 0.05),
  shove: (synth) => synth.tone("sine", 150, 60, 0.14, 0.4),
  batter(synth) {
    synth.tone("sine", 95, 38, 0.3, 0.7);
    synth.hiss("lowpass", 700, 0.2, 0.4);
  },
  hurt: (synth) => synth.tone("sawtooth", 260, 80, 0.28, 0.2),
  armour: (synth) => synth.tone("square", 620, 480, 0.07, 0.12),
  trap: (synth) => synth.tone("square", 900, 120, 0.07, 0.2),
  ward: (synth) => synth.tune("sine", [880, 1319], 0.09, 0.12),
  flame: (synth) => synth.swell("noise", [300, 1400, 500], 0.5, 0.6),
  noise: (synth) => synth.swell("sawtooth", [147, 220, 222, 218], 0.8, 0.16),
  alarm: (synth) => synth.tune("square", [1250, 980, 1400, 1100, 1300], 0.06, 0.05),
  broken: (synth) => synth.hiss("highpass", 1500, 0.15, 0.3),
  success: (synth) => synth.tune("triangle", [392, 523, 659], 0.09, 0.16),
  partial: (synth) => synth.tune("triangle", [392, 440], 0.12, 0.16),
  failure: (synth) => synth.tune("triangle", [294, 208], 0.16, 0.16),
  thaw: (synth) => synth.tune("sine", [523, 659, 784, 1047, 784, 1319], 0.2, 0.18),
  death: (synth) => synth.tune("sine", [220, 175, 147, 110], 0.4, 0.22),
};

export class Ambience {
  sound = new Sound("hunker", SOUNDS);
  #backgroundAt = -BACKGROUND_MS;

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  hear(view, events) {
    const now = performance.now();
    let steps = 0;
    for (const { type, result } of events) {
      if (type === "step" && ++steps > MOST_STEPS_HEARD) continue;
      const name = type === "attempt" ? result : type === "mark" ? "growl" : type;
      this.sound.play(name, now + STEP_MS * Math.min(steps, MOST_STEPS_HEARD));
    }
    const wolves = view.tonight.raiders.filter((kind) => kind === "wolf").length;
    if (wolves && events.some(({ type }) => ["dawn", "dusk", "siege"].includes(type))) {
      this.sound.play("howl", now, view.siege_turns ? Math.min(wolves, 3) : 1);
    }
    if (now - this.#backgroundAt < BACKGROUND_MS || view.ending) return;
    this.#backgroundAt = now;
    const [force, { fire, walls }] = [WINDS[view.today.weather] ?? 1, view.ledger];
    if (view.scene === "outside") return this.sound.play("wind", now, force);
    if (fire.amount) this.sound.play("crackle", now, 3 + fire.amount);
    if (walls.amount < view.sound_walls || force > 2) this.sound.play("wind", now, force / 2);
  }
}
