/** The frame of every page that is not a game. */

import { appearanceButton } from "../appearance/opener.js";
import { el, icon } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} title
 * @param {Child} about
 */
export function pageHeader(title, about) {
  const back = el("a", { class: "tool", href: "/" }, icon("arrow-left"), "Arcade");
  return el(
    "header",
    {},
    back,
    el("h1", {}, title),
    el("p", { class: "hint" }, about),
    appearanceButton("tool"),
  );
}
