/** A hero's story: what it is called, what has marked it, and what has happened to it. */

import { picture } from "../art.js";
import { empty } from "../parts.js";
import { h } from "../render.js";

/** @import {Child} from "../render.js" */
/** @import {Sheet} from "../view.js" */

const NAMES = new Intl.ListFormat("en-GB");

/** @type {(art: string, name: string, words: string) => Child} */
const fact = (art, name, words) => h("li", {}, picture(art), h("span", {}, h("b", {}, `${name} `), words));

/** @param {Pick<Sheet, "name" | "title" | "story">} hero */
export function drawStory({ name, title, story }) {
  const { nickname, traits, scars, friends, mourned, history } = story;
  const facts = [
    ...traits.map((trait) => fact("trait", `${trait.name}.`, trait.effect)),
    ...scars.map((scar) => fact("scar", `Scar: ${scar.name}.`, scar.effect)),
    friends.length > 0 && fact("friend", "Friends with", `${NAMES.format(friends)}.`),
    mourned.length > 0 && fact("grave", "Mourns", `${NAMES.format(mourned)}.`),
  ];
  const lines = history.map(({ depth, text }) => h("li", {}, h("small.when", {}, `Level ${depth}`), text));
  return h(
    "div.life",
    { tabindex: 0, role: "group", "aria-label": `The story of ${name}` },
    h("p", {}, h("b", {}, name, nickname && ` “${nickname}”`), h("span.hint", {}, ` · ${title}`)),
    h("ul.log", {}, facts),
    lines.length ? [h("h3", {}, "So far"), h("ol.log", {}, lines)] : empty("Nothing has been written down."),
  );
}
