/** A game's sounds, and the top bar's switch for them. */

import { icon } from "./dom.js";
import { memoryOf } from "./memory.js";
import { Synth } from "./synth.js";

/** @import {Host, Sounds} from "../types.js" */

// The same sound twice within this is heard as one, only louder.
const SAME_SOUND_MS = 45;

export class Sound {
  #memory;
  #sounds;
  /** @type {Synth | null} */
  #synth = null;
  /** @type {Map<string, number>} */
  #lastAt = new Map();

  /**
   * @param {string} game The id under which muting is remembered.
   * @param {Sounds} sounds
   */
  constructor(game, sounds) {
    this.#memory = memoryOf(game);
    this.#sounds = sounds;
    this.isMuted = this.#memory.recall("muted") === true;
    // A browser allows sound only once the player has pressed something. A touch counts when it lifts.
    for (const type of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /**
   * @param {Host} host
   * @returns {() => void} Throws the switch.
   */
  addTool(host) {
    const show = () => {
      tool.ariaPressed = String(!this.isMuted);
      tool.querySelector(".icon")?.replaceWith(icon(this.isMuted ? "volume-x" : "volume-2"));
    };
    const toggle = () => {
      this.#toggle();
      show();
    };
    const tool = host.addTool("Sound", "volume-2", toggle);
    show();
    return toggle;
  }

  /**
   * @param {string} name
   * @param {number} at On the page's clock.
   * @param {number} count What the sound varies with.
   */
  play(name, at = performance.now(), count = 0) {
    const synth = this.#synth;
    if (synth?.context.state !== "running" || !this.#sounds[name]) return;
    if (Math.abs(at - (this.#lastAt.get(name) ?? -SAME_SOUND_MS)) < SAME_SOUND_MS) return;
    this.#lastAt.set(name, at);
    synth.start = synth.context.currentTime + Math.max(0, at - performance.now()) / 1000;
    this.#sounds[name](synth, count);
  }

  #toggle() {
    this.isMuted = !this.isMuted;
    this.#memory.remember("muted", this.isMuted);
    if (!this.isMuted) return this.#unlock();
    // Closed, so that what was already scheduled is not heard later.
    this.#synth?.context.close();
    this.#synth = null;
  }

  #unlock() {
    if (this.isMuted) return;
    this.#synth ??= new Synth();
    if (this.#synth.context.state !== "running") this.#synth.context.resume().catch(() => {});
  }
}
