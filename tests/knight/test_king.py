"""The King, and play after him."""

from itertools import pairwise

import pytest

from tests.knight.boards import Drawn, tuned
from tickwright.games.knight.rules.grid import distance, row_of

KING = {"king.enabled": True, "king.after": 10, "king.health": 2, "king.descends_every": 2}
KING |= {"king.calls_every": 99, "king.guards": 2, "king.guard_health": 3}
CORNERED = """
    . . K 1
    N . . .
"""


def test_he_enters_once_the_counter_has_run_down():
    board = Drawn("N", top=7, dials=KING, setup={"captured": 9})
    assert (board.beats().told("king"), board.run.view()["king_in"]) == ([], 1)
    board.put("1", 1, 5)
    assert len(board.move(1, 5).beats(3).told("king")) == board.run.metrics["reached_king"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_he_steps_as_a_chess_king_and_his_escape_loses_the_run(seed):
    board = Drawn("N . . K", "guardian_angel", "shield", dials=KING, seed=seed)
    king, path = board.at(3, 0), [3]
    for _ in range(15):
        board.beats()
        path.append(king.square)
    assert {distance(*step) for step in pairwise(path)} == {1}
    assert (board.beats().run.state.outcome(), board.run.metrics["won"]) == ("the King got past", 0)


def test_a_stagger_stops_his_step_sideways_and_not_his_descent():
    board = Drawn("N . . K", dials=KING)
    king, path = board.at(3, 0), []
    for _ in range(2):
        king.staggered = 1
        board.beats()
        path.append(king.square)
    assert (path[0], row_of(path[1]), king.staggered) == (3, 1, 0)


def test_he_calls_guards_beside_him():
    board = Drawn("N . . K", top=2, dials=KING | {"king.calls_every": 3})
    assert board.beats(2).told("spawn") == []
    king, *guards = board.beats().state.foes()
    assert [(guard.health, distance(guard.square, king.square)) for guard in guards] == [(3, 1), (3, 1)]


def test_capturing_him_wins_and_play_goes_on():
    board = Drawn(CORNERED, dials=KING | {"knight.lives": 1})
    assert "retire" not in board.run.actions()
    board.strike(2, 0).move(2, 0)
    assert (board.run.metrics["won"], board.state.score, board.run.over) == (1, 2, False)
    board.state.captured = 99
    assert board.beats(8).run.over
    assert (board.run.state.outcome(), board.told("king")) == ("took the King", [])


def test_a_winner_may_retire():
    assert Drawn(CORNERED, dials=KING).strike(2, 0).move(2, 0).act("retire").run.over


@pytest.mark.parametrize("item", ["cat", "snow", "wave"])
def test_he_is_not_knocked_off_frozen_or_pushed(item):
    board = Drawn("N . . K", item, top=2, dials=KING | tuned(item, every=1))
    assert [row_of(king.square) for king in board.beats(4).state.foes()] == [4]
