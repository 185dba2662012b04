/** What a bench has rolled, drawn with the game's own parts. */

import { counted } from "/static/kit.js";
import { figure } from "../art.js";
import { bandedName } from "../parts.js";
import { h } from "../render.js";
import { itemRow, paperDoll } from "../windows/gear.js";
import { attributeTable, drawNumbers } from "../windows/numbers.js";

/** @import {Item, View} from "../view.js" */

/** @param {View} view */
export function mapFacts({ rooms, locks, trails }) {
  const monsters = rooms.reduce((sum, room) => sum + room.monsters.length, 0);
  const counts = [counted(rooms.length, "room"), counted(locks.length, "lock"), counted(monsters, "monster")];
  return `${counts.join(", ")}, and ${counted(trails.run.length - 1, "door")} from the entrance to the stairs.`;
}

/** @param {Item[]} pack */
export const drawPack = (pack) =>
  h(
    "div.exhibits",
    {},
    pack.map((item) => itemRow(item)),
  );

/** @param {View} view */
export function drawHeroes({ sheets, manual }) {
  const cards = sheets.map((sheet) =>
    h(
      "section.exhibit",
      { key: sheet.id, "aria-label": sheet.name },
      h("p.exhibit-name", {}, figure(sheet), bandedName(sheet), h("small", {}, sheet.title)),
      h("div.outfit", {}, paperDoll(sheet, manual), attributeTable(sheet)),
      drawNumbers(sheet),
    ),
  );
  return h("div.exhibits.wide", {}, cards);
}
