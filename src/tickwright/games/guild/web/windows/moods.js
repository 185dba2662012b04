/** A hero's two tensions, and its needs. */

import { capital } from "/static/kit.js";
import { gauge, meter, note, table } from "../parts.js";
import { h } from "../render.js";

/** @import {Hero, Sheet, View} from "../view.js" */

/** @type {(view: View, hero: Hero) => import("../render.js").Child} */
function dread({ manual }, hero) {
  const sources = Object.entries(hero.dread_a_tick).filter(([, rise]) => rise);
  const tip = () =>
    note(
      "Dread",
      `It feeds magic up to the knife edge at ${manual.edge}, and past it drains Resolve. Wounds raise it, and each tick:`,
      table(sources.map(([name, rise]) => [name, `+${rise}`])),
    );
  const side = hero.dread > manual.edge ? h("b.bad", {}, "Past the knife edge") : "Short of the knife edge";
  return h(
    "div.tension",
    {},
    gauge("Resolve", meter("resolve", hero.resolve / 100), hero.resolve, () =>
      note("Resolve", "At none, the hero panics and runs for camp. Rest and encouragement bring it back."),
    ),
    gauge("Dread", meter("dread", hero.dread / 100, [manual.edge / 100]), hero.dread, tip),
    h("p.hint", {}, side, `. Magic × ${hero.imagination.toFixed(2)}.`),
  );
}

/** @type {typeof dread} */
function pride({ manual }, hero) {
  const manners = Object.entries(manual.manners).map(([name, about]) =>
    name === hero.manner ? h("b", {}, `▸ ${about}`) : about,
  );
  const tip = () =>
    note(
      "At an unknown door",
      `Wins raise both, and panic and rescue dent them. Each is high from ${manual.high_from}.`,
      ...manners,
    );
  const marks = [manual.high_from / 100];
  return h(
    "div.tension",
    {},
    gauge("Pride", meter("pride", hero.pride / 100, marks), hero.pride, tip),
    gauge("Confidence", meter("pride", hero.confidence / 100, marks), hero.confidence, tip),
    h("p.hint", { tip }, "At an unknown door: ", h("b", {}, hero.manner), "."),
  );
}

/** @type {(view: View, hero: Hero, sheet: Sheet) => import("../render.js").Child} */
function needs({ manual: { set_point, comfort } }, hero, sheet) {
  const [low, high] = [set_point - comfort, set_point + comfort];
  const tip = () =>
    note(
      "Hunger and thirst",
      `Best between ${low} and ${high}, round the set point of ${set_point}. Too little and too much both cost. Rations move where they settle.`,
    );
  return h(
    "div.tension",
    {},
    gauge("Fed", meter("food", hero.fed / 100, [low / 100, high / 100]), hero.fed, tip),
    gauge("Watered", meter("water", hero.watered / 100, [low / 100, high / 100]), hero.watered, tip),
    gauge("Lamp", meter("oil", hero.lamp / 100), hero.lamp, () =>
      note("Lamp", "It is filled in camp. With it out, Dread comes faster."),
    ),
    h(
      "p.hint",
      {},
      sheet.needs.length ? h("b.bad", {}, capital(sheet.needs.join(", ").toLowerCase())) : "Comfortable",
      ".",
    ),
  );
}

/** @type {typeof needs} */
export const drawMoods = (view, hero, sheet) =>
  Object.entries({ dread, pride, needs }).map(
    ([system, draw]) => view.opened.includes(system) && draw(view, hero, sheet),
  );
