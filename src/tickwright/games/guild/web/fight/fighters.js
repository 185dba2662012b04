/** A fighter's picture, as the map and the Battle window both show it. Effects move its `.sprite`. */

import { figure, picture } from "../art.js";
import { h } from "../render.js";

/** @import {Hero, Sheet, View} from "../view.js" */
/** @import {ShownMonster} from "./scene.js" */

/**
 * @param {Hero} hero
 * @param {Sheet} sheet
 */
export function heroBody({ status, is_stunned }, sheet) {
  const sign = status === "fallen" ? "fall" : is_stunned && "stun";
  return h("span.sprite", {}, figure(sheet, status), sign && picture(sign));
}

/**
 * @param {View} view
 * @param {ShownMonster} monster
 */
export function monsterBody(view, { kind, is_stunned, goneAt }) {
  const classes = [view.manual.monsters[kind].is_boss && "is-boss", goneAt !== undefined && "is-beaten"];
  return h(
    "span.sprite",
    { class: classes.filter(Boolean).join(" ") },
    picture(kind),
    is_stunned && picture("stun"),
  );
}
