"""What a click on a pawn comes to."""

import pytest

from tests.knight.boards import Drawn
from tickwright.games.knight.rules.grid import column_of, row_of, square_at


def answer(board, column, row):
    [shown] = [piece for piece in board.run.view()["pieces"] if piece["square"] == square_at(column, row)]
    return shown["verdict"], [(column_of(square), row_of(square)) for square in shown["route"]]


@pytest.mark.parametrize(
    ("sign", "at", "verdict", "route"),
    [
        ("1", (4, 2), "capture", [(4, 2)]),
        ("2", (4, 2), "strike", [(4, 2)]),
        ("1", (4, 1), "intercept", [(4, 2)]),
        ("1", (4, 0), "intercept", [(4, 2)]),
        ("1", (3, 3), "hold", []),
        ("1", (3, 2), "hold", []),
        ("1", (3, 1), "none", []),
        ("1", (7, 5), "none", []),
        ("1", (7, 6), "route", [(5, 5), (7, 6)]),
        ("c", (7, 2), "route", [(5, 3), (7, 2)]),
    ],
)
def test_the_verdict_on_a_pawn(sign, at, verdict, route):
    board = Drawn(". . . N", top=4)
    board.put(sign, *at)
    assert answer(board, *at) == (verdict, route)


@pytest.mark.parametrize("obstacle", ["x", "2"])
def test_a_route_goes_round_a_skull_or_a_tank(obstacle):
    board = Drawn(". . . N", top=4)
    board.put("1", 7, 6)
    board.put(obstacle, 5, 5)
    verdict, route = answer(board, 7, 6)
    assert (verdict, len(route), (5, 5) in route) == ("route", 4, False)
    for hop in route:
        board.move(*hop)
    assert board.state.score == 1


def test_a_route_is_four_hops_at_most():
    board = Drawn("N")
    board.put("1", 7, 7)
    board.put("1", 6, 6)
    assert (answer(board, 7, 7), len(answer(board, 6, 6)[1])) == (("none", []), 4)


def test_nobody_intercepts_from_on_top_of_a_skull():
    board = Drawn(". . . N", top=4)
    board.put("1", 4, 1)
    board.put("x", 4, 2)
    assert answer(board, 4, 1) == ("none", [])
