"""The view's warnings and tables say what the rules then do."""

from random import Random

import pytest

from tests.knight.boards import Drawn
from tickwright.games.knight.rules.forms import JUMPERS, SLIDERS, moves_from
from tickwright.games.knight.rules.grid import SQUARES
from tickwright.games.knight.rules.hooks import WRAP
from tickwright.games.knight.rules.pieces import ALLY, KING, PAWN, SKULL


def open_from(view, square):
    mask = int(view["open_moves"][square], 16) if view["open_moves"] else -1
    return [move for index, move in enumerate(view["moves"][square]) if mask >> index & 1]


@pytest.mark.parametrize("staggered", [0, 9])
def test_the_king_is_leaving_only_before_a_beat_on_which_he_descends(staggered):
    board = Drawn("N . . K", top=7, dials={"king.descends_every": 3, "king.calls_every": 99})
    board.at(3, 7).staggered = staggered
    warnings = []
    while not board.run.over:
        warnings += [piece["is_leaving"] for piece in board.run.view()["pieces"]]
        board.beats()
    assert warnings == [False, False, True]


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("form", [*JUMPERS, *SLIDERS])
def test_the_table_of_moves_follows_the_board(form, wraps):
    board, dice = Drawn("N"), Random(0)
    state = board.state
    if wraps:
        board.hold(next(name for name, item in state.catalogue.items() if WRAP in item.perks()))
    state.form = form
    for square in dice.choices(SQUARES[1:], k=60):
        if piece := state.at[square]:
            state.remove(piece)
        state.put(dice.choice([PAWN, KING, SKULL, ALLY]), square)
        expected = [sorted([to, *step] for to, step in moves_from(state, each).items()) for each in SQUARES]
        view = board.run.view()
        assert [sorted(open_from(view, each)) for each in SQUARES] == expected
