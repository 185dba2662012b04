/** How the night's moments land: each has a sound, and the greatest a flash or a jolt. */

import { el, prefersCalm, Sound } from "/static/kit.js";

/** @import {GameEvent, Sounds} from "/static/types.js" */
/** @import {View} from "./view.js" */

/** @param {number} semitones Above the D below middle C. */
const pitch = (semitones) => 146.83 * 2 ** (semitones / 12);

/** @type {Sounds} By name, or by the type of an event. */
const SOUNDS = {
  quiet: (synth) => synth.tone("sine", 620, 560, 0.04, 0.05),
  heartbeat(synth) {
    synth.tone("sine", 85, 42, 0.16, 0.9);
    synth.tone("sine", 75, 38, 0.2, 0.6, 0.19);
  },
  steps(synth) {
    for (const after of [0, 0.07, 0.14]) synth.hiss("bandpass", 900, 0.04, 0.22, after);
  },
  dusk: (synth) => synth.tune("triangle", [7, 3, 0].map(pitch), 0.28, 0.3),
  arrival: (synth) => synth.tone("triangle", pitch(-5), pitch(-6), 0.5, 0.14),
  departure: (synth) => synth.hiss("highpass", 2200, 0.25, 0.25),
  shelter: (synth) => synth.tune("sine", [7, 12].map(pitch), 0.09, 0.3),
  growth: (synth) => synth.tune("sine", [19, 24].map(pitch), 0.06, 0.14),
  located(synth) {
    synth.tone("sawtooth", pitch(6), pitch(13), 0.45, 0.22);
    synth.tone("sawtooth", pitch(0), pitch(7), 0.45, 0.16);
  },
  siege: (synth) => synth.tune("sawtooth", [-12, -11].map(pitch), 0.2, 0.3),
  attack(synth) {
    synth.hiss("bandpass", 2600, 0.14, 0.8);
    synth.tone("sine", 190, 45, 0.25, 0.9);
  },
  defence(synth) {
    for (const after of [0, 0.11, 0.24]) synth.hiss("bandpass", 1800, 0.14, 0.8, after);
    synth.tone("sine", 150, 35, 0.5, 1);
  },
  rearguard_fight: (synth) => synth.hiss("bandpass", 1500, 0.18, 0.45),
  decoy: (synth) => synth.tune("square", [19, 15, 19, 15].map(pitch), 0.05, 0.08),
  decoy_caught: (synth) => synth.tone("square", pitch(19), pitch(3), 0.2, 0.12),
  rearguard: (synth) => synth.tone("triangle", pitch(0), pitch(0), 0.3, 0.35),
  scout: (synth) => synth.tone("sine", pitch(24), pitch(36), 0.4, 0.16),
  dig: (synth) => synth.hiss("lowpass", 500, 0.4, 0.8),
  wading: (synth) => synth.hiss("bandpass", 600, 0.5, 0.6),
  dawn: (synth) => synth.tune("sine", [12, 16, 19, 24, 28].map(pitch), 0.17, 0.35),
  outlasted: (synth) => synth.tune("triangle", [12, 16, 19, 24, 19, 24, 28, 31, 36].map(pitch), 0.18, 0.35),
  fall(synth) {
    synth.hiss("lowpass", 1100, 0.7, 0.9);
    synth.tone("sawtooth", pitch(0), pitch(-24), 1.5, 0.4);
  },
};

/** @type {Record<string, [tone: string, ms: number, jolt: number]>} */
const FLASHES = {
  located: ["blood", 600, 0],
  attack: ["ink", 250, 4],
  defence: ["blood", 500, 8],
  fall: ["blood", 1400, 12],
  dawn: ["gold", 1200, 0],
  outlasted: ["gold", 1600, 0],
};

export class Effects {
  sound = new Sound("warren", SOUNDS);
  flash = el("div", { class: "flash" });

  /** @param {HTMLElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events Of one step.
   */
  play({ next, troop }, events) {
    if (next) this.sound.play(troop.stance === "moving" ? "steps" : next.is_quiet ? "quiet" : "heartbeat");
    for (const { type } of events) this.sound.play(type);
    const greatest = events.findLast(({ type }) => type in FLASHES);
    if (!greatest || prefersCalm()) return;
    const [tone, ms, jolt] = FLASHES[greatest.type];
    this.flash.className = `flash ${tone}`;
    this.flash.animate({ opacity: [1, 0] }, { duration: ms, easing: "ease-out" });
    const shifts = [1, -0.8, 0.5, -0.25, 0].map((share) => `${share * jolt}px ${-share * jolt * 0.4}px`);
    if (jolt) this.canvas.animate({ translate: shifts }, 260);
  }
}
