/** One beat of the music. A part joins as the chunks go by, and the drums thicken within each. */

import { hasKing } from "./view.js";

/** @import {View} from "./view.js" */
/** @typedef {Parameters<import("/static/types.js").Sounds[string]>[0]} Synth */

/** The root of each two beats, in semitones, and the third above it. */
const MARCH = [
  [0, 3],
  [3, 4],
  [-2, 4],
  [-4, 4],
];
const KINGS_MARCH = [
  [0, 3],
  [1, 4],
  [0, 3],
  [-5, 4],
];
const MELODY = [24, 27, 26, 22, 22, 26, 24, 20];
/** The first chunk of each part. */
const JOINS = { pulse: 2, arpeggio: 4, chords: 10, melody: 16, runs: 25 };

/** @param {number} semitones Above the A below middle C. */
export const pitch = (semitones) => 220 * 2 ** (semitones / 12);

/**
 * @param {Synth} synth
 * @param {View} view
 */
export function playBeat(synth, view) {
  const { beat, chunk, turns } = view;
  const isRoyal = hasKing(view);
  const [root, third] = (isRoyal ? KINGS_MARCH : MARCH)[(beat.number >> 1) % MARCH.length];
  const seconds = (beat.next - beat.last) / 1000;
  /** @type {(wave: OscillatorType, note: number, beats: number, volume: number, after?: number) => void} */
  const play = (wave, note, beats, volume, after = 0) =>
    synth.tone(wave, pitch(note), pitch(note), beats * seconds, volume, after * seconds);

  synth.tone("sine", 170, 45, 0.24, 0.9);
  synth.hiss("bandpass", 2400, 0.04, 0.3);
  play(isRoyal ? "sawtooth" : "triangle", root - 12, 0.7, isRoyal ? 0.3 : 0.45);
  // Turns have no pulse to fill, and a rest is heard as one.
  if (!chunk || turns || chunk.beat > chunk.beats) return;

  const chord = [root, root + third, root + 7, root + 12];
  if (chunk.number >= JOINS.pulse) play("triangle", root, 0.3, 0.25, 0.5);
  if (chunk.number >= JOINS.arpeggio) {
    const notes = chunk.number >= JOINS.runs ? chord : [chord[beat.number % 2], chord[2]];
    for (const [index, note] of notes.entries()) play("square", note + 12, 0.22, 0.05, index / notes.length);
  }
  if (chunk.number >= JOINS.chords && beat.number % 2 === 0) {
    for (const note of chord.slice(1, 3)) play("sawtooth", note, 2.6, 0.07);
  }
  if (chunk.number >= JOINS.melody && !isRoyal)
    play("triangle", MELODY[beat.number % MELODY.length], 1.1, 0.16);

  const heat = ["calm", "rising", "spike"].indexOf(chunk.mood) + Number(2 * chunk.beat > chunk.beats);
  const hats = [[], [0.5], [0.5, 0.75], [0.25, 0.5, 0.75]][heat];
  for (const after of hats) synth.hiss("highpass", 7000, 0.05, 0.16, after * seconds);
  if (heat >= 2 && beat.number % 2) synth.hiss("bandpass", 1700, 0.16, 0.45);
}
