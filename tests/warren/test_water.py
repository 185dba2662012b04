"""Water is a short refuge."""

import pytest

from benchmarks.warren.evidence import outlasts_in_water
from tests.warren.boards import NO_HUNTERS, NO_LUCK, drawn
from tickwright.games.warren.rules.hunters.roster import NEVER

ISLAND = "S . s ~ ~ ~ ~ .@"


@pytest.mark.parametrize("allowance", [0, 3, 8])
def test_the_screen_counts_down_to_the_tick_on_which_they_strike_from_the_bank(allowance):
    board = drawn(ISLAND, NO_LUCK | {"fight.wading_after": allowance}, size=2).rooted()
    for left in range(allowance, 0, -1):
        view = board.view()
        assert (view["troop"]["water_left"], view["troop"]["in_water"], view["next"]["fight"]) == (
            left,
            True,
            None,
        )
        assert ("wading" in board.wait()) == (left == 1)
    assert board.view()["next"]["fight"]
    assert "fall" in board.wait()


@pytest.mark.parametrize("wading", [True, False])
@pytest.mark.parametrize("action", ["stay", "go 6 0"])
def test_once_it_is_used_up_they_catch_a_troop_even_on_the_move(wading, action):
    board = drawn(ISLAND, NO_LUCK | {"fight.wading": wading}, size=2).rooted()
    board.troop.wet = 8
    assert (board.view()["survey"]["theirs"][7] < NEVER) == wading
    assert ("fall" in board.play(action)) == wading


def test_a_hunter_must_first_reach_the_bank():
    assert "fall" not in drawn("S s . ~ ~ ~ ~ .@", NO_LUCK, size=2).rooted().wait(12)


def test_the_ticks_add_up_over_a_night_and_dawn_restores_them():
    board = drawn("S ~@", NO_HUNTERS, tick=44)
    board.wait(3)
    board.play("go 0 0", "stay")
    assert board.view()["troop"]["water_left"] == 5
    board.wait(5)
    assert (board.view()["phase"], board.view()["troop"]["water_left"]) == ("dawn", 8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "dials", "least", "most"),
    [("classic", {}, 0, 1), ("tuned", {}, 0, 1), ("classic", {"fight.wading": False}, 30, 50)],
)
def test_holding_in_water_outlasts_the_hunt_only_without_wading(preset, dials, least, most):
    assert least <= sum(outlasts_in_water(seed, preset, dials) for seed in range(50)) <= most
