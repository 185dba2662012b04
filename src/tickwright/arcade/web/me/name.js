/** The name that the boards show. */

import { call } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { lineForm } from "./form.js";

/** @typedef {{name: string | null, name_hidden: boolean, name_limit: number}} Profile */

/**
 * @param {Profile} profile
 * @param {() => unknown} [saved]
 */
export function nameForm(profile, saved) {
  const input = el("input", {
    value: profile.name,
    dir: "auto",
    autocomplete: "nickname",
    placeholder: "Nameless",
  });
  return lineForm(`Your name, in up to ${profile.name_limit} characters`, input, "Save", async (text) => {
    /** @type {Profile} */
    const { name, name_hidden } = await call("me/name", { name: text });
    input.value = name ?? "";
    await saved?.();
    return name_hidden ? "Saved, but the host has hidden your name from the boards." : "Saved.";
  });
}
