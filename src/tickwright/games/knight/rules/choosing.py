"""Which pawn an effect takes. Ties go to the lower, and then to the older."""

from collections.abc import Iterable

from tickwright.games.knight.dials.waves import ARMOURED, DUELLIST
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.grid import SIDE, distance
from tickwright.games.knight.rules.pieces import KING, Piece


def unclaimed(board: Board) -> list[Piece]:
    """A pawn that is doomed by a hit in flight cannot be chosen again."""
    foes = board.foes_by_id.values()
    return [pawn for pawn in foes if not pawn.is_doomed] if board.flights else list(foes)


def harmable(board: Board) -> list[Piece]:
    return [pawn for pawn in unclaimed(board) if pawn.colour != DUELLIST]


def hittable(board: Board) -> list[Piece]:
    return [pawn for pawn in unclaimed(board) if pawn.colour not in (ARMOURED, DUELLIST)]


def movable(board: Board) -> list[Piece]:
    """Those that an effect can push, or capture whatever their health."""
    return [pawn for pawn in unclaimed(board) if pawn.kind != KING and pawn.colour != DUELLIST]


def lowest(pawns: Iterable[Piece]) -> Piece | None:
    found, deepest = None, -1
    for pawn in pawns:
        row = pawn.square // SIDE
        if found is None or row > deepest or (row == deepest and pawn.id < found.id):
            found, deepest = pawn, row
    return found


def highest(pawns: Iterable[Piece]) -> Piece | None:
    return min(pawns, key=lambda pawn: (pawn.square // SIDE, pawn.id), default=None)


def healthiest(pawns: Iterable[Piece]) -> Piece | None:
    return max(pawns, key=lambda pawn: (pawn.health, pawn.square // SIDE, -pawn.id), default=None)


def closest(pawns: Iterable[Piece], square: int) -> Piece | None:
    return min(
        pawns, key=lambda pawn: (distance(pawn.square, square), -(pawn.square // SIDE), pawn.id), default=None
    )


def until_a_skull(board: Board, squares: Iterable[int]) -> list[int]:
    """As much of a ray as gets through."""
    passed = []
    for square in squares:
        if board.has_skull(square):
            break
        passed.append(square)
    return passed
