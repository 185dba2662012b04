/** Beats, acted out: who lunges or shoots at whom, and what came of it. Only the compositor has work to do. */

import { el, prefersCalm } from "/static/kit.js";
import { addressOf } from "../art.js";
import { ACTS, MISSILES, REACTIONS } from "./acts.js";
import { STRIKE_MS, speaksForItself } from "./scene.js";

/** @import {Child} from "/static/types.js" */
/** @import {Act} from "./acts.js" */
/** @import {Beat, Fighter} from "./scene.js" */

/** @typedef {{x: number, y: number, sprite?: Element | null}} Spot In em of the layer, where 1em is a fighter's height. */

const WORD_MS = 1000;
const RULE_MS = 1300;
const GRAVE_WORD_MS = 1800;
/** Heights for words. They lie on their fighter, since above it is the next in line. */
const LINES = [0.26, -0.2];
/** The eye cannot follow more at once. */
const MOST_MOTES = 9;

const REACTION_MS = 480;

/** @type {(spot: Spot, lift?: number) => string} */
const at = ({ x, y }, lift = 0) => `translate(${x.toFixed(2)}em, ${(y - lift).toFixed(2)}em)`;

/** @param {string} name */
const image = (name) => el("img", { src: addressOf(name), alt: "" });

/** @type {WeakMap<Element, Animation>[]} Each sprite's last. */
const [lunges, reactions] = [new WeakMap(), new WeakMap()];

/**
 * It ends the last movement of its kind, since the compositor cannot run two on one property.
 * @param {WeakMap<Element, Animation>} kind
 * @param {Spot["sprite"]} sprite
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function move(kind, sprite, frames, timing) {
  if (!sprite) return;
  kind.get(sprite)?.cancel();
  kind.set(sprite, sprite.animate(frames, timing));
}

/** The browser takes some milliseconds to read a picture, which would show in the middle of a blow. */
export function loadEffects() {
  const acts = Object.values(ACTS).map((act) => act?.shows);
  for (const name of [...acts, ...Object.values(MISSILES).flat(), "note", "balm"]) if (name) addressOf(name);
}

export class Effects {
  /** @type {Map<Animation, {id: number, line: number, end: number}>} The words on each fighter. */
  #shouts = new Map();
  /** @type {Element[]} */
  #spent = [];
  /** @type {Map<string, number>} */
  #namedUntil = new Map();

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
    this.#sweep();
    const lunged = new Set();
    for (const beat of beats) {
      const act = ACTS[beat.type];
      const to = act && (isReadable || act.isGrave) && spotOf(beat.on);
      if (!act || !to || this.layer.childElementCount > (act.isGrave ? 3 : 2) * MOST_MOTES) continue;
      // In a crowd the words are kept, and the rest is left out.
      const isActed = isReadable && (act.isGrave || this.layer.childElementCount < MOST_MOTES);
      const from = beat.by && beat.by !== beat.on && spotOf(beat.by);
      if (from && act.opens && isActed) {
        this.#streak(beat, from, to);
        if (!prefersCalm()) this.#open(beat, act.opens, from, to, !lunged.has(beat.by));
        lunged.add(beat.by);
      }
      this.#land(this.#isNamed(beat) ? { ...beat, rule: "" } : beat, act, to, isActed);
    }
  }

  /**
   * A rule that strikes again while its name is still up is not named twice.
   * @param {Beat} beat
   */
  #isNamed({ rule, amount, on }) {
    if (!rule || !amount) return false;
    const [key, now] = [`${on.room} ${rule}`, performance.now()];
    if (now < (this.#namedUntil.get(key) ?? 0)) return true;
    this.#namedUntil.set(key, now + RULE_MS);
    return false;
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
    const opacity = prefersCalm() ? [0.8, 0.8] : [0, 0.9, 0.6, 0];
    // It is 1em long until it is stretched.
    const laid = `${at(from)} rotate(${Math.atan2(y, x)}rad) scaleX(${Math.hypot(x, y)})`;
    this.#mote(`streak from-${side}`, [], { opacity, transform: [laid, laid] }, delay, 4 * STRIKE_MS);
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
    if (isFirst) move(lunges, from.sprite, lunge, { delay, duration: STRIKE_MS / 0.35 });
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
   * @param {boolean} isActed
   */
  #land(beat, { says, shows, reacts, isGrave }, spot, isActed) {
    const { type, on, rule } = beat;
    const delay = beat.delay + STRIKE_MS;
    if (isActed && !prefersCalm()) {
      // A dodge begins before the blow arrives.
      if (reacts)
        this.#react(spot, reacts, on.isHero ? -1 : 1, type === "dodge" ? delay - STRIKE_MS / 2 : delay);
      const transform = [0.5, 1, 1.2].map((size) => `${at(spot)} scale(${size})`);
      if (shows && !rule)
        this.#mote(
          `flash flash-${type}`,
          [image(shows)],
          { transform, opacity: [1, 1, 0] },
          delay,
          type === "hit" ? 260 : 750,
        );
    }
    if (!says) return;
    const duration = isGrave ? GRAVE_WORD_MS : rule ? RULE_MS : WORD_MS;
    const words = [
      rule && el("b", { class: "rule" }, rule),
      !speaksForItself(beat) && el("span", {}, says(beat)),
    ];
    const kind = `shout shout-${type}${isGrave ? " is-grave" : ""}${on.isHero ? " on-hero" : ""}`;
    const line = this.#freeLine(on.id, delay);
    const shout = this.#float(kind, words, spot, LINES[line], delay, duration);
    this.#shouts.set(shout, { id: on.id, line, end: performance.now() + delay + duration });
  }

  /**
   * @param {Spot} spot
   * @param {keyof typeof REACTIONS} reaction
   * @param {number} back 1 if that is to the right.
   * @param {number} delay
   */
  #react({ sprite }, reaction, back, delay) {
    const poses = [[0, 0, 0], ...REACTIONS[reaction], [0, 0, 0]];
    const transform = poses.map(
      ([x, y, turn]) => `translate(${back * x}%, ${-y}%) rotate(${back * turn}deg)`,
    );
    move(reactions, sprite, { transform }, { delay, duration: REACTION_MS });
  }

  /**
   * If a fighter has words on both its lines, those that would end first make way.
   * @param {number} id
   * @param {number} delay
   */
  #freeLine(id, delay) {
    const start = performance.now() + delay;
    for (const [shout, { end }] of this.#shouts) if (end < start - delay) this.#shouts.delete(shout);
    const busy = [...this.#shouts].filter(([, each]) => each.id === id && each.end > start);
    const free = LINES.findIndex((_, line) => busy.every(([, each]) => each.line !== line));
    if (free >= 0) return free;
    const [[shout, { line }]] = busy.sort((a, b) => a[1].end - b[1].end);
    shout.cancel();
    this.#shouts.delete(shout);
    return line;
  }

  /** @type {(kind: string, parts: Child[], spot: Spot, lift: number, delay: number, ms: number) => Animation} */
  #float(kind, parts, spot, lift, delay, ms) {
    const frames = prefersCalm()
      ? { transform: [at(spot, lift), at(spot, lift)], opacity: [1, 1] }
      : { transform: [at(spot, lift), at(spot, lift + 0.14)], opacity: [1, 1, 1, 1, 0] };
    return this.#mote(kind, parts, frames, delay, ms);
  }

  /**
   * It is unseen but for its animation.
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
    animation.onfinish = animation.oncancel = () => {
      this.#spent.push(mote);
      if (this.#spent.length === this.layer.childElementCount) this.#sweep();
    };
    return animation;
  }

  /** To remove a mote costs a repaint, so they go together: with the next step, or when the last has ended. */
  #sweep() {
    for (const mote of this.#spent.splice(0)) mote.remove();
  }
}
