/** How each kind of beat looks. */

/** @import {Beat} from "./scene.js" */

/**
 * @typedef {object} Act
 * @property {(beat: Beat) => string} [says]
 * @property {"strike" | "approach" | "note" | "balm"} [opens] What the doer does, or the picture that it sends.
 * @property {string} [shows] A picture on the target.
 * @property {keyof typeof REACTIONS} [reacts]
 * @property {boolean} [isGrave] Shown at any speed, and for longer.
 */

/** @satisfies {Record<string, number[][]>} Poses, each as percent backward, percent up, and degrees backward. */
export const REACTIONS = {
  recoil: [
    [16, 0, 14],
    [0, 0, 0],
  ],
  leap: [
    [30, 34, 24],
    [30, 10, 12],
  ],
  hop: [[0, 25, 0]],
  shake: [
    [-12, 0, 0],
    [12, 0, 0],
    [-12, 0, 0],
    [12, 0, 0],
  ],
};

/** @type {Record<string, Act | undefined>} By the type of event. */
export const ACTS = {
  hit: { opens: "strike", says: ({ amount }) => `−${amount}`, shows: "burst", reacts: "recoil" },
  miss: { opens: "strike", says: () => "miss" },
  dodge: { opens: "strike", says: () => "dodge", reacts: "leap" },
  stun: { says: () => "stunned", reacts: "shake" },
  heal: { opens: "balm", says: ({ amount }) => `+${amount}`, reacts: "hop" },
  cheer: { opens: "note", says: () => "cheered", reacts: "hop" },
  shield: { opens: "approach", says: () => "shielded", shows: "warden" },
  kill: { shows: "smoke" },
  boss: { shows: "smoke", says: () => "Laid to rest", isGrave: true },
  reinforce: { says: () => "joins in", reacts: "hop" },
  summon: { says: () => "summoned", reacts: "hop" },
  panic: { says: () => "Panic!", reacts: "shake", isGrave: true },
  calm: { says: () => "calm again" },
  fall: { says: () => "Down!", isGrave: true },
  rescue: { opens: "approach", says: () => "Rescued!", shows: "heart", reacts: "hop", isGrave: true },
  second_wind: { says: () => "Up again!", reacts: "hop", isGrave: true },
  death: { says: () => "Gone", shows: "ghost", isGrave: true },
  level_up: { shows: "star", reacts: "hop" },
};

/** @type {Record<string, [string, string] | undefined>} By style: a monster's, and a hero's. */
export const MISSILES = { ranged: ["dart", "arrow"], caster: ["hex", "spell"] };
