/** Every sound, all in A minor, so that a long combo plays a tune over the beat's bass line. */

import { Sound as Player } from "/static/kit.js";

/** @import {GameEvent, Sounds} from "/static/types.js" */
/** @import {View} from "./view.js" */

const PENTATONIC = [0, 3, 5, 7, 10];
const BASS_LINE = [0, 0, 3, 0, -2, -2, -4, -5];
const TOP_OF_THE_CLIMB = 10;

/** @param {number} semitones Above the A below middle C. */
const pitch = (semitones) => 220 * 2 ** (semitones / 12);

/** @param {number} combo It climbs the scale, and then circles at the top. */
function comboPitch(combo) {
  const step = combo <= TOP_OF_THE_CLIMB ? Math.max(0, combo - 1) : TOP_OF_THE_CLIMB - 4 + (combo % 5);
  return pitch(12 + 12 * Math.floor(step / 5) + PENTATONIC[step % 5]);
}

/** @type {Sounds} By name, or by the type of an event. */
const SOUNDS = {
  beat(synth, number) {
    const bass = pitch(BASS_LINE[number % BASS_LINE.length] - 12);
    synth.tone("sine", 170, 45, 0.24, 0.9);
    synth.tone("triangle", bass, bass, 0.5, 0.45);
    synth.hiss("bandpass", 2400, 0.04, 0.3);
  },
  rising: (synth, beatMs) => synth.hiss("highpass", 7000, 0.06, 0.2, beatMs / 2000),
  spike(synth, beatMs) {
    synth.hiss("bandpass", 1700, 0.16, 0.45);
    for (const quarter of [1, 2, 3]) synth.hiss("highpass", 7000, 0.05, 0.16, (quarter * beatMs) / 4000);
  },
  hop: (synth) => synth.tone("triangle", 260, 520, 0.08, 0.25),
  miss: (synth) => synth.tone("triangle", 180, 130, 0.09, 0.25),
  capture(synth, combo) {
    synth.tone("sine", 220, 50, 0.18, 1);
    synth.hiss("lowpass", 3200, 0.1, 0.6);
    synth.tone("square", comboPitch(combo), comboPitch(combo), 0.3, 0.18);
  },
  fall: (synth, combo) => synth.tone("triangle", comboPitch(combo), comboPitch(combo), 0.2, 0.3),
  strike(synth) {
    synth.tone("square", 330, 140, 0.12, 0.35);
    synth.hiss("bandpass", 3600, 0.12, 0.7);
  },
  shot: (synth) => synth.tone("sawtooth", 1500, 300, 0.14, 0.14),
  fire: (synth) => synth.tone("sine", 1320, 1760, 0.07, 0.08),
  blast(synth) {
    synth.hiss("lowpass", 700, 0.45, 0.9);
    synth.tone("sine", 110, 35, 0.35, 0.6);
  },
  shrug: (synth) => synth.tone("triangle", 2100, 2000, 0.15, 0.2),
  block: (synth) => synth.tone("square", 140, 110, 0.07, 0.2),
  destroy: (synth) => synth.hiss("bandpass", 1100, 0.12, 0.35),
  steal: (synth) => synth.tune("square", [19, 15, 12].map(pitch), 0.06, 0.14),
  drop: (synth) => synth.tune("sine", [24, 31, 36, 31, 36].map(pitch), 0.09, 0.45),
  take: (synth) => synth.tune("square", [12, 15, 19, 24, 27, 31].map(pitch), 0.06, 0.2),
  heal: (synth) => synth.tune("sine", [15, 19, 27].map(pitch), 0.1, 0.4),
  absorb: (synth) => synth.tone("triangle", 440, 1320, 0.35, 0.4),
  transform: (synth) => synth.tone("sawtooth", 220, 880, 0.3, 0.16),
  hurt(synth) {
    synth.tone("sawtooth", 220, 45, 0.6, 0.6);
    synth.hiss("lowpass", 1200, 0.4, 0.8);
  },
  king: (synth) => synth.tune("sawtooth", [-12, -12, -11, -12, -5].map(pitch), 0.22, 0.5),
  win: (synth) => synth.tune("square", [12, 16, 19, 24, 19, 24, 28, 31, 36].map(pitch), 0.12, 0.25),
  end: (synth) => synth.tune("triangle", [12, 7, 3, 0, -5, -12].map(pitch), 0.17, 0.5),
};

export class Sound extends Player {
  constructor() {
    super("knight", SOUNDS);
  }

  /**
   * @param {View} view
   * @param {GameEvent} event
   * @param {number} at
   */
  playFor({ chunk, beat, turns }, event, at) {
    if (event.cause === "retired") return;
    this.play(event.type, at, event.beat);
    const hasDrums = event.type === "beat" && chunk && !turns && chunk.beat <= chunk.beats;
    if (hasDrums) this.play(chunk.mood, at, beat.next - beat.last);
  }
}
