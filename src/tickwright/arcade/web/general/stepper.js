/** A bot that takes the player's seat, for one move or until it is stopped. Only in an unranked run. */

import { call, startRun } from "../shell/api.js";
import { button, el, fill } from "../shell/dom.js";
import { messageOf, toast } from "../shell/notices.js";
import { labelOf } from "./actions.js";

/** @import {GameInfo, Host} from "../types.js" */

const BETWEEN_MOVES_MS = 300;

export class Stepper {
  element = el("div", { class: "stacked" });
  #name = el("select", { "aria-label": "Bot" });
  #note = el("p", { class: "hint about" });
  #toggle = button("Let it play", () => this.#play(!this.#isPlaying));
  #isPlaying = false;
  #isBusy = false;
  #onView = () => {};

  /**
   * @param {Host} host
   * @param {GameInfo} game
   */
  constructor(host, game) {
    this.host = host;
    this.game = game;
  }

  /** @param {Record<string, string>} bots What each does, by name. */
  offer(bots) {
    if (this.element.children.length) return;
    const { ranked, preset } = this.host.run();
    if (ranked) {
      // A seed of the page's choosing is what makes a run unranked.
      const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
      const start = () => startRun({ game: this.game.id, preset, seed }).catch(toast);
      const why = el("p", { class: "hint" }, "This run is ranked, so it is yours alone.");
      fill(this.element, why, button("Start an unranked run, with a bot to step", start));
      return;
    }
    this.#name.append(...Object.keys(bots).map((name) => el("option", {}, name)));
    const describe = () => fill(this.#note, bots[this.#name.value]);
    this.#name.onchange = describe;
    const step = button("Step", () => this.#work(), { class: "button primary" });
    fill(this.element, el("div", { class: "inline" }, this.#name, step, this.#toggle), describe());
  }

  /** A view has been shown. */
  saw() {
    this.#onView();
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#toggle.textContent = isPlaying ? "Stop" : "Let it play";
    if (isPlaying) this.#work();
  }

  async #work() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      do {
        if (!(this.game.clock === "realtime" && this.host.paused())) await this.#step();
        if (this.#isPlaying) await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES_MS));
      } while (this.#isPlaying && !this.host.run().over);
    } catch (problem) {
      this.#note.textContent = messageOf(problem);
    }
    this.#isBusy = false;
    this.#play(false);
  }

  async #step() {
    const { host, game } = this;
    const bot = this.#name.value;
    const { action, until } = await call(`runs/${host.run().id}/choice?${new URLSearchParams({ bot })}`);
    if (until === undefined) {
      this.#note.textContent = `${bot} chose: ${labelOf(action)}`;
      // In real time the moment may just have passed. Otherwise it would only choose the same again.
      if (!(await host.act(action)) && game.clock !== "realtime") this.#play(false);
      return;
    }
    this.#note.textContent = `${bot} waits.`;
    if (game.clock !== "ticks" || !host.paused()) return;
    await new Promise((resolve) => {
      this.#onView = () => resolve(null);
      host.setPaused(false);
    });
    host.setPaused(true);
  }
}
