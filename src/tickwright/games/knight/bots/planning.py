"""The expert's search, and the tables that the bots steer by."""

from functools import cache
from operator import itemgetter

from tickwright.games.knight.bots.weights import Weights
from tickwright.games.knight.rules import clock, rally
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.forms import moves_from, open_moves, reach_on
from tickwright.games.knight.rules.grid import SIDE, SQUARES
from tickwright.games.knight.rules.knight import pawn_above
from tickwright.games.knight.rules.pieces import KING, Piece

OUT_OF_REACH = 6
"""Hops to a bishop's other colour: as far as a knight ever is."""


@cache
def hops_to(form: str, square: int) -> list[int]:
    """From each square of an empty board."""
    hops, edge = {square: 0}, [square]
    for here in edge:
        for to in open_moves(form, here):
            if to not in hops:
                hops[to] = hops[here] + 1
                edge.append(to)
    # To stand there is no way to take what is about to arrive.
    return [hops.get(each, OUT_OF_REACH) or 2 for each in SQUARES]


def marches_before_presses(board: Board, pace_ms: int, ahead: int) -> list[int]:
    """How often the pawns will have marched by each of the next presses, after this one."""
    presses = range(1, ahead + 1)
    if board.dials.turns.enabled:
        return [(board.moves_this_beat + press) // board.dials.turns.moves_a_beat for press in presses]
    since, beat_ms = board.now - board.last_beat_at, board.next_beat_at - board.last_beat_at
    return [(since + press * pace_ms) // beat_ms for press in presses]


def first_hop(board: Board, pawn: Piece, marches: list[int]) -> int | None:
    """Toward the soonest meeting with a pawn. It is the knight's own square if waiting is the way."""
    safe = [to for to in moves_from(board, board.knight) if not board.has_skull(to)]
    for presses, marched in enumerate(marches, start=1):
        square = _square_after(board, pawn, marched)
        if square not in SQUARES:
            break
        hops = hops_to(board.form, square)
        in_its_way = range(pawn.square, square + 1, SIDE)
        stands = [each for each in (board.knight, *safe) if each not in in_its_way and hops[each] <= presses]
        if stands:
            return min(stands, key=hops.__getitem__)
    return None


def best_press(board: Board, pawns: list[Piece], pace_ms: int, weights: Weights) -> str | None:
    """The move, or the wait, that takes most now and at the next press, and ends nearest the urgent pawns."""
    prizes = [(_worth_of(pawn, weights), pawn) for pawn in pawns if not pawn.is_doomed]
    loot = {spot.square: weights.loot for spot in board.spots if board.catalogue[spot.owner].is_loot}
    if not prizes and not loot:
        return None
    if (above := pawn_above(board)) and not above.is_doomed and rally.can_rally(board):
        return clock.RALLY
    marches = marches_before_presses(board, pace_ms, 2)
    now = loot | {pawn.square: worth for worth, pawn in prizes}
    later = (
        loot | {_square_after(board, pawn, marches[0]): worth for worth, pawn in prizes}
        if marches[0]
        else now
    )
    pulls = [
        (pawn.square, worth / weights.pulling, hops_to(board.form, square))
        for worth, pawn in sorted(prizes, key=itemgetter(0), reverse=True)[: weights.pulling]
        if (square := _square_after(board, pawn, marches[1])) in SQUARES
    ]
    best, best_value, by_hops, reach = board.knight, -1.0, weights.by_hops, reach_on(board)
    for to in (board.knight, *moves_from(board, board.knight)):
        if board.has_skull(to):
            continue
        next_worth = 0.0
        for then in reach(to):
            if then in later and later[then] > next_worth:
                next_worth = later[then]
        value = now.get(to, 0.0) + weights.next_move * next_worth
        for square, pull, hops in pulls:
            if square != to:
                value += pull * by_hops[hops[to]]
        if value > best_value:
            best, best_value = to, value
    return None if best == board.knight else clock.MOVES[best]


def _square_after(board: Board, pawn: Piece, beats: int) -> int:
    if not (pawn.staggered or pawn.frozen_beats or pawn.is_slimy or pawn.frozen_until > board.now):
        return pawn.square + SIDE * beats
    beat_ms = board.next_beat_at - board.last_beat_at
    steps = sum(
        board.next_beat_at + ahead * beat_ms >= pawn.frozen_until
        and not (pawn.is_slimy and (board.beat + ahead) % 2 == 0)
        for ahead in range(max(pawn.staggered, pawn.frozen_beats), beats)
    )
    return pawn.square + SIDE * steps


def _worth_of(pawn: Piece, weights: Weights) -> float:
    worth = weights.by_row[pawn.square // SIDE]
    return worth + weights.cargo if pawn.cargo else worth + weights.king if pawn.kind == KING else worth
