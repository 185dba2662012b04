/** Each hero's story, as the ending tells it. */

import { figure, picture } from "./art.js";
import { h } from "./render.js";

/** @import {Departed, Story, View} from "./view.js" */
/** @typedef {Departed & {isLost: boolean, fate: string}} Told */

/** @param {Story} story */
function drawMarks({ traits, scars, friends }) {
  const marks = [
    ...traits.map(({ name }) => ["trait", name]),
    ...scars.map(({ name }) => ["scar", `Scar: ${name}`]),
    ...friends.map((name) => ["friend", `Friend of ${name}`]),
  ];
  const items = marks.map(([art, words]) => h("li", {}, picture(art), words));
  return items.length > 0 && h("ul.honours", {}, items);
}

/** @param {Told} hero */
function drawStory(hero) {
  const { name, title, story, isLost, fate } = hero;
  const lines = story.history.map(({ depth, text }, at) =>
    h("li", {}, h("small", {}, depth !== story.history[at - 1]?.depth && `Level ${depth}`), text),
  );
  return h(
    "li.tale",
    { class: isLost && "is-lost" },
    h(
      "div.tale-of",
      {},
      figure(hero),
      h("h4", {}, name, story.nickname && ` “${story.nickname}”`),
      h("small", {}, `${title}. ${fate}`),
    ),
    drawMarks(story),
    lines.length > 0 && h("ol.deeds", {}, lines),
  );
}

/** @param {View} view Those who were there at the end, and then those who were lost on the way. */
export function drawStories({ heroes, sheets, departed, depth }) {
  /** @type {Told[]} */
  const present = sheets.map((sheet, at) =>
    heroes[at].status === "fallen"
      ? { ...sheet, isLost: true, fate: `Fell on level ${depth}.` }
      : { ...sheet, isLost: false, fate: "Came home." },
  );
  /** @type {Told[]} */
  const lost = departed.map((hero) => ({ ...hero, isLost: true, fate: "Joined the ghosts." }));
  return [
    present.length > 0 && [h("h3", {}, "Your apprentices"), h("ul.tales", {}, present.map(drawStory))],
    lost.length > 0 && [h("h3", {}, "Remembered"), h("ul.tales", {}, lost.map(drawStory))],
  ];
}
