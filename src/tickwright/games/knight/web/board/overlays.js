/** What the board tells the player: where to go, what falls, what is about to escape, and when to bounce. */

import { letterOf } from "../preview.js";
import { centreOf, isFoe, movesFrom, pieceOn, SIDE, tankToBounceOff, targetOn } from "../view.js";
import { beside, GOLD, INK, MINT, progress, RED, SKY, TAU, WHITE } from "./painter.js";

/** @import {Aim} from "../preview.js" */
/** @import {Piece, View} from "../view.js" */
/** @import {Context, Painter} from "./painter.js" */
/** @typedef {{origin: number, aim: Aim | null, keys: Map<string, number>, isOnTime: boolean}} Guidance */

const BRACKETS = "M6 28V6h22M72 6h22v22M94 72v22H72M28 94H6V72";
/** The mark on a square in reach, by what landing there does. Each has its own shape. */
const reachMarks = () => ({
  free: { colour: `${SKY}d0`, wash: `${SKY}00`, shape: "M50 44a6 6 0 1 0 .1 0z" },
  capture: { colour: MINT, wash: `${MINT}50`, shape: BRACKETS },
  strike: { colour: GOLD, wash: `${GOLD}28`, shape: "M50 3l47 47l-47 47L3 50z" },
  skull: { colour: RED, wash: `${RED}40`, shape: "M10 10l80 80M90 10L10 90" },
});

/** @param {Piece | undefined} piece */
function landingOn(piece) {
  return piece?.kind === "skull"
    ? "skull"
    : !isFoe(piece)
      ? "free"
      : piece?.would_fall
        ? "capture"
        : "strike";
}

/**
 * Under the pieces.
 * @param {Painter} painter
 * @param {View} view
 * @param {Guidance} guidance
 * @param {number} clock Game time.
 */
export function drawReach(painter, view, { origin, aim }, clock) {
  for (const { is_leaving, costs, square } of view.pieces) {
    if (is_leaving && costs) painter.box(centreOf(square), 1, 1, RED, 0.8);
  }
  for (const [to] of movesFrom(view, origin)) {
    const target = targetOn(view, to, clock);
    if (target?.verdict === "claimed") continue;
    const landing = landingOn(target);
    const { colour, wash, shape } = reachMarks()[landing];
    /** @param {Context} context */
    const paint = (context) => {
      Object.assign(context, { fillStyle: wash, strokeStyle: colour, lineCap: "round", lineJoin: "round" });
      context.lineWidth = landing === "free" ? 12 : 6;
      context.fillRect(0, 0, 100, 100);
      context.stroke(new Path2D(shape));
    };
    painter.stamp(painter.stampOf(`reach ${landing}`, paint), centreOf(to));
  }
  if (!aim?.route.length) return;
  const [first, ...later] = aim.route.map(centreOf);
  const landing = landingOn(targetOn(view, aim.route[0], clock));
  const colour = landing === "free" ? WHITE : reachMarks()[landing].colour;
  painter.box(first, 1, 1, colour, 0.26);
  painter.line([centreOf(origin), first], colour, 0.08, 0.75);
  painter.ring(first, 0.3, colour, 0.06);
  painter.context.setLineDash([1, 0.17 * painter.cell]);
  painter.line([first, ...later], WHITE, 0.07, 0.8);
  painter.context.setLineDash([]);
  for (const [index, point] of later.slice(0, -1).entries())
    painter.text(String(index + 2), point, 0.36, WHITE);
}

/**
 * Over the pieces.
 * @param {Painter} painter
 * @param {View} view
 * @param {Guidance} guidance
 * @param {number} clock Game time.
 * @param {number} throb From 1 on the beat down to 0.
 */
export function drawWarnings(painter, view, { origin, aim, keys, isOnTime }, clock, throb) {
  for (const { is_leaving, costs = 0, cargo, square } of view.pieces) {
    const centre = centreOf(square);
    if (is_leaving && (costs || cargo)) {
      painter.emoji("⚠️", beside(centre, 0.28, -0.28), 0.42, { size: 1 + 0.3 * throb });
      if (costs > 1) painter.text(`−${costs}`, beside(centre, -0.24, 0.28), 0.32, WHITE);
    } else if (cargo) {
      // From below in the top row, where there is no room above.
      const side = square < SIDE ? 1 : -1;
      const arrow = painter.stampOf("arrow", paintArrow, 0.6);
      // It shrinks back where it would hide another piece.
      const size = pieceOn(view, square + side * SIDE) ? 0.55 : 1;
      const place = beside(centre, 0, side * (0.4 + size * (0.34 + 0.12 * throb)));
      painter.stamp(arrow, place, { size, turn: side > 0 ? TAU / 2 : 0 });
    }
  }
  const isBlocking =
    view.knight.rally.length + view.knight.chances.length > 0 && origin === view.knight.square;
  if (aim?.pawn && aim.route[0] !== aim.pawn.square && !isBlocking) {
    const standing = aim.pawn.verdict === "claimed" ? "doomed" : "hold";
    const words = aim.route.length > 1 ? `${aim.route.length} hops` : aim.route.length ? "block" : standing;
    painter.ring(centreOf(aim.pawn.square), 0.47, WHITE, 0.04);
    painter.text(words, beside(centreOf(aim.pawn.square), 0, -0.34), 0.24, WHITE);
  }
  if (isBlocking) drawCountdown(painter, view, clock, isOnTime);
  for (const [code, to] of keys) {
    const letter = letterOf(code);
    const keycap = painter.stampOf(`key ${letter}`, (context) => paintKeycap(context, letter), 0.28);
    painter.stamp(keycap, beside(centreOf(to), -0.32, 0.32));
  }
}

/**
 * A bar over the blocked pawn runs out as the beat comes, and a ring closes on the tank to strike then.
 * @param {Painter} painter
 * @param {View} view
 * @param {number} clock
 * @param {boolean} isOnTime
 */
function drawCountdown(painter, view, clock, isOnTime) {
  const toGo = 1 - progress(clock, view.beat.last, view.beat.next - view.beat.last);
  const bar = beside(centreOf(view.knight.square - SIDE), 0, -0.48);
  const share = isOnTime ? 1 : toGo;
  painter.box(bar, 0.94, isOnTime ? 0.18 : 0.14, INK);
  painter.box(bar, 0.86 * share, isOnTime ? 0.13 : 0.07, isOnTime ? MINT : WHITE);
  const square = view.knight.rally.length ? view.knight.square - SIDE : tankToBounceOff(view)?.square;
  if (square === undefined) return;
  painter.ring(centreOf(square), 0.58, isOnTime ? MINT : WHITE, isOnTime ? 0.1 : 0.03);
  if (!isOnTime) painter.ring(centreOf(square), 0.58 + 0.7 * toGo, GOLD, 0.06, 1 - 0.6 * toGo);
}

/** @param {Context} context */
function paintArrow(context) {
  const arrow = new Path2D("M21 8h18v20h13L30 53L8 28h13z");
  Object.assign(context, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 7, lineJoin: "round" });
  context.stroke(arrow);
  context.fill(arrow);
}

/**
 * @param {Context} context
 * @param {string} letter
 */
function paintKeycap(context, letter) {
  context.fillStyle = INK;
  context.roundRect(0, 0, 28, 28, 6);
  context.fill();
  Object.assign(context, { fillStyle: WHITE, textAlign: "center", textBaseline: "middle" });
  context.font = '700 20px "JetBrains Mono", monospace';
  context.fillText(letter, 14, 15);
}
