/** The filters over a view. Each keeps its choice in the address. */

import { el } from "../shell/dom.js";
import { picker } from "../shell/picker.js";
import { addressWith, asked, go } from "./address.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {GameInfo} from "../types.js" */

const DEVICES = ["desktop", "phone", "tablet", "unknown"];

/**
 * @param {string} label
 * @param {string} name Its name in the address.
 * @param {string[][]} choices Each a value and its text.
 * @param {{value?: string, resets?: Record<string, string>}} options
 */
export function filter(label, name, choices, { value = asked(name), resets = {} } = {}) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  return picker(label, all, value, (chosen) => go(addressWith({ ...resets, [name]: chosen })), name);
}

/**
 * @param {GameInfo[]} games
 * @param {string} [chosen] Where one game has to be chosen.
 */
export function gameFilter(games, chosen) {
  const choices = [...(chosen ? [] : [["", "All games"]]), ...games.map(({ id, title }) => [id, title])];
  return filter("Game", "game", choices, { value: chosen, resets: { rules: "", bot: "", outcome: "" } });
}

export const deviceFilter = () =>
  filter("Device", "device", [["", "All"], ...DEVICES.map((kind) => [kind, kind])]);

/** @param {boolean} [canMix] Whether the view can show both at once. */
export function sourceFilter(canMix = false) {
  const choices = [...(canMix ? [["", "Anywhere"]] : []), ["arcade", "This arcade"], ["export", "Exports"]];
  return filter("Played in", "source", choices, {
    value: asked("source") || choices[0][0],
    resets: { rules: "" },
  });
}

export function sinceFilter() {
  const day = el("input", { id: "since", type: "date", value: asked("since"), max: "9999-12-31" });
  // A year that is still being typed is a date too.
  day.onchange = () => day.value.startsWith("0") || go(addressWith({ since: day.value }));
  return el("label", {}, "Since (UTC)", day);
}

export const kindFilter = () =>
  filter("Runs", "kind", [
    ["", "All runs"],
    ["first", "First runs"],
    ["never_returned", "First runs of players who never came back"],
    ["only", "First runs with no second"],
    ["no_milestone", "Runs short of the milestone"],
    ["feedback", "Runs with feedback"],
    ["errors", "Runs with errors"],
    ["notes", "Runs with notes"],
  ]);

/** @param {{rules: string, preset: string | null}} version */
export const versionName = ({ rules, preset }) =>
  `${preset ?? (asked("source") === "export" ? "exported" : "earlier")} · ${rules.slice(0, 6)}`;

/** @param {...Child} fields */
export const filters = (...fields) => el("div", { class: "filters" }, fields);
