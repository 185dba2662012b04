/** A battle: its two sides facing each other, and the last few blows in words. */

import { wingOf } from "../art/wings.js";
import { picture } from "../art.js";
import { Effects } from "../fight/effects.js";
import { heroSprite, monsterSprite } from "../fight/fighters.js";
import { scene, speaksForItself } from "../fight/scene.js";
import { inLaterFrame } from "../frame-queue.js";
import { action, bandedName, empty, gauge, meter, monsterCard, note, table, trouble } from "../parts.js";
import { h } from "../render.js";

/** @import {Beat, ShownBattle} from "../fight/scene.js" */
/** @import {Child} from "../render.js" */
/** @import {Pane, Ui, View} from "../view.js" */

const KEPT = 24;
const SHOWN = 3;
/** @type {Record<string, (by: string, on: string, amount: number) => string>} */
const TELLINGS = {
  hit: (by, on, amount) => `${by} hits ${on} for ${amount}.`,
  miss: (by, on) => `${by} misses ${on}.`,
  dodge: (by, on) => `${on} dodges ${by}.`,
  stun: (_, on) => `${on} is stunned.`,
  heal: (by, on, amount) => (by === on ? `${on} recovers ${amount}.` : `${by} heals ${on} by ${amount}.`),
  cheer: (by, on) => (by === on ? `${on} takes heart.` : `${by} encourages ${on}.`),
  shield: (by, on) => `${by} shields ${on}.`,
  rescue: (by, on) => `${by} helps ${on} up.`,
  panic: (_, on) => `${on} panics.`,
  fall: (_, on) => `${on} falls.`,
  kill: (_, on) => `${on} is beaten.`,
};
const DODGE = "Dodge falls with each dodge, and recovers when a hit lands. The stunned are always hit.";

/** @type {Beat[]} */
let blows = [];
/** @type {Effects | null} While a battle is drawn. */
let effects = null;

/** @param {Element | null} layer */
function keepLayer(layer) {
  effects = layer && new Effects(layer);
}

/** @param {Beat} beat */
function tell(beat) {
  const { type, by = beat.on, on, amount, rule } = beat;
  if (speaksForItself(beat)) return rule === "Again" ? `${on.name} acts again.` : `${on.name}: ${rule}.`;
  return `${rule && `${rule}: `}${TELLINGS[type](by.name, on.name, amount)}`;
}

/** Take in the scene's last step. Its beats are acted out once the window has been laid out. */
export function hearBlows() {
  const { beats, isContinued } = scene;
  blows = [...(isContinued ? blows : []), ...beats.filter(({ type }) => type in TELLINGS)].slice(-KEPT);
}

/** After the window has been drawn, since it finds the fighters there. */
export function actOutBlows() {
  const { beats, isReadable } = scene;
  if (!beats.length || !isReadable) return;
  inLaterFrame("blows", () => {
    const sides = effects?.layer.parentElement;
    if (!effects || !sides?.offsetWidth) return;
    const { x, y } = effects.layer.getBoundingClientRect();
    const spots = new Map();
    for (const row of sides.querySelectorAll("[data-fighter]")) {
      const stand = /** @type {Element} */ (row.firstElementChild);
      const { left, top, width, height } = stand.getBoundingClientRect();
      const spot = { x: (left + width / 2 - x) / width, y: (top + height / 2 - y) / width };
      spots.set(Number(row.getAttribute("data-fighter")), { ...spot, sprite: stand.firstElementChild });
    }
    effects.play(beats, ({ id }) => spots.get(id), true);
  });
}

/** @type {(id: number, sprite: Child, name: Child, bar: Child, state: Child, tip: () => Child) => Child} */
const fighter = (key, sprite, name, bar, state, tip) =>
  h(
    "li.fighter",
    { key, "data-fighter": key, tabindex: 0, tip },
    h("span.stand", {}, sprite),
    h("span.vitals", {}, h("span.called", {}, name), bar, h("small", {}, state)),
  );

/**
 * @param {View} view
 * @param {ShownBattle} battle
 */
function drawHeroes(view, battle) {
  return scene.heroes.flatMap((hero, at) => {
    if (hero.room !== battle.room) return [];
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
    const bar = meter("health", hero.health / sheet.health.value);
    return [fighter(hero.id, heroSprite(hero, sheet), bandedName(sheet), bar, state, tip)];
  });
}

/**
 * @param {View} view
 * @param {ShownBattle} battle
 */
function drawMonsters(view, battle) {
  return battle.monsters.map((monster) => {
    const { id, kind, health, most_health, damage, dodge, is_stunned } = monster;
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
    const state = health ? `${health} · ${is_stunned ? "stunned" : `dodge ${dodge}%`}` : "Beaten";
    return fighter(
      id,
      monsterSprite(view, monster),
      view.manual.monsters[kind].name,
      meter("foe", health / most_health),
      state,
      tip,
    );
  });
}

/**
 * @param {View} view
 * @param {ShownBattle} battle
 */
function drawSides(view, battle) {
  const [heroes, monsters] = [drawHeroes(view, battle), drawMonsters(view, battle)];
  return h(
    "div.arena",
    {
      key: `${battle.room} ${battle.began}`,
      style: { "--wing-wall": wingOf(view).wall, "--rows": Math.max(view.heroes.length, monsters.length) },
    },
    h(
      "div.sides",
      {},
      h("ul", { steady: true, key: "heroes", "aria-label": "Heroes" }, heroes),
      h("ul", { steady: true, key: "monsters", "aria-label": "Monsters" }, monsters),
      h("div.motes", { ref: keepLayer, "aria-hidden": true }),
    ),
  );
}

/**
 * @param {Ui} ui
 * @param {ShownBattle} shown The battle of the hero who is picked.
 */
function otherBattles(ui, shown) {
  return ui.view.battles
    .filter(({ room }) => room !== shown.room)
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
  art: "battle",
  reads: () => [scene.battles.length && scene.battles, scene.battles.length && scene.heroes, blows.at(-1)],
  draw(ui) {
    const { view } = ui;
    const shown = scene.battleOf(ui.heroId);
    const lines = blows.filter(({ on }) => !shown || on.room === shown.room).slice(-SHOWN);
    const tip = () =>
      note(
        "Reinforcements",
        "When this fills, a monster comes from a joined infested room, if there is one.",
      );
    return [
      shown ? drawSides(view, shown) : empty([picture("candle"), "All is quiet, for now."]),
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
        lines.map((beat) => h("li", {}, tell(beat))),
      ),
    ];
  },
};
