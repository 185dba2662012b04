/** Every sound, all in A minor, so that a long combo plays a tune over the music. */

import { Sound as Player } from "/static/kit.js";
import { pitch, playBeat } from "./music.js";
import { PENTATONIC, voiceOf } from "./signatures.js";

/** @import {GameEvent, Sounds} from "/static/types.js" */
/** @import {Card, View} from "./view.js" */

const TOP_OF_THE_CLIMB = 10;
// An item that fires on every blow would drown the rest, and two tunes at once are neither.
const SAME_ITEM_MS = 1500;
const ANY_ITEM_MS = 110;

/** @param {number} combo It climbs the scale, and then circles at the top. */
function comboPitch(combo) {
  const step = combo <= TOP_OF_THE_CLIMB ? Math.max(0, combo - 1) : TOP_OF_THE_CLIMB - 4 + (combo % 5);
  return pitch(12 + 12 * Math.floor(step / 5) + PENTATONIC[step % 5]);
}

/** @type {Sounds} By name, or by the type of an event. */
const SOUNDS = {
  hop: (synth) => synth.tone("triangle", 260, 520, 0.08, 0.25),
  miss: (synth) => synth.tone("triangle", 180, 130, 0.09, 0.25),
  capture(synth, combo) {
    synth.tone("sine", 220, 50, 0.18, 1);
    synth.hiss("lowpass", 3200, 0.1, 0.6);
    synth.tone("square", comboPitch(combo), comboPitch(combo), 0.3, 0.18);
  },
  fall: (synth, combo) => synth.tone("triangle", comboPitch(combo), comboPitch(combo), 0.2, 0.3),
  strike(synth, hits) {
    synth.tone("square", (1.5 * comboPitch(hits)) / 2, 140, 0.12, 0.35);
    synth.tone("sine", 160, 50, 0.12, 0.7);
    synth.hiss("bandpass", 3600, 0.12, 0.7);
  },
  bounce: (synth) => synth.tone("sine", 330, 1320, 0.2, 0.4),
  phase: (synth) => synth.tune("sawtooth", [0, -1, -5, -12, 0].map(pitch), 0.12, 0.45),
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
  #sounds;
  /** @type {Map<string, number>} When each item was last heard. */
  #heard = new Map();
  #lastItemAt = Number.NEGATIVE_INFINITY;

  constructor() {
    const sounds = { ...SOUNDS };
    super("knight", sounds);
    this.#sounds = sounds;
  }

  /**
   * @param {View} view
   * @param {GameEvent} event
   * @param {number} at
   */
  playFor(view, { type, cause }, at) {
    if (type === "beat") this.#sounds.beat = (synth) => playBeat(synth, view);
    const isHappyEnd = cause === "retired" || cause === "practised";
    this.play(isHappyEnd ? "take" : type, at);
  }

  /**
   * @param {Card | undefined} card
   * @param {number} at
   */
  playItem(card, at) {
    if (!card || at < this.#lastItemAt + ANY_ITEM_MS) return;
    if (at < (this.#heard.get(card.id) ?? Number.NEGATIVE_INFINITY) + SAME_ITEM_MS) return;
    this.#heard.set(card.id, at);
    this.#lastItemAt = at;
    this.#sounds.item = (synth) => {
      const { wave, notes, noiseHz } = voiceOf(card);
      synth.tune(wave, notes.map(pitch), 0.055, wave === "sine" || wave === "triangle" ? 0.3 : 0.13);
      if (noiseHz) synth.hiss("bandpass", noiseHz, 0.14, 0.35);
    };
    this.play("item", at);
  }
}
