/** What moves on the map: heroes, their lantern light, and the monsters that they are fighting. */

import { figure, picture } from "../art.js";
import { meter } from "../parts.js";
import { h } from "../render.js";

/** @import {Point} from "../desktop/geometry.js" */
/** @import {Ui} from "../view.js" */
/** @import {Hexes} from "./hexes.js" */

/** @type {Record<string, string>} */
const SIGNS = { panicked: "😱", fallen: "🆘" };

/** @param {Point} point */
const at = ({ x, y }) => ({ transform: `translate(${x.toFixed(2)}em, ${y.toFixed(2)}em)` });

/**
 * A place in a huddle, or in a battle line on one side of the room.
 * @param {Point} centre
 * @param {number} place
 * @param {number} count
 * @param {number} side -1 for the left, 1 for the right, and 0 at peace.
 */
function spot(centre, place, count, side) {
  const lines = count > 3 || (count === 3 && !side) ? 2 : 1;
  const length = Math.ceil(count / lines);
  const line = Math.floor(place / length);
  const along = (place % length) - (Math.min(length, count - line * length) - 1) / 2;
  if (side)
    return {
      x: centre.x + side * (lines > 1 ? 0.22 + 0.34 * line : 0.28 + 0.26 * (place % 2)),
      y: centre.y + (along * 1.2) / Math.max(length, 3),
    };
  return { x: centre.x + 0.44 * along, y: centre.y + 0.14 + 0.46 * (line - (lines - 1) / 2) };
}

/**
 * @param {Ui} ui
 * @param {Hexes} hexes
 */
export function drawTokens({ view, heroId }, hexes) {
  const lit = view.heroes.filter(
    (hero, place) => view.heroes.findIndex(({ room }) => room === hero.room) === place,
  );
  const lights = lit.map((hero) =>
    h("div.token.light", { key: hero.id, class: !hero.lamp && "is-out", style: at(hexes.centre(hero.room)) }),
  );
  const heroes = view.heroes.map((hero, index) => {
    const company = view.heroes.filter(({ room }) => room === hero.room);
    const isFighting = view.battles.some(({ room }) => room === hero.room);
    const style = at(
      spot(hexes.centre(hero.room), company.indexOf(hero), company.length, isFighting ? -1 : 0),
    );
    const [sheet, sign] = [view.sheets[index], SIGNS[hero.status] ?? (hero.is_stunned && "💫")];
    const props = {
      key: hero.id,
      style,
      "data-fighter": hero.id,
      class: `is-${hero.status}${hero.id === heroId ? " is-picked" : ""}`,
    };
    return h(
      "div.token",
      props,
      figure(sheet),
      isFighting && meter("health", hero.health / sheet.health.value),
      sign && picture(sign),
    );
  });
  const monsters = view.battles.flatMap(({ room, monsters: pack }) =>
    pack.map(({ id, kind, health, most_health }, place) => {
      const style = at(spot(hexes.centre(room), place, pack.length, 1));
      const props = {
        key: id,
        style,
        "data-fighter": id,
        class: view.manual.monsters[kind].is_boss && "is-boss",
      };
      return h("div.token.foe", props, picture(kind), meter("foe", health / most_health));
    }),
  );
  return [lights, monsters, heroes];
}
