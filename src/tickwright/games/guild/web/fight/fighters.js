/** A fighter's picture, as the map and the Battle window both show it. Effects move its `.sprite`. */

import { callingOf, figure, picture } from "../art.js";
import { h, reusable } from "../render.js";

/** @import {VNode} from "../render.js" */
/** @import {Hero, Sheet, View} from "../view.js" */
/** @import {ShownMonster} from "./scene.js" */

/** @type {Map<string, VNode>} A sprite seldom changes, and one that is the same is not compared again. */
const sprites = new Map();

/**
 * @param {string} classes
 * @param {string} looks What tells its picture from any other.
 * @param {() => VNode} draw
 * @param {string | false} sign
 */
function sprite(classes, looks, draw, sign) {
  const key = [classes, looks, sign].join();
  const drawn =
    sprites.get(key) ?? reusable(h("span.sprite", { class: classes }, draw(), sign && picture(sign)));
  sprites.set(key, drawn);
  return drawn;
}

/**
 * @param {Hero} hero
 * @param {Sheet} sheet
 */
export function heroSprite({ status, is_stunned }, sheet) {
  const sign = status === "fallen" ? "fall" : is_stunned && "stun";
  return sprite("", `${sheet.name} ${callingOf(sheet)} ${status}`, () => figure(sheet, status), sign);
}

/**
 * @param {View} view
 * @param {ShownMonster} monster
 */
export function monsterSprite(view, { kind, is_stunned, health }) {
  const classes = [view.manual.monsters[kind].is_boss && "is-boss", !health && "is-beaten"];
  return sprite(classes.filter(Boolean).join(" "), kind, () => picture(kind), is_stunned && "stun");
}
