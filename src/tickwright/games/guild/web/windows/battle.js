/** A battle: who is in it, and the last few blows. */

import { figure, picture } from "../art.js";
import { action, bandedName, empty, gauge, meter, monsterCard, note, table, trouble } from "../parts.js";
import { h } from "../render.js";

/** @import {GameEvent} from "/static/types.js" */
/** @import {Child} from "../render.js" */
/** @import {Battle, Pane, Ui, View} from "../view.js" */

const KEPT = 24;
const SHOWN = 3;
/** @type {Record<string, (by: string, on: string, amount: number) => string>} */
const TELLINGS = {
  hit: (by, on, amount) => `${by} hits ${on} for ${amount}.`,
  dodge: (by, on) => `${on} dodges ${by}.`,
  heal: (by, on, amount) => `${by} heals ${on} by ${amount}.`,
  cheer: (by, on) => `${by} encourages ${on}.`,
};
const DODGE = "Dodge falls with each dodge, and recovers when a hit lands. The stunned are always hit.";

/** @type {{room: number, text: string}[]} */
let blows = [];

/**
 * @param {View[]} views The last and this one, since a fighter may have left.
 * @param {GameEvent[]} events
 * @param {boolean} isStep
 */
export function hearBlows(views, events, isStep) {
  if (!isStep || views[0].depth !== views[1].depth) blows = [];
  const heard = events.filter(({ type }) => type in TELLINGS).slice(-KEPT);
  if (!heard.length) return;
  const fighters = new Map();
  for (const { heroes, sheets, battles, manual } of views) {
    for (const [at, { id, room }] of heroes.entries()) fighters.set(id, { name: sheets[at].name, room });
    for (const { room, monsters } of battles) {
      for (const { id, kind } of monsters) fighters.set(id, { name: manual.monsters[kind].name, room });
    }
  }
  const told = heard.flatMap(({ type, by, on, amount }) => {
    const [doer, target] = [fighters.get(by), fighters.get(on)];
    return doer && target
      ? [{ room: target.room, text: TELLINGS[type](doer.name, target.name, amount) }]
      : [];
  });
  blows = [...blows, ...told].slice(-KEPT);
}

/** @type {(id: number, art: Child, name: Child, bar: Child, state: Child, tip: () => Child) => Child} */
const fighter = (key, art, name, bar, state, tip) =>
  h("li.fighter", { key, tabindex: 0, tip }, art, h("span.called", {}, name), bar, h("small", {}, state));

/**
 * @param {View} view
 * @param {Battle} battle
 */
function drawSides(view, battle) {
  const heroes = view.heroes.map((hero, at) => {
    if (hero.room !== battle.room) return null;
    const [sheet, target] = [view.sheets[at], battle.monsters.find(({ id }) => id === hero.target)];
    const tip = () =>
      note(
        [sheet.name, h("small", {}, ` ${sheet.style}`)],
        view.reasons[hero.id]?.at(-1)?.[1],
        table([
          ["Health", `${hero.health} of ${sheet.health.value}`],
          ["Damage", sheet.damage.value],
          ["Target", target ? view.manual.monsters[target.kind].name : "none"],
        ]),
        DODGE,
      );
    const state = trouble(view, hero).split(":")[0] || `${hero.health} · dodge ${hero.dodge}%`;
    return fighter(
      hero.id,
      figure(sheet),
      bandedName(sheet),
      meter("health", hero.health / sheet.health.value),
      state,
      tip,
    );
  });
  const monsters = battle.monsters.map(({ id, kind, health, most_health, damage, dodge, is_stunned }) => {
    const tip = () =>
      monsterCard(
        view,
        kind,
        table([
          ["Health", `${health} of ${most_health}`],
          ["Damage", damage],
          ["Dodge", `${dodge}%`],
        ]),
      );
    const state = `${health} · ${is_stunned ? "stunned" : `dodge ${dodge}%`}`;
    return fighter(
      id,
      picture(kind),
      view.manual.monsters[kind].name,
      meter("foe", health / most_health),
      state,
      tip,
    );
  });
  return h(
    "div.sides",
    { key: `${battle.room} ${battle.began}` },
    h("ul", { steady: true, "aria-label": "Heroes" }, heroes),
    h("ul", { steady: true, "aria-label": "Monsters" }, monsters),
  );
}

/**
 * @param {Ui} ui
 * @param {Battle} shown The battle of the hero who is picked.
 */
function otherBattles(ui, shown) {
  return ui.view.battles
    .filter((each) => each !== shown)
    .map(({ room }) => {
      const at = ui.view.heroes.findIndex((hero) => hero.room === room);
      const pick = () => {
        ui.heroId = ui.view.heroes[at].id;
        ui.redraw();
      };
      return at >= 0 && action(`${ui.view.sheets[at].name}'s battle ›`, pick, { key: room });
    });
}

/** @type {Pane} */
export const battle = {
  id: "battle",
  title: "Battle",
  art: "⚔️",
  reads: ({ view }) => [view.battles, view.battles.length && view.heroes, blows.at(-1)],
  draw(ui) {
    const { view } = ui;
    const room = view.heroes.find(({ id }) => id === ui.heroId)?.room;
    const shown = view.battles.find((each) => each.room === room) ?? view.battles.at(0);
    const lines = blows.filter((blow) => !shown || blow.room === shown.room).slice(-SHOWN);
    const tip = () =>
      note(
        "Reinforcements",
        "When this fills, a monster comes from a joined infested room, if there is one.",
      );
    return [
      shown ? drawSides(view, shown) : empty([picture("🕯️"), "All is quiet, for now."]),
      shown &&
        h(
          "div.calling-out",
          {},
          gauge("Calls for help", meter("foe", shown.call), "", tip),
          otherBattles(ui, shown),
        ),
      h(
        "ol.blows",
        { "aria-label": "Blows" },
        lines.map(({ text }) => h("li", {}, text)),
      ),
    ];
  },
};
