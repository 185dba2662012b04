/** A labelled list to choose from. */

import { el } from "./dom.js";

/** @import {GameInfo} from "../types.js" */

/**
 * @param {string} label
 * @param {string[][]} choices Each a value and its text.
 * @param {string} value
 * @param {(value: string) => void} choose
 * @param {string} [id]
 */
export function picker(label, choices, value, choose, id) {
  const options = choices.map(([each, text]) =>
    el("option", { value: each, selected: each === value }, text),
  );
  const select = el("select", { id }, options);
  select.onchange = () => choose(select.value);
  return el("label", {}, label, select);
}

/** @param {GameInfo} game */
export const botChoices = ({ bots }) =>
  bots.map(({ name, all_seeing }) => [name, all_seeing ? `${name} (all-seeing)` : name]);
