"""The expert's search, and the tables that the bots steer by."""

from functools import cache

from tickwright.games.knight.rules import clock, rally
from tickwright.games.knight.rules.board import KNIGHT_FORM, Board
from tickwright.games.knight.rules.forms import JUMPERS, jumps, moves_from
from tickwright.games.knight.rules.grid import SIDE, SQUARES, row_of
from tickwright.games.knight.rules.knight import pawn_above
from tickwright.games.knight.rules.pieces import KING, Piece

WORTH_BY_ROW = (1.0, 1.1, 1.3, 1.6, 2.2, 3.5, 6.0, 12.0)
CARGO_WORTH, KING_WORTH, LOOT_WORTH = 3.0, 8.0, 1.5
PRESSES_AHEAD = 3
NEXT_MOVE_SHARE = 0.7
PULL_BY_HOPS = (0.0, 0.5, 0.5, 0.15, 0.07, 0.03, 0.0)
PULLING = 3
"""How many of the most urgent pawns draw it from beyond its search."""


@cache
def hops_to(form: str, square: int) -> list[int]:
    """From each square of an empty board. A form that slides soon ends, so it is steered as a knight."""
    hops, edge = {square: 0}, [square]
    for here in edge:
        for to in jumps(form if form in JUMPERS else KNIGHT_FORM, here, False):
            if to not in hops:
                hops[to] = hops[here] + 1
                edge.append(to)
    # To stand there is no way to take what is about to arrive.
    return [hops[each] or 2 for each in SQUARES]


def marches_before_presses(board: Board, pace_ms: int) -> list[int]:
    """How often the pawns will have marched by each of the next presses, after this one."""
    presses = range(1, PRESSES_AHEAD + 1)
    if board.dials.turns.enabled:
        return [(board.moves_this_beat + press) // board.dials.turns.moves_a_beat for press in presses]
    since, beat_ms = board.now - board.last_beat_at, board.next_beat_at - board.last_beat_at
    return [(since + press * pace_ms) // beat_ms for press in presses]


def first_hop(board: Board, pawn: Piece, marches: list[int]) -> int | None:
    """Toward the soonest meeting with a pawn. It is the knight's own square if waiting is the way."""
    safe = [to for to in moves_from(board, board.knight) if not board.has_skull(to)]
    for presses, marched in enumerate(marches, start=1):
        square = _square_after(pawn, marched)
        if square not in SQUARES:
            break
        hops = hops_to(board.form, square)
        in_its_way = range(pawn.square, square + 1, SIDE)
        stands = [each for each in (board.knight, *safe) if each not in in_its_way and hops[each] <= presses]
        if stands:
            return min(stands, key=hops.__getitem__)
    return None


def best_press(board: Board, pawns: list[Piece], marches: list[int]) -> str | None:
    """The move, or the wait, that takes most now and at the next press, and ends nearest the urgent pawns."""
    prizes = [(_worth_of(pawn), pawn) for pawn in pawns if not pawn.is_doomed]
    loot = {spot.square: LOOT_WORTH for spot in board.spots if board.catalogue[spot.owner].is_loot}
    if not prizes and not loot:
        return None
    if (above := pawn_above(board)) and not above.is_doomed and rally.can_rally(board):
        return clock.RALLY
    now = loot | {pawn.square: worth for worth, pawn in prizes}
    later = loot | {_square_after(pawn, marches[0]): worth for worth, pawn in prizes} if marches[0] else now
    pulls = [
        (pawn.square, worth / PULLING, hops_to(board.form, square))
        for worth, pawn in sorted(prizes, key=lambda prize: -prize[0])[:PULLING]
        if (square := _square_after(pawn, marches[1])) in SQUARES
    ]
    best, best_value = board.knight, -1.0
    for to in (board.knight, *moves_from(board, board.knight)):
        if board.has_skull(to):
            continue
        value = now.get(to, 0.0)
        value += NEXT_MOVE_SHARE * max([later.get(then, 0.0) for then in moves_from(board, to)])
        for square, pull, hops in pulls:
            value += pull * PULL_BY_HOPS[hops[to]] if square != to else 0.0
        if value > best_value:
            best, best_value = to, value
    return None if best == board.knight else clock.MOVES[best]


def _square_after(pawn: Piece, marches: int) -> int:
    return pawn.square + SIDE * max(marches - max(pawn.staggered, pawn.frozen_beats), 0)


def _worth_of(pawn: Piece) -> float:
    return (
        WORTH_BY_ROW[row_of(pawn.square)] + CARGO_WORTH * bool(pawn.cargo) + KING_WORTH * (pawn.kind == KING)
    )
