/** What moves on the map: heroes, and the monsters that they are fighting. */

import { heroSprite, monsterSprite } from "../fight/fighters.js";
import { scene } from "../fight/scene.js";
import { meter } from "../parts.js";
import { h } from "../render.js";
import { BOSS_PLACE, besideBoss, inHuddle, inLine, MOST_IN_RANK } from "./formation.js";

/** @import {Point} from "../desktop/geometry.js" */
/** @import {Ui, View} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** A fighter's height, in hexagon sides. The layers of tokens and effects have it as their em. */
export const FIGHTER = 0.42;
const FRONT_TO_BACK = ["melee", "ranged", "caster"];

/** @param {Point} point */
const at = ({ x, y }) => `translate(${x.toFixed(2)}em, ${y.toFixed(2)}em)`;

/**
 * @param {View} view
 * @param {Hexes} hexes
 * @returns {Map<number, Point>} Where each fighter stands, in fighters' heights.
 */
export function spotsOf(view, hexes) {
  const spots = new Map();
  /** @type {(id: number, room: number, place: Point, side?: number) => void} */
  const stand = (id, room, { x, y }, side = 1) => {
    const centre = hexes.centre(room);
    spots.set(id, { x: (centre.x + side * x) / FIGHTER, y: (centre.y + y) / FIGHTER });
  };
  const ranks = new Map(view.sheets.map(({ id, style }) => [id, FRONT_TO_BACK.indexOf(style)]));
  for (const room of new Set(scene.heroes.map((hero) => hero.room))) {
    const ids = scene.heroes.filter((hero) => hero.room === room).map(({ id }) => id);
    const hasFoes =
      scene.battles.some((battle) => battle.room === room) ||
      view.rooms.some(({ id, monsters }) => id === room && monsters.length);
    ids.sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
    for (const [place, id] of ids.entries())
      stand(id, room, (hasFoes ? inLine : inHuddle)(place, ids.length), -1);
  }
  for (const { room, monsters } of scene.battles) {
    const boss = monsters.find(({ kind }) => view.manual.monsters[kind].is_boss);
    if (boss) stand(boss.id, room, BOSS_PLACE);
    for (const [place, { id }] of monsters.filter((each) => each !== boss).entries())
      stand(id, room, boss ? besideBoss(place) : inLine(place, monsters.length));
  }
  return spots;
}

/**
 * @param {Ui} ui
 * @param {Map<number, Point>} spots
 * @param {Set<number>} leftward The heroes who last walked to the left.
 * @param {(id: number) => boolean} isInSight
 */
export function drawTokens({ view, heroId }, spots, leftward, isInSight) {
  /** @type {(id: number, classes: unknown[]) => import("../render.js").Props} */
  const token = (id, classes) => {
    const spot = spots.get(id) ?? { x: 0, y: 0 };
    const style = { transform: at(spot), zIndex: Math.round(4 * spot.y) };
    const all = [...classes, !isInSight(id) && "is-afar"];
    return { key: id, style, "data-fighter": id, class: all.filter(Boolean).join(" ") };
  };
  const crowded = scene.battles
    .filter(({ room, monsters }) => {
      const heroes = scene.heroes.filter((hero) => hero.room === room);
      return Math.max(heroes.length, monsters.length) > MOST_IN_RANK;
    })
    .map(({ room }) => room);
  const sizeIn = (/** @type {number} */ room) => crowded.includes(room) && "is-crowded";
  const heroes = scene.heroes.map((hero, index) => {
    const [sheet, isFighting] = [view.sheets[index], scene.battles.some(({ room }) => room === hero.room)];
    const facesLeft = isFighting ? hero.status === "panicked" : leftward.has(hero.id);
    return h(
      "div.token",
      token(hero.id, [hero.id === heroId && "is-picked", facesLeft && "faces-left", sizeIn(hero.room)]),
      heroSprite(hero, sheet),
      isFighting && meter("health", hero.health / sheet.health.value),
    );
  });
  const monsters = scene.battles.flatMap(({ room, monsters: pack }) =>
    pack.map((monster) =>
      h(
        "div.token.foe",
        token(monster.id, [!monster.health && "is-beaten", sizeIn(room)]),
        monsterSprite(view, monster),
        monster.health > 0 && meter("foe", monster.health / monster.most_health),
      ),
    ),
  );
  return [monsters, heroes];
}
