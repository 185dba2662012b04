/** The tool that shows how a run's outlook went, and the moves that cost it most. */

import { labelOf } from "../../general/actions.js";
import { button, capital, counted, el, fill, hint, withNames } from "../../shell/dom.js";
import { figure } from "../../shell/figures.js";
import { messageOf, openDialog, toast } from "../../shell/notices.js";
import { takeOver } from "../takeover.js";
import { chart, outlookLine, pins } from "./chart.js";
import { ringMoves } from "./rings.js";
import { search } from "./search.js";

/** @import {Controls} from "../controls.js" */
/** @import {Point, Review} from "./search.js" */

export class TurningPoints {
  #body = el("div", { class: "turning-points" });
  #problem = el("p", { class: "problem", role: "alert" });
  #isAsked = false;
  #visits = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  open() {
    this.controls.play(false);
    openDialog("Turning points", this.#body);
    if (!this.#isAsked) this.#ask();
  }

  async #ask() {
    const bar = el("progress", { "aria-label": "Searching", value: 0 });
    const words = el("p", { role: "status" });
    fill(this.#body, words, bar, hint("You can close this and go on watching."));
    this.#isAsked = true;
    try {
      const review = await search(this.controls.frames.runId, ({ ahead, share }) => {
        const news = ahead
          ? `Waiting behind ${counted(ahead, "other run")}.`
          : "A bot is playing on from many moments of this run.";
        if (words.textContent !== news) words.textContent = news;
        bar.value = share;
      });
      await this.#show(review);
      if (!this.#body.isConnected) toast("The turning points are ready.");
    } catch (problem) {
      this.#isAsked = false;
      fill(this.#body, fill(this.#problem, capital(messageOf(problem))));
      if (!this.#body.isConnected) toast(problem);
    }
  }

  /** @param {Review} review */
  async #show(review) {
    const { controls } = this;
    const { points, bot, playouts, metric } = review;
    const marks = () =>
      pins(
        review,
        (frame) => controls.share(frame),
        (rank) => this.#visit(points[rank]),
      );
    const rows = await Promise.all(points.map((point, rank) => this.#row(point, rank, metric)));
    fill(
      this.#body,
      el(
        "p",
        {},
        `The ${metric} to expect if a bot took over at each moment. The bot is `,
        withNames(bot),
        ".",
      ),
      chart(review, controls.frames.last, marks()),
      rows.length ? el("ol", {}, rows) : el("p", {}, "No single move cost more than chance could explain."),
      fill(this.#problem),
      hint(
        `The line joins means of ${counted(playouts, "playout")}, so its small turns are noise. ` +
          "The bot sees only what the player saw, and meets other dice. A cost is hindsight: it counts what was hidden then. " +
          (review.were_cut ? "Long playouts were stopped early, and count as they stood. " : "") +
          (review.less_is_better ? "Less is better, and is drawn higher." : ""),
      ),
    );
    controls.seek.prepend(
      el("div", { class: "outlook-rail" }, outlookLine(review, controls.frames.last), marks()),
    );
  }

  /**
   * @param {Point} point
   * @param {number} rank
   * @param {string} metric
   */
  async #row(point, rank, metric) {
    const { controls } = this;
    const complain = (/** @type {unknown} */ problem) => fill(this.#problem, capital(messageOf(problem)));
    const take = button("Take over before it", () => takeOver(controls, point.frame, take, complain), {
      class: "button primary",
    });
    const [played, better] = await this.#movesOf(point);
    const facts = {
      Played: played,
      Better: better,
      Cost: `${metric} worse by about ${figure(Number(point.cost.toPrecision(2)))}, over ${point.pairs} pairs of playouts`,
    };
    return el(
      "li",
      {},
      el(
        "h3",
        {},
        el("span", { class: "turning-pin" }, rank + 1),
        `At ${await controls.nameOf(point.frame)}`,
      ),
      el(
        "dl",
        {},
        Object.entries(facts).flatMap(([name, words]) => [el("dt", {}, name), el("dd", {}, words)]),
      ),
      el(
        "div",
        { class: "buttons" },
        button("Show me", () => this.#visit(point)),
        take,
      ),
    );
  }

  /** @param {Point} point */
  async #movesOf({ frame, played, better }) {
    const { frames, screen } = this.controls;
    const { view } = await frames.still(frame);
    return [played, better].map((move) =>
      "action" in move
        ? (screen.wordsFor?.(move.action, view) ?? labelOf(move.action))
        : `wait ${figure(move.wait_ms / 1000)} s`,
    );
  }

  /** @param {Point} point */
  async #visit(point) {
    const [{ controls }, visit] = [this, ++this.#visits];
    this.#body.closest("dialog")?.close();
    await controls.jump(point.frame);
    const [played, better] = await this.#movesOf(point);
    toast(`Played next: ${played}. Better: ${better}.`);
    ringMoves(controls.screen, point, () => visit === this.#visits && controls.frame === point.frame);
  }
}
