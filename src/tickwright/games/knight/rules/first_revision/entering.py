"""Pawns entered on the beat."""

from tickwright.games.knight.rules import director
from tickwright.games.knight.rules.board import Board


def pay_on_the_beat(board: Board) -> None:
    if board.chunk_beat <= (beats := board.pace.beats):
        director.send_until(board, board.planned * (beats - board.chunk_beat) // beats)
