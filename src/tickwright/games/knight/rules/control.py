"""Holding pawns up and pushing them back. The King can only be staggered."""

from tickwright.games.knight.dials.waves import DUELLIST, EMBER, STUBBORN
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.grid import SIDE
from tickwright.games.knight.rules.hooks import STAGGER_BEATS
from tickwright.games.knight.rules.pieces import BY_SQUARE, KING, Piece


def stagger(board: Board, pawn: Piece) -> None:
    if pawn.colour != STUBBORN:
        pawn.staggered = max(pawn.staggered, board.dials.strike.stagger + board.hand.perks[STAGGER_BEATS])
        board.credit(STAGGER_BEATS)


def delay(pawn: Piece, beats: int) -> None:
    """An item's stagger."""
    if pawn.colour not in (STUBBORN, DUELLIST):
        pawn.staggered = max(pawn.staggered, beats)


def can_freeze(pawn: Piece) -> bool:
    return pawn.colour not in (EMBER, DUELLIST) and pawn.kind != KING


def freeze(board: Board, pawn: Piece, *, ms: int = 0, beats: int = 0) -> None:
    if can_freeze(pawn):
        pawn.frozen_until = max(pawn.frozen_until, board.now + ms)
        pawn.frozen_beats = max(pawn.frozen_beats, beats)


def flee(board: Board, pawn: Piece, rows: int) -> None:
    """Up, until the top or another piece is in the way."""
    if pawn.kind != KING and pawn.colour != DUELLIST and board.has(pawn):
        for _ in range(rows):
            if pawn.square < SIDE or not board.is_free(pawn.square - SIDE):
                break
            board.shift(pawn, pawn.square - SIDE)


def all_flee(board: Board, pawns: list[Piece], rows: int) -> None:
    """The highest first, to make room for the rest."""
    for pawn in sorted(pawns, key=BY_SQUARE):
        flee(board, pawn, rows)
