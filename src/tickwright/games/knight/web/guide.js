/** The Guide: controls, pieces and keywords. */

import { button, capital, el, openDialog, startRun, toast, twemojiCredit } from "/static/kit.js";
import { seconds } from "./beat-meter.js";
import { portrait } from "./board/piece-art.js";
import { KEYS, letterOf } from "./preview.js";

/** @import {Child} from "/static/types.js" */
/** @import {Piece, View} from "./view.js" */

/** @param {[Child | Child[], string][]} rows */
function facts(rows) {
  const pairs = rows.flatMap(([name, text]) => [el("dt", {}, name), el("dd", {}, text)]);
  return el("dl", { class: "facts" }, pairs);
}

export const practise = () => startRun({ game: "knight", setup: { practice: true } }).catch(toast);

/** @param {View["chunks"]} chunks */
function chunkTable(chunks) {
  const head = ["Chunk", "D", "Beats", "Beat", "Gap", "Menu"].map((name) => el("th", { scope: "col" }, name));
  const rows = chunks.map(({ number, mood, difficulty, beats, beat_ms, gap_ms, menu }) => {
    const cells = [`${number} ${mood}`, difficulty, beats, seconds(beat_ms), seconds(gap_ms), menu.join(" ")];
    return el(
      "tr",
      {},
      cells.map((cell) => el("td", {}, cell)),
    );
  });
  return el(
    "details",
    {},
    el("summary", {}, "All the chunks"),
    el(
      "p",
      { class: "hint" },
      "D is the difficulty, Gap the usual time between entries, and Menu the pawns' healths.",
    ),
    el("table", { class: "chunks" }, el("tr", {}, head), rows),
  );
}

/** @param {View} view */
export function openGuide({ keywords, colours, king_text, king_phases, chunks }) {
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
      ["Space", keywords.Bounce ? "Start without moving." : "Strike the pawn just above you, on the beat."],
      ["P, M", "Pause. Mute."],
    ]),
    el("div", { class: "buttons" }, button("Practise the bounce", practise, { class: "button" })),
    el("h3", {}, "Pieces"),
    facts([
      row("carrier", "Carrier", keywords.Carrier),
      row("skull", "Skull", keywords.Skull),
      row("ally", "Ally", keywords.Ally),
      row("king", "King", king_text),
      ...king_phases.map(({ name, text }) => row("king", `King's ${name}`, text)),
      ...Object.entries(colours).map(([colour, text]) => row("pawn", capital(colour), text, colour)),
    ]),
    el("h3", {}, "Keywords"),
    facts(Object.entries(keywords)),
    chunks.length > 0 && chunkTable(chunks),
    twemojiCredit(),
  ).classList.add("knight-dialog");
}
