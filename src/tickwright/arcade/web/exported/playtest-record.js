/** What an export keeps for its designer, besides the runs. `core/playtest_file.py` has its form. */

import { memoryOf } from "../shell/memory.js";
import { site } from "../shell/site.js";

/** @import {Site} from "../shell/site.js" */
/** @import {Stored} from "./storage.js" */
/** @typedef {{hour: number, played_ms: number, has_input: boolean, runs_begun: number, reached: boolean}} Hour */
/**
 * @typedef {object} Visit
 * @property {string} game
 * @property {string} rule_set
 * @property {string} arrived
 * @property {boolean} stirred
 * @property {string} [first_input]
 * @property {Hour[]} hours
 */
/** @typedef {{id: string, created: string, text: string, run?: string}} Note */
/**
 * @typedef {object} Consent A player's answer to one arcade.
 * @property {boolean} shares
 * @property {boolean} [has_sent]
 * @property {Record<string, true | number>} sent For a run or a note: it has arrived, or when to try again.
 */
/**
 * @typedef {object} Kept
 * @property {number} edits
 * @property {string} player
 * @property {Visit[]} visits
 * @property {Note[]} feedback
 * @property {Record<string, Consent>} arcades
 */

const { games, variant, playtest } = /** @type {Site} */ (site);
const [memory, NAME] = [memoryOf(games[0].id), `playtest.1.${variant}`];
const MS_AN_HOUR = 3_600_000;
/** Play is noted this much later, so that no input waits for it. */
const DELAY_MS = 1000;

/** @param {number} bytes */
const randomId = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
const blank = () => ({ player: randomId(16), visits: [], feedback: [], arcades: {} });

/** It dispatches `play` when a visit has changed. */
class PlaytestRecord extends EventTarget {
  /** @type {Kept} The page's own copy, with which it goes on if storage is denied or full. */
  #kept = { edits: 0, ...blank() };
  /** @type {((kept: Kept) => void)[]} */
  #waiting = [];
  /** By the page's clock, when the run being played last moved. */
  movedAt = -Infinity;

  read() {
    const stored = memory.recall(NAME);
    if (stored?.edits > this.#kept.edits) this.#kept = stored;
    if (this.#waiting.length) {
      for (const edit of this.#waiting.splice(0)) edit(this.#kept);
      this.#kept.edits += 1;
      memory.remember(NAME, this.#kept);
    }
    return this.#kept;
  }

  /** @param {(kept: Kept) => void} edit */
  change(edit) {
    this.#waiting.push(edit);
    this.read();
  }

  get isLasting() {
    return this.read().edits === memory.recall(NAME)?.edits;
  }

  /** From now on, this browser is another player. */
  forget() {
    this.change((kept) => Object.assign(kept, blank()));
  }

  /** @param {{text: string, touch?: boolean}} note As a server takes it. A file says `touch` only once. */
  addNote({ touch, ...note }) {
    this.change((kept) =>
      kept.feedback.push({ ...note, id: randomId(8), created: new Date().toISOString() }),
    );
  }

  /**
   * @param {string} game
   * @param {boolean} stirred
   */
  noteVisit(game, stirred) {
    this.#later((kept) => {
      visitTo(game, kept).stirred ||= stirred;
    });
  }

  /** As the arcade's `FunnelTracker` does. @param {Stored} changes What one step of a live run has stored. */
  noteStep({ heads: [head], parts }) {
    if (!head) return;
    const [now, gap] = [new Date(), performance.now() - this.movedAt];
    this.movedAt = head.info.over ? -Infinity : performance.now();
    if (!isPlayed(head.info)) return;
    const inputs = parts.filter(([, kind]) => kind === "input").map(([, , number]) => number);
    const isFirst = inputs.includes(0);
    this.#later((kept) => {
      const visit = visitTo(head.info.game, kept);
      visit.first_input ??= head.started ?? now.toISOString();
      const hour = hourOf(visit, now);
      if (!isFirst && gap <= playtest.longest_gap_ms)
        hour.played_ms = Math.min(hour.played_ms + Math.round(gap), MS_AN_HOUR);
      hour.has_input ||= inputs.length > 0;
      hour.runs_begun += Number(isFirst);
      hour.reached ||= Boolean(head.reached);
    });
  }

  /** @param {(kept: Kept) => void} edit */
  #later(edit) {
    if (this.#waiting.push(edit) === 1) setTimeout(() => this.read(), DELAY_MS);
    this.dispatchEvent(new Event("play"));
  }
}

/** Whether it counts in the playtest's figures. @param {import("../types.js").RunInfo} run */
export const isPlayed = (run) => run.ranked && run.inputs > 0;

/**
 * @param {string} game
 * @param {Kept} kept
 */
function visitTo(game, { visits }) {
  const known = visits.find((visit) => visit.game === game);
  if (known) return known;
  const rule_set = games.find(({ id }) => id === game)?.rule_set ?? "";
  /** @type {Visit} */
  const visit = { game, rule_set, arrived: new Date().toISOString(), stirred: false, hours: [] };
  visits.push(visit);
  return visit;
}

/**
 * @param {Visit} visit
 * @param {Date} time
 */
function hourOf({ hours }, time) {
  const hour = Math.floor(time.getTime() / MS_AN_HOUR);
  const known = hours.findLast((each) => each.hour === hour);
  if (known) return known;
  if (hours.length === playtest.most_hours) hours.shift();
  hours.push({ hour, played_ms: 0, has_input: false, runs_begun: 0, reached: false });
  return hours[hours.length - 1];
}

export const record = new PlaytestRecord();
addEventListener("pagehide", () => record.read());
