/** Serving two presets to new players, and the difference that it makes. */

import { call } from "../shell/api.js";
import { button, counted, el, fill, hint, singleClicks, svg } from "../shell/dom.js";
import { percent, whole } from "../shell/figures.js";
import { toast } from "../shell/notices.js";
import { picker } from "../shell/picker.js";
import { asked } from "./address.js";
import { filters, gameFilter } from "./filters.js";
import { section, signedTenths, tenths, when } from "./tables.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Context} from "./page.js" */
/**
 * @typedef {object} Measure Its lists give A's figure and B's, and its difference is B less A.
 * @property {string} name
 * @property {number[]} hours
 * @property {number[]} players
 * @property {(number | null)[]} means
 * @property {number} delta
 * @property {number | null} low
 * @property {number} high
 * @property {boolean} is_different
 */

const TIME = "minutes_played";
const showAgain = () => dispatchEvent(new PopStateEvent("popstate"));

/** The interval and its middle, beside a line at no difference. @param {Measure} measure */
function range({ delta, low, high }) {
  const reach = 1.05 * Math.max(-(low ?? 0), high);
  const at = (/** @type {number} */ value) => `${50 + (50 * value) / reach}%`;
  return svg(
    "svg",
    { class: "range", "aria-hidden": "true" },
    svg("line", { class: "zero", x1: "50%", x2: "50%", y1: 0, y2: "100%" }),
    svg("line", { x1: at(low ?? 0), x2: at(high), y1: "50%", y2: "50%" }),
    svg("circle", { cx: at(delta), cy: "50%", r: 5 }),
  );
}

/**
 * @param {Measure} measure
 * @param {any} found
 */
function measureRow(measure, found) {
  const { name, hours, players, means, delta, low, high, is_different } = measure;
  const title = {
    milestone: found.milestone,
    second_run: "Second run",
    [TIME]: "Time played",
    return: "Return",
  }[name];
  const stretch = hours[0]
    ? `${hours[0]} to ${hours[1]} hours after arriving`
    : `in the first ${hours[1]} hours`;
  const [scale, unit] = name === TIME ? [1, "min"] : [100, "points"];
  const arm = (/** @type {string} */ letter, /** @type {number} */ side) => {
    const mean = means[side];
    const value = mean === null ? "not yet" : name === TIME ? `${tenths(mean)} min` : percent(mean);
    return el("div", {}, `${letter}: ${value}`, el("small", {}, counted(players[side], "player")));
  };
  const verdict = is_different ? `${delta > 0 ? "B" : "A"} is higher` : "Cannot tell yet";
  const difference =
    low === null
      ? el(
          "div",
          { class: "difference hint" },
          `Too few players for an interval. Each counts here after ${hours[1]} hours.`,
        )
      : el(
          "div",
          { class: "difference" },
          el("b", {}, verdict),
          range(measure),
          el(
            "small",
            {},
            `B − A: ${signedTenths(scale * delta)} ${unit} (${signedTenths(scale * low)} to ${signedTenths(scale * high)})`,
          ),
        );
  const about = name === TIME ? `${stretch}, up to ${found.most_minutes} min` : stretch;
  return el(
    "li",
    { class: is_different && "sure" },
    el("div", {}, el("b", {}, title), el("small", {}, about)),
    ["A", "B"].map(arm),
    difference,
  );
}

/** @param {string} id */
function stopControl(id) {
  const control = singleClicks(el("p", { class: "buttons" }));
  const offer = () => fill(control, button("Stop this split", confirm));
  function confirm() {
    const stop = () => call(`admin/splits/${id}/stop`, {}).then(showAgain, toast);
    fill(control, button("Keep it going", offer), button("Stop it for good", stop))
      .querySelector("button")
      ?.focus();
  }
  return offer();
}

/**
 * @param {any} split
 * @param {any} found
 */
function splitSection(split, found) {
  const [a, b] = split.players;
  return section(
    `A: ${split.preset_a} · B: ${split.preset_b}`,
    el(
      "p",
      { class: "hint" },
      "Started ",
      when(split.created),
      split.stopped && [", and stopped ", when(split.stopped)],
      `. ${counted(a + b, "player")} so far: ${whole(a)} given A, and ${whole(b)} given B.`,
    ),
    !split.stopped &&
      !split.has_same_rules &&
      el(
        "p",
        { class: "problem" },
        "One of these presets has changed since, so no new player joins this split. Stop it, and start another.",
      ),
    el(
      "ul",
      { class: "measures" },
      split.measures.map((/** @type {Measure} */ each) => measureRow(each, found)),
    ),
    !split.stopped && stopControl(split.id),
  );
}

/** @param {GameInfo} game */
function startSection({ id, presets, default_preset }) {
  const chosen = { a: default_preset, b: presets.find((name) => name !== default_preset) ?? default_preset };
  const arm = (/** @type {"a" | "b"} */ name) =>
    picker(
      `Preset ${name.toUpperCase()}`,
      presets.map((each) => [each, each]),
      chosen[name],
      (preset) => {
        chosen[name] = preset;
      },
    );
  const start = () => call(`admin/splits/${id}`, chosen).then(showAgain, toast);
  return section(
    "Start a split",
    hint(
      "Each new player of this game is given one of two presets by chance, and keeps it. Each preset has its own leaderboard.",
    ),
    presets.length === 1 &&
      hint(
        "This game has one preset. Add another to its presets folder, or the split will show only chance.",
      ),
    singleClicks(filters(arm("a"), arm("b"), button("Start the split", start, { class: "button primary" }))),
  );
}

/** @param {Context} context */
export async function splitView({ games }) {
  const game = games.find(({ id }) => id === asked("game")) ?? games[0];
  const found = await call(`admin/splits/${game.id}`);
  const isOpen = found.splits.some((/** @type {any} */ split) => !split.stopped);
  return [
    filters(gameFilter(games, game.id)),
    !isOpen && startSection(game),
    ...found.splits.map((/** @type {any} */ split) => splitSection(split, found)),
    found.splits.length > 0 &&
      hint(
        `A player counts once a measure's hours are over, under the preset that they were given. An interval needs ${found.fewest_players} players on each side. Look as often as you like: if the presets are alike, the chance that any measure is ever called higher is at most about ${percent(found.risk)}.`,
      ),
  ];
}
