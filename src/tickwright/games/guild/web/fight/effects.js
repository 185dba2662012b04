/** Beats, acted out: who lunges or shoots at whom, and what came of it. Only the compositor has work to do. */

import { el, prefersCalm } from "/static/kit.js";
import { addressOf } from "../art.js";
import { STRIKE_MS, speaksForItself } from "./scene.js";

/** @import {Child} from "/static/types.js" */
/** @import {Beat, Fighter} from "./scene.js" */

/** @typedef {{x: number, y: number, body?: Element | null}} Spot In em of the layer, where 1em is a fighter's height. */
/**
 * @typedef {object} Act
 * @property {(beat: Beat) => string} [says]
 * @property {"strike" | "approach" | "note" | "balm"} [opens] What the doer does, or the picture that it sends.
 * @property {string} [shows] A picture on the target.
 * @property {keyof typeof REACTIONS} [reacts]
 * @property {boolean} [isGrave] Shown at any speed, and for longer.
 */

const WORD_MS = 1000;
const GRAVE_WORD_MS = 1800;
/** Heights for words. They lie on their fighter, since above it is the next in line. */
const LINES = [0.18, -0.25];
/** The eye cannot follow more at once. */
const MOST_MOTES = 24;

/** @satisfies {Record<string, (away: number) => PropertyIndexedKeyframes>} `away` is 1 for the right. */
const REACTIONS = {
  recoil: (away) => ({
    translate: ["0 0", `${16 * away}% 0`, "0 0", "0 0"],
    rotate: ["0deg", `${14 * away}deg`, "0deg", "0deg"],
  }),
  leap: (away) => ({
    translate: ["0 0", `${30 * away}% -34%`, `${30 * away}% -10%`, "0 0"],
    rotate: ["0deg", `${24 * away}deg`, `${12 * away}deg`, "0deg"],
  }),
  hop: () => ({ translate: ["0 0", "0 -25%", "0 0"] }),
  shake: () => ({ translate: ["0 0", "-12% 0", "12% 0", "-12% 0", "12% 0", "0 0"] }),
};

/** @type {Record<string, Act | undefined>} By the type of event. */
const ACTS = {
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
const MISSILES = { ranged: ["dart", "arrow"], caster: ["hex", "spell"] };

/** @type {(spot: Spot, lift?: number) => string} */
const at = ({ x, y }, lift = 0) => `translate(${x.toFixed(2)}em, ${(y - lift).toFixed(2)}em)`;

/** @param {string} name */
const image = (name) => el("img", { src: addressOf(name), alt: "" });

export class Effects {
  /** @type {Map<Element, {id: number, line: number, end: number}>} The words on each fighter. */
  #shouts = new Map();

  /** @param {Element} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /**
   * @param {Beat[]} beats
   * @param {(fighter: Fighter) => Spot | undefined} spotOf Nothing for one who is out of sight.
   * @param {boolean} isReadable
   */
  play(beats, spotOf, isReadable) {
    const lunged = new Set();
    for (const beat of beats) {
      const act = ACTS[beat.type];
      if (!act || !(act.isGrave || (isReadable && this.layer.childElementCount < MOST_MOTES))) continue;
      const [from, to] = [beat.by && beat.by !== beat.on ? spotOf(beat.by) : undefined, spotOf(beat.on)];
      if (!to || this.layer.childElementCount > 2 * MOST_MOTES) continue;
      if (from && act.opens && isReadable) {
        this.#streak(beat, from, to);
        if (!prefersCalm()) this.#open(beat, act.opens, from, to, !lunged.has(beat.by));
        lunged.add(beat.by);
      }
      this.#land(beat, act, to, isReadable);
    }
  }

  /**
   * A picture that rises from a spot.
   * @param {string} name
   * @param {Spot} spot
   */
  raise(name, spot) {
    if (this.layer.childElementCount < MOST_MOTES)
      this.#float("raised", [image(name)], spot, 0.7, 0, GRAVE_WORD_MS);
  }

  /**
   * A line from the doer to the target, which stays while the number is read.
   * @param {Beat} beat
   * @param {Spot} from
   * @param {Spot} to
   */
  #streak({ by, on, delay }, from, to) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const side = by?.isHero === on.isHero ? "friend" : on.isHero ? "monster" : "hero";
    const mote = this.#mote(
      `streak from-${side}`,
      [],
      { opacity: prefersCalm() ? [0.8, 0.8] : [0, 0.9, 0.6, 0] },
      delay,
      4 * STRIKE_MS,
    );
    mote.style.cssText = `width: ${Math.hypot(x, y)}em; transform: ${at(from)} rotate(${Math.atan2(y, x)}rad)`;
  }

  /**
   * @param {Beat} beat
   * @param {NonNullable<Act["opens"]>} opens
   * @param {Spot} from
   * @param {Spot} to
   * @param {boolean} isFirst A spell at a whole room is one movement.
   */
  #open({ type, by, on, delay }, opens, from, to, isFirst) {
    const missile =
      opens === "strike" ? MISSILES[by?.style ?? ""]?.[Number(by?.isHero)] : opens !== "approach" && opens;
    // A miss goes over the target's head.
    const [x, y] = [to.x - from.x, to.y - from.y - (type === "miss" ? 0.6 : 0)];
    const far = Math.hypot(x, y) || 1;
    const reach = missile ? 0.15 / far : Math.max(1 - 0.55 / far, 0.3);
    const there = `${(x * reach).toFixed(2)}em ${(y * reach).toFixed(2)}em`;
    const lunge = { translate: ["0 0", there, there, "0 0"], offset: [0, 0.35, 0.55, 1], easing: "ease-in" };
    if (isFirst) from.body?.animate(lunge, { delay, duration: STRIKE_MS / 0.35 });
    if (!missile) return;
    const past = type === "miss" || type === "dodge" ? 1 + 0.8 / far : 1;
    // A monster's missiles are drawn pointing left.
    const turn = opens === "strike" ? ` rotate(${on.isHero ? Math.atan2(-y, -x) : Math.atan2(y, x)}rad)` : "";
    const transform = [at(from) + turn, at({ x: from.x + x * past, y: from.y + y * past }) + turn];
    this.#mote("missile", [image(missile)], { transform, opacity: [1, 1] }, delay, 1.2 * STRIKE_MS * past);
  }

  /**
   * @param {Beat} beat
   * @param {Act} act
   * @param {Spot} spot
   * @param {boolean} isReadable
   */
  #land(beat, { says, shows, reacts, isGrave }, spot, isReadable) {
    const { type, on, rule } = beat;
    const delay = beat.delay + STRIKE_MS;
    if (isReadable && !prefersCalm()) {
      // A dodge begins before the blow arrives.
      const timing = { delay: type === "dodge" ? delay - STRIKE_MS / 2 : delay, duration: 480 };
      if (reacts) spot.body?.animate(REACTIONS[reacts](on.isHero ? -1 : 1), timing);
      const transform = [0.5, 1, 1.2].map((size) => `${at(spot)} scale(${size})`);
      if (shows)
        this.#mote(
          `flash flash-${type}`,
          [image(shows)],
          { transform, opacity: [1, 1, 0] },
          delay,
          type === "hit" ? 260 : 750,
        );
    }
    if (!says) return;
    const duration = isGrave || rule ? GRAVE_WORD_MS : WORD_MS;
    const words = [
      rule && el("b", { class: "rule" }, rule),
      !speaksForItself(beat) && el("span", {}, says(beat)),
    ];
    const kind = `shout shout-${type}${isGrave ? " is-grave" : ""}${on.isHero ? " on-hero" : ""}`;
    const line = this.#freeLine(on.id, delay);
    const mote = this.#float(kind, words, spot, LINES[line], delay, duration);
    this.#shouts.set(mote, { id: on.id, line, end: performance.now() + delay + duration });
  }

  /**
   * If a fighter has words on both its lines, those that would end first are cut short.
   * @param {number} id
   * @param {number} delay
   */
  #freeLine(id, delay) {
    const start = performance.now() + delay;
    for (const mote of this.#shouts.keys()) if (!mote.isConnected) this.#shouts.delete(mote);
    const busy = [...this.#shouts].filter(([, each]) => each.id === id && each.end > start);
    const free = LINES.findIndex((_, line) => busy.every(([, each]) => each.line !== line));
    if (free >= 0) return free;
    const [[mote, { line, end }]] = busy.sort((a, b) => a[1].end - b[1].end);
    mote.getAnimations()[0]?.effect?.updateTiming({ endDelay: start - end });
    this.#shouts.delete(mote);
    return line;
  }

  /** @type {(kind: string, parts: Child[], spot: Spot, lift: number, delay: number, ms: number) => Element} */
  #float(kind, parts, spot, lift, delay, ms) {
    const frames = prefersCalm()
      ? { transform: [at(spot, lift), at(spot, lift)], opacity: [1, 1] }
      : { transform: [at(spot, lift), at(spot, lift + 0.14)], opacity: [1, 1, 1, 1, 0] };
    return this.#mote(kind, parts, frames, delay, ms);
  }

  /**
   * It is unseen but for its animation, and leaves when that ends.
   * @param {string} kind
   * @param {Child[]} parts
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} delay
   * @param {number} duration
   */
  #mote(kind, parts, frames, delay, duration) {
    const mote = el("div", { class: `mote ${kind}` }, ...parts);
    this.layer.append(mote);
    const animation = mote.animate(frames, { delay, duration });
    animation.onfinish = animation.oncancel = () => mote.remove();
    return mote;
  }
}
