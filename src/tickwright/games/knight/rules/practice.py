"""Setting up a bounce: for a player to learn it on, and for a designer to try it."""

from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.forms import moves_from
from tickwright.games.knight.rules.grid import SIDE, row_of
from tickwright.games.knight.rules.lives import PRACTISED, end
from tickwright.games.knight.rules.pieces import DECOY, KING, Piece

WAITS_FOR_BEATS = 999


def squares_for_a_bounce(board: Board) -> tuple[int, int] | None:
    """The one above the knight, and one beside that which it can reach. Only the King is in the way."""
    king, above = board.king(), board.knight - SIDE
    taken = (above, king.square if king else above)
    reach = [to for to in moves_from(board, board.knight) if to not in taken]
    if above < 0 or board.is_away or not reach or (king and king.square == above):
        return None
    return above, min(reach, key=lambda to: abs(row_of(to) - row_of(above)))


def stage(board: Board, squares: tuple[int, int]) -> None:
    """Two dummies, which score nothing and cost nothing. The far one waits."""
    dials = board.dials.practice
    for square, health in zip(squares, (dials.blocked_health, dials.tank_health), strict=True):
        if (piece := board.at[square]) is not None:
            assert piece.kind != KING
            _clear(board, piece)
        dummy = board.put(DECOY, square, health)
        board.tell("spawn", "A dummy is set up.", id=dummy.id, square=square, health=health)
    dummy.staggered = WAITS_FOR_BEATS


def keep_staged(board: Board) -> None:
    """Each beat of a practice, wherever the knight has got to."""
    if board.is_away:
        return
    if board.bounces >= board.dials.practice.bounces:
        end(board, PRACTISED)
        return
    reach = moves_from(board, board.knight)
    if board.pawn_above() and any(pawn.health > 1 and pawn.square in reach for pawn in board.foes()):
        return
    for pawn in board.foes():
        _clear(board, pawn)
    if squares := squares_for_a_bounce(board):
        stage(board, squares)


def _clear(board: Board, piece: Piece) -> None:
    board.remove(piece)
    board.tell("leave", f"A {piece.kind} leaves.", id=piece.id, square=piece.square, kind=piece.kind)
