"""The pacing when there are no chunks: plain pawns, ever faster."""

from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.director import open_squares, spawn
from tickwright.games.knight.rules.pieces import PAWN


def stream_beat_ms(board: Board) -> int:
    dials = board.dials.stream
    return max(
        dials.beat_ms - dials.beat_step_ms * (board.score // dials.score_a_step), dials.shortest_beat_ms
    )


def send_a_pawn(board: Board) -> None:
    assert board.began is not None
    if not (squares := open_squares(board)):
        board.next_spawn_at = board.next_beat_at
        return
    spawn(board, PAWN, board.pick("column", squares))
    dials = board.dials.stream
    gap = max(dials.gap_ms - dials.gap_step_ms * (board.now - board.began) / 1000, dials.gap_floor_ms)
    rush = 1 + max(board.score - dials.rush_from, 0) / dials.rush_score
    board.next_spawn_at = board.now + max(round(gap / rush), dials.shortest_gap_ms)
