"""The player's own pawns."""

from tickwright.games.knight.dials.waves import DUELLIST, GLUTTON
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import lowest
from tickwright.games.knight.rules.damage import destroy, wound
from tickwright.games.knight.rules.grid import LAST, SIDE, SQUARES, column_of, distance, row
from tickwright.games.knight.rules.pieces import ALLY, AREA, BY_SQUARE, FRIENDS, KING, SKULL, Piece


def summon(board: Board, source: Item, health: int) -> None:
    """On the bottom row, as near as may be to the column of the lowest pawn that has yet to reach it."""
    if free := [square for square in row(LAST) if board.is_free(square)]:
        threat = lowest(pawn for pawn in board.foes() if pawn.square not in row(LAST))
        wanted = column_of(board.knight if threat is None else threat.square)
        _enlist(board, source, min(free, key=lambda square: abs(column_of(square) - wanted)), health)


def convert(board: Board, source: Item, square: int, health: int) -> None:
    """Where a pawn fell. If the knight stands there, just below it or else as near as may be."""
    if free := [
        each for each in (square, square + SIDE, *SQUARES) if each in SQUARES and board.is_free(each)
    ]:
        _enlist(board, source, min(free, key=lambda each: distance(each, square)), health)


def _enlist(board: Board, source: Item, square: int, health: int) -> None:
    board.put(ALLY, square, health).special = source.id
    board.sign(source, square)


def climb(board: Board) -> None:
    if not board.friends_by_id:
        return
    for ally in sorted([each for each in board.friends_by_id.values() if each.kind == ALLY], key=BY_SQUARE):
        if ally.square < SIDE:
            destroy(board, ally)
        elif (ahead := board.at[ally.square - SIDE]) and ahead.kind not in FRIENDS:
            meet(board, ally, ahead)
            # One exchange a beat: the pawn does not march into the same Ally as well.
            ahead.skips_a_step |= board.has(ally) and ahead.kind != KING
        elif board.is_free(ally.square - SIDE):
            board.shift(ally, ally.square - SIDE)


def meet(board: Board, ally: Piece, other: Piece) -> None:
    exchanged, is_unharmed = board.dials.knight.ally_damage, other.colour in (GLUTTON, DUELLIST)
    if other.kind == SKULL:
        destroy(board, other)
    elif not is_unharmed:
        wound(board, other, exchanged, AREA, board.catalogue[ally.special])
    ally.health -= ally.health if is_unharmed else exchanged
    if ally.health <= 0:
        destroy(board, ally)
