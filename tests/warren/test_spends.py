"""Decoys, rearguards, scouts and digging."""

import pytest

from tests.warren.boards import COMBAT, NO_LUCK, drawn, spot
from tickwright import IllegalAction
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import NOWHERE
from tickwright.games.warren.rules.base.names import LEAVE_REARGUARD
from tickwright.games.warren.rules.base.world import MAX_WARRENS
from tickwright.games.warren.rules.troop import fights, spends
from tickwright.games.warren.rules.troop.travel import set_out

COSTS = {"decoy": 4, "rearguard": 5, "scout": 3, "dig": 8}
NO_GROWTH = {"growth.base": 0, "warren.nursery_growth": 0}


def spends_offered(board):
    return [action for action in board.actions() if action in COSTS]


@pytest.mark.parametrize(("spend", "cost"), COSTS.items())
def test_a_spend_takes_a_tick_and_draws_on_the_reserve_first(spend, cost):
    board = drawn("D . . @", NO_GROWTH, size=20, reserve=2)
    board.play(spend)
    assert (board.time, board.troop.reserve, board.troop.size) == (1, 0, 22 - cost)


@pytest.mark.parametrize(("spend", "cost"), COSTS.items())
def test_a_spend_leaves_at_least_two(spend, cost):
    offered = [spend in drawn("D . . @", size=size).actions() for size in (cost + 1, cost + 2)]
    assert offered == [False, True]


def test_a_lone_survivor_can_still_spend_the_reserve():
    assert spends_offered(drawn("D . . @", size=1, reserve=4)) == ["decoy", "scout"]


def test_in_transit_one_decoy_and_one_rearguard_can_be_sent_without_stopping():
    board = drawn("N@ . . . . . . . C", size=40)
    board.play("go 8 0")
    assert spends_offered(board) == ["decoy", "rearguard"]
    board.play("decoy", "rearguard")
    assert (spends_offered(board), board.at) == ([], (4, 0))


def test_a_decoy_runs_for_the_warren_that_hunters_would_reach_last():
    board = drawn("s C . . . . . . N@ . . . . . . D", size=40).rooted()
    board.play("decoy", "stay")
    assert (spot(board.world.decoy.goal), spot(board.world.decoy.cell)) == ((15, 0), (11, 0))


def test_a_decoy_lasts_ten_ticks():
    board = drawn("N@ . . . C")
    assert "decoy_gone" not in board.play("decoy") + board.wait(8)
    assert "decoy_gone" in board.wait()


def rearguard_meets(strength):
    board = drawn("s @ . . . . . . . D", NO_LUCK | {"hunter.strength": strength})
    spends.spend(board.world, board.dials, LEAVE_REARGUARD)
    board.troop.cell = board.world.warrens[0].cell
    fights.resolve_rearguard(board.world, board.dials)
    return board


def test_a_rearguard_that_wins_kills_the_hunter():
    assert rearguard_meets(4.9).hunter_spots == []


def test_a_rearguard_that_loses_costs_the_hunter_four_points():
    assert rearguard_meets(5.1).hunters[0].points == -4


@pytest.mark.parametrize("strength", [4.9, 5.1])
def test_either_way_the_rearguard_is_gone_and_leaves_a_false_lead(strength):
    board = rearguard_meets(strength)
    assert (board.world.rearguard.cell, board.belief(1, 0)) == (NOWHERE, 1)


def test_a_rearguard_stops_only_the_first_hunter_to_come():
    board = drawn("hh = = =@ = = = = = = = = = = = = D", size=20)
    set_out(board.world, board.dials, board.world.warrens[0].cell)
    assert (board.play("rearguard") + board.wait(2)).count("rearguard_fight") == 1


def test_a_scout_shows_the_belief_for_ten_ticks():
    board, shown = drawn("N@"), []
    for action in ["scout"] + ["stay"] * 11:
        board.play(action)
        shown.append(board.view()["belief"] is not None)
    assert shown == [True] * 10 + [False] * 2


@pytest.mark.parametrize(
    ("picture", "reason"),
    [("D@ . . .", "Only while holding"), ("D . @", "3 or more"), ("D . . ~@", "cannot be dug")],
)
def test_digging_needs_dry_open_ground_three_from_any_warren(picture, reason):
    with pytest.raises(IllegalAction, match=reason):
        drawn(picture, size=20).play("dig")


def test_digging_stops_when_the_land_is_full():
    row = "D " * (MAX_WARRENS // 2)
    with pytest.raises(IllegalAction, match="no more warrens"):
        drawn(f"{row}\n{row} . . @", size=20).play("dig")


@pytest.mark.parametrize(
    ("attunements", "kind"), [({}, "nursery"), ({COMBAT: 0.4, names.SCOUT: 0.6}, "scout")]
)
def test_a_dug_warren_is_shallow_and_of_the_strongest_attunement(attunements, kind):
    board = drawn("D . . @", size=20)
    for index, level in attunements.items():
        board.troop.attunement[index] = level
    board.play("dig")
    view = board.view()
    home = view["warrens"][view["troop"]["warren"]]
    assert (home["x"], home["kind"], home["depth"]) == (3, kind, "shallow")


def test_switches_forbid_spends_and_attacks():
    board = drawn("D@ s", {"troop.can_spend": False, "troop.can_attack": False}, size=40)
    assert board.actions() == ["stay", "go 1 0"]
