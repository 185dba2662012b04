"""The hunters' estimate of the troop's size."""

from statistics import correlation

import pytest

from tests.warren.boards import DEAF, NO_LUCK, drawn
from tests.warren.players import started
from tickwright.games.warren.rules.base import names

ESTIMATING = {"estimate.enabled": True, "estimate.growth": 0.0, "estimate.eavesdrop": 0.0}
FAR_APART = "D@ . . . . . s . . . . . . . . . . . . . . . . . . D"


def supposing(estimate, picture, dials=None, **how):
    board = drawn(picture, ESTIMATING | (dials or {}), **how).rooted()
    board.world.estimate = estimate
    return board


def test_a_sound_from_further_than_they_expect_raises_it():
    board = supposing(4.0, FAR_APART, size=200)
    board.wait()
    assert board.hunters[0].sense == names.HEARS
    assert board.world.estimate == pytest.approx(4 * 1.25, rel=0.01)


def test_silence_where_they_expect_a_sound_lowers_it():
    board = supposing(200.0, FAR_APART, size=1).located()
    board.wait()
    assert board.hunters[0].sense == names.UNAWARE
    assert board.world.estimate == pytest.approx(200 / (1 + 0.25 * 0.9), rel=0.01)


def test_a_sound_that_they_expect_changes_nothing():
    board = supposing(200.0, FAR_APART, size=200).located()
    board.wait()
    assert board.world.estimate == pytest.approx(200, rel=0.001)


@pytest.mark.parametrize(("spot", "estimate"), [((0, 0), 60), ((9, 0), 20)])
def test_only_a_warren_that_they_have_located_is_overheard(spot, estimate):
    dials = {"estimate.eavesdrop": 0.5, "estimate.gain": 0.0, "growth.base": 0}
    board = supposing(20.0, "D@ . . . . s . . . D", dials, size=100).believing({spot: 1.0})
    board.wait()
    assert board.hunters[0].sense == names.HEARS
    assert board.world.estimate == pytest.approx(estimate)


def test_they_allow_for_growth_except_under_siege():
    board = supposing(50.0, "D@ . . s", DEAF | {"estimate.growth": 2.0, "estimate.gain": 0.0}).located()
    assert "siege" in board.wait()
    assert board.world.estimate == 52
    board.located().wait()
    assert board.world.estimate == 52


@pytest.mark.parametrize(("picture", "action"), [("D . @ . . s", "stay"), ("D@ . s", "attack 0")])
def test_a_sighting_in_the_open_or_a_fight_counts_the_troop(picture, action):
    board = supposing(3.0, picture, NO_LUCK | {"growth.base": 0}, size=40)
    board.play(action)
    assert board.world.estimate == board.troop.size


@pytest.mark.parametrize(("estimate", "size", "fights"), [(3.0, 40, True), (40.0, 3, False)])
def test_they_storm_a_warren_by_the_estimate_and_not_by_the_truth(estimate, size, fights):
    board = supposing(estimate, "D@ s", NO_LUCK, size=size)
    assert bool({"defence", "fall"} & set(board.wait())) == fights


@pytest.mark.parametrize(("enabled", "is_same"), [(True, True), (False, False)])
def test_an_unheard_troops_size_leaves_no_mark_on_the_belief(enabled, is_same):
    picture, beliefs = "D@" + " ." * 20 + " s . . D", []
    for size in (2, 12):
        board = supposing(6.0, picture, {"estimate.enabled": enabled}, size=size)
        board.wait()
        beliefs.append(list(board.world.belief))
    assert (beliefs[0] == beliefs[1]) == is_same


def test_at_dusk_they_allow_for_those_who_sleep():
    board = supposing(90.0, FAR_APART, {"estimate.gain": 0.0, "dawn.offers": 0}, tick=53)
    board.wait()
    assert board.world.estimate == pytest.approx(90 * 0.33)


def test_hearing_alone_tells_a_large_troop_from_a_small_one():
    sizes, estimates = [], []
    for seed in range(60):
        run = started(seed, ESTIMATING | {"hunter.strength": 0.5}, {"size": 5 + 2 * seed})
        while run.time < 8:
            run.act("stay")
        if run.metrics["kills"] == 0:
            sizes.append(run.state.world.troop.size)
            estimates.append(run.state.world.estimate)
    assert correlation(sizes, estimates) > 0.2


def test_the_player_sees_the_estimate_only_where_there_is_one():
    assert supposing(17.4, "D@ .").view()["panel"]["estimate"] == 17
    assert drawn("D@ .").view()["panel"]["estimate"] is None
