/** A fighter's picture, as the map and the Battle window both show it. Effects move its `.sprite`. */

import { figure, picture } from "../art.js";
import { h } from "../render.js";

/** @import {Hero, Sheet} from "../view.js" */
/** @import {ShownMonster} from "./scene.js" */

/**
 * @param {Hero} hero
 * @param {Sheet} sheet
 */
export function heroBody({ status, is_stunned }, sheet) {
  const sign = status === "fallen" ? "fall" : is_stunned && "stun";
  return h("span.sprite", {}, figure(sheet, status), sign && picture(sign));
}

/** @param {ShownMonster} monster */
export const monsterBody = ({ kind, is_stunned, goneAt }) =>
  h(
    "span.sprite",
    { class: goneAt !== undefined && "is-beaten" },
    picture(kind),
    is_stunned && picture("stun"),
  );
