"""The view's table of moves from every square. Most of it is the same as in the last view, and is kept."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter

from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.forms import JUMPERS, SLIDERS, jumps, moves_from
from tickwright.games.knight.rules.grid import SIDE, SQUARES, Step, stepped, wrapped
from tickwright.games.knight.rules.item import WRAP

Row = list[list[int]]
"""The moves from one square, each as its square, and how far across and down that is."""
MOST_KEPT_ROWS = 4096

_slides: dict[object, Row] = {}


def move_table(board: Board) -> list[Row]:
    """Its rows are shared between views, and must not be changed."""
    form, wraps = board.form, board.perk(WRAP) > 0
    if form in JUMPERS:
        return _jump_table(form, wraps)
    if len(_slides) > MOST_KEPT_ROWS:
        _slides.clear()
    kinds = [piece.kind if piece else None for piece in board.at]
    table = []
    for square, on_its_lines in enumerate(_lines(form, wraps)):
        key = form, wraps, square, on_its_lines(kinds)
        if (row := _slides.get(key)) is None:
            row = _slides[key] = list(map(_entry, moves_from(board, square).items()))
        table.append(row)
    return table


@cache
def _jump_table(form: str, wraps: bool) -> list[Row]:
    return [list(map(_entry, jumps(form, square, wraps).items())) for square in SQUARES]


@cache
def _entry(move: tuple[int, Step]) -> list[int]:
    to, step = move
    return [to, *step]


@cache
def _lines(form: str, wraps: bool) -> list[Callable[[list[str | None]], object]]:
    """For each square, what picks out the squares where a piece could stop a slide from it."""
    steps = [(across * far, down * far) for across, down in SLIDERS[form] for far in range(1, SIDE)]
    return [
        itemgetter(*{wrapped(square, *step) for step in steps if wraps or stepped(square, *step) is not None})
        for square in SQUARES
    ]
