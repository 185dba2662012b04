"""The King, and play after him."""

from itertools import pairwise

import pytest

from tests.knight.boards import Drawn, tuned
from tickwright.games.knight.rules.grid import distance, row_of
from tickwright.games.knight.rules.pieces import HIT, STRIKE

KING = {"king.enabled": True, "king.after": 10, "king.health": 2, "king.descends_every": 2}
KING |= {"king.calls_every": 99, "king.guards": 2, "king.guard_health": 3}
PHASED = KING | {"king.phases": 3, "king.toll": 1, "king.weakness": 2, "king.health": 20}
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


def won():
    board = Drawn(CORNERED, dials=KING | {"knight.lives": 1})
    assert "retire" not in board.run.actions()
    return board.strike(2, 0).move(2, 0)


def test_capturing_him_routs_his_army_and_stops_the_clock():
    board = won().wait(60_000)
    assert (board.run.metrics["won"], board.state.score, board.run.view()["phase"]) == (1, 2, "won")
    assert (board.state.pieces, board.told("beat"), board.run.metrics["duration_ms"]) == ({}, [], 260)


def test_a_winner_may_retire():
    board = won().wait(5000).act("retire")
    assert (board.run.over, board.run.metrics["duration_ms"]) == (True, 260)


@pytest.mark.parametrize("action", ["continue", "move 4 1"])
def test_or_go_on(action):
    board = won().wait(5000).act(action).wait(600_000)
    assert (board.run.state.outcome(), board.told("king"), board.state.chunk) == ("took the King", [], 2)


def test_a_press_that_was_meant_for_him_does_not_go_on():
    assert won().wait(200).move(4, 1).run.view()["phase"] == "won"


def test_he_falls_back_to_the_top_between_phases():
    board = Drawn(CORNERED, top=4, dials=PHASED | {"king.health": 1}).strike(2, 4)
    view = board.run.view()
    assert (board.row(0), view["king_phase"], view["has_won"], view["score"]) == (". . K .", 1, False, 1)
    assert [each["name"] for each in view["king_phases"]] == ["Court", "Duel", "Flight"]


@pytest.mark.parametrize(("phase", "toll", "struck", "hit"), [(0, 2, 1, 1), (1, 1, 2, 1), (2, 1, 1, 2)])
def test_each_phase_favours_one_way_to_wound_him(phase, toll, struck, hit):
    board = Drawn(". . K\nN . .\n. . 1", dials=PHASED)
    board.state.king_phase = phase
    assert (board.damage_to(2, 0, STRIKE), board.damage_to(2, 0, HIT)) == (struck, hit)
    assert board.move(2, 2).at(2, 0).health == 20 - toll


def test_one_blow_takes_only_so_much():
    board = Drawn(CORNERED, dials=KING | {"king.health": 20, "king.most_a_blow": 4, "knight.damage": 99})
    assert board.strike(2, 0).at(2, 0).health == 16


def test_a_strike_follows_him_when_he_has_only_just_stepped():
    board = Drawn(CORNERED, dials=KING | {"king.health": 9})
    king = board.at(2, 0)
    board.wait(1100).strike(2, 0)
    assert (king.health, king.square != 2) == (8, True)


@pytest.mark.parametrize("item", ["cat", "snow", "wave"])
def test_he_is_not_knocked_off_frozen_or_pushed(item):
    board = Drawn("N . . K", item, top=2, dials=KING | tuned(item, every=1))
    assert [row_of(king.square) for king in board.beats(4).state.foes()] == [4]
