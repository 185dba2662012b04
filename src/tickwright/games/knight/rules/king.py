"""The King: he comes when enough pawns have fallen, steps as a chess king does, and calls guards."""

from tickwright.games.knight.rules import king_phases
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.director import open_squares, spawn
from tickwright.games.knight.rules.grid import AROUND, KNIGHTS_MOVES, LAST, SIDE, row_of
from tickwright.games.knight.rules.lives import KINGS_ESCAPE, end
from tickwright.games.knight.rules.pieces import KING, PAWN, Piece


def pawns_to_go(board: Board) -> int:
    return max(board.dials.king.after - board.captured, 0)


def hold_court(board: Board) -> None:
    """Each beat, before the director fills the top row."""
    dials = board.dials.king
    if not board.has_king_come:
        if dials.enabled and not pawns_to_go(board) and (squares := open_squares(board)):
            board.has_king_come = True
            come = board.put(KING, board.pick("king", squares), dials.health)
            board.tell("king", "The King enters.", id=come.id, square=come.square, mark=True)
        return
    is_due = board.beat % dials.calls_every == 0 and king_phases.phase_of(board) is king_phases.COURT
    if is_due and (king := board.king()):
        _call_guards(board, king)


def beats_a_row(board: Board) -> int:
    dials = board.dials.king
    return dials.flees_every if king_phases.phase_of(board) is king_phases.FLIGHT else dials.descends_every


def descends_on(board: Board, beat: int) -> bool:
    return beat % beats_a_row(board) == 0


def step(board: Board, king: Piece) -> None:
    """Down on some beats and sideways on the rest, out of the knight's reach if he can.

    A stagger stops only a step sideways, or one strike a beat would hold him for ever.
    """
    descends, was_staggered = descends_on(board, board.beat), king.staggered > 0
    king.staggered -= was_staggered
    stands = king_phases.phase_of(board) is king_phases.DUEL
    if (was_staggered or stands) and not descends:
        return
    if descends and row_of(king.square) == LAST:
        board.remove(king)
        board.tell("escape", "The King escapes.", id=king.id, square=king.square, beat=board.beat)
        end(board, KINGS_ESCAPE)
        return
    ahead = [
        to for to in AROUND[king.square] if row_of(to) == row_of(king.square) + descends and board.is_free(to)
    ]
    if stands and king.square + SIDE in ahead:
        board.shift(king, king.square + SIDE)
    elif ahead:
        safe = [to for to in ahead if to not in KNIGHTS_MOVES[board.knight]]
        board.shift(king, board.pick("king", safe or ahead))


def _call_guards(board: Board, king: Piece) -> None:
    for _ in range(board.dials.king.guards):
        # Never below him, where a guard could be out before it was seen.
        free = [to for to in AROUND[king.square] if board.is_free(to) and row_of(to) <= row_of(king.square)]
        if free:
            spawn(board, PAWN, board.pick("guard", free), board.dials.king.guard_health)
