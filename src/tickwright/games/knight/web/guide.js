/** The Guide: controls, pieces and keywords. */

import { capital, el, openDialog, twemojiCredit } from "/static/kit.js";
import { portrait } from "./board/piece-art.js";
import { KING_TEXT } from "./card-panel.js";
import { KEYS, letterOf } from "./preview.js";

/** @import {Child} from "/static/types.js" */
/** @import {Piece, View} from "./view.js" */

/** @param {[Child | Child[], string][]} rows */
function facts(rows) {
  const pairs = rows.flatMap(([name, text]) => [el("dt", {}, name), el("dd", {}, text)]);
  return el("dl", { class: "facts" }, pairs);
}

/** @param {View} view */
export function openGuide({ keywords, colours }) {
  const letters = KEYS.map(({ code }) => letterOf(code));
  /** @type {(kind: Piece["kind"], name: string, text: string, colour?: string) => [Child[], string]} */
  const row = (kind, name, text, colour) => [[portrait({ kind, colour }), name], text];
  openDialog(
    "Guide",
    el(
      "p",
      {},
      "Pawns march down on the beat. Land on them before they leave the bottom. Move as fast as you like.",
    ),
    facts([
      ["Click, tap", "Leap toward the pointer. On a pawn: capture it, block it, or take a hop toward it."],
      [letters.slice(0, 4).join(" "), "The four leaps up, from left to right. Each square shows its key."],
      [letters.slice(4).join(" "), "The four leaps down. In another form, Shift goes one square."],
      ["Space", "Strike the pawn just above you, on the beat. So does pressing on it."],
      ["P, M", "Pause. Mute."],
    ]),
    el("h3", {}, "Pieces"),
    facts([
      row("carrier", "Carrier", keywords.Carrier),
      row("skull", "Skull", keywords.Skull),
      row("ally", "Ally", keywords.Ally),
      row("king", "King", KING_TEXT),
      ...Object.entries(colours).map(([colour, text]) => row("pawn", capital(colour), text, colour)),
    ]),
    el("h3", {}, "Keywords"),
    facts(Object.entries(keywords)),
    twemojiCredit(),
  ).classList.add("knight-dialog");
}
