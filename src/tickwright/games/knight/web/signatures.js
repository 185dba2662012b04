/** How an item is known when it fires: its archetype gives a colour and an instrument, and its id a tune. */

/** @import {Card} from "./view.js" */
/** @typedef {[colour: string, wave: OscillatorType, octave: number, noiseHz: number]} Family */

export const PENTATONIC = [0, 3, 5, 7, 10];
const NOTES = 3;
const STEPS = 2 * PENTATONIC.length;
/** @type {Family} */
const PLAIN = ["#ffd23f", "triangle", 1, 0];
/** @type {Record<string, Family>} */
const FAMILIES = {
  Area: ["#ff9f43", "square", -1, 500],
  Auto: ["#9fb4c7", "square", 1, 0],
  Board: ["#d9a066", "triangle", -1, 900],
  Combo: ["#5df2b0", "triangle", 2, 0],
  Damage: ["#ff8f8f", "sawtooth", -1, 4000],
  Economy: ["#ffd23f", "sine", 2, 0],
  "Execute & Fear": ["#c58bff", "sawtooth", 0, 0],
  Guard: ["#b8c4a8", "sine", -1, 300],
  Harvest: ["#9be33c", "triangle", 1, 0],
  Overkill: ["#ff6fa5", "sawtooth", -1, 1400],
  Parity: ["#fff8e7", "square", 0, 0],
  Projectile: ["#ffc98a", "triangle", 1, 6000],
  Ranged: ["#fff36b", "sawtooth", 1, 7000],
  Revenge: ["#ff5a3c", "sawtooth", -1, 700],
  Shatter: ["#c9f1ff", "sine", 2, 8000],
  Strike: ["#ffb347", "square", 0, 2500],
  Summon: ["#57c7ff", "triangle", 0, 0],
  Tank: ["#ff9ec4", "sine", 0, 0],
  Tempo: ["#8fdcff", "sine", 1, 5000],
  Trail: ["#ff7ac6", "triangle", 0, 1800],
  Transformation: ["#e0b3ff", "sawtooth", 0, 3000],
  "Trigger-craft": ["#7ff0e0", "square", 2, 0],
  Wrap: ["#7c8cff", "sine", 1, 1000],
};

/** @param {Card | undefined} card */
const familyOf = (card) => FAMILIES[card?.tags[0] ?? ""] ?? PLAIN;

/** @param {Card | undefined} card */
export const colourOf = (card) => familyOf(card)[0];

/**
 * Its notes are semitones above the key's root.
 * @param {Card} card
 */
export function voiceOf(card) {
  const [, wave, octave, noiseHz] = familyOf(card);
  const number = [...card.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  const steps = Array.from({ length: NOTES }, (_, place) => Math.floor(number / STEPS ** place) % STEPS);
  const notes = steps.map((step) => 12 * (octave + Math.floor(step / 5)) + PENTATONIC[step % 5]);
  return { wave, notes, noiseHz };
}
