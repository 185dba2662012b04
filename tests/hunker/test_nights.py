"""Supper, the fire, the plot, sieges and the end of winter."""

import pytest

from tests.hunker.boards import SURE, ask, attempt, cabin, do, drawn, night, of_type, shown, started, stores
from tickwright.core.errors import IllegalAction
from tickwright.games.hunker.rules.grid import CABIN, TILES, WAYS, steps
from tickwright.games.hunker.rules.winter import Site

FED = {"food": 50, "fire": 14}


@pytest.mark.parametrize(
    ("before", "health"),
    [
        ({"food": 2, "fire": 3}, 6),
        ({"food": 1, "rations": 1, "fire": 3}, 6),
        ({"food": 1, "fire": 3}, 3),
        ({"food": 1, "fire": 3, "thrift": 1}, 5),
        ({"food": 2, "fire": 1}, 3),
        ({"food": 2, "fire": 3, "walls": 7}, 4),
        ({"food": 2, "fire": 3, "walls": 0}, 3),
    ],
)
def test_a_night_does_the_harm_that_was_shown_or_else_heals(before, health):
    run = cabin(health=5, **before)
    harm = run.view()["tonight"]["harm"]
    night(run)
    assert (stores(run, "health"), harm) == (health, max(5 - health, 0))
    assert stores(run, "food", "fire", "thrift") == (0, 0, 0)


@pytest.mark.parametrize(("lacks", "cause"), [("food", "hunger"), ("fire", "cold")])
def test_a_death_names_its_cause(lacks, cause):
    run = cabin(health=2, **FED | {lacks: 0})
    night(run)
    assert (run.state.outcome(), run.metrics[f"died_of_{cause}"], run.metrics["days"]) == (cause, 1, 0)


def test_the_cold_deepens():
    assert [cabin(day=day).view()["tonight"]["fuel"] for day in (1, 3, 4, 10)] == [3, 3, 4, 6]


def test_a_gale_tears_the_walls_and_its_draught_is_foretold():
    run = cabin(**FED)
    run.state.winter.plan.event = "gale"
    assert run.view()["tonight"]["fuel"] == 4
    night(run)
    assert stores(run, "walls", "fire") == (6, 10)


def test_seed_becomes_a_harvest():
    run = cabin(SURE, seed=3, bone=2, **FED)
    attempt(run, "plot", {"seed": 3, "bone": 2}, {"planted": 3, "soil": 1, "water": 3})
    ripened = [bool(of_type(night(run), "ripe")) for _ in range(4)]
    assert (ripened, stores(run, "crop", "planted", "water")) == ([False] * 3 + [True], (9, 0, 0))
    attempt(run, "plot", {"crop": 1}, {"food": 20})
    assert (stores(run, "crop", "food"), run.metrics["harvests"]) == ((0, 51), 1)


@pytest.mark.parametrize(
    ("lack", "why"), [({"water": 0}, "thirst"), ({"fire": 0}, "cold"), ({"vigour": 1}, "blight")]
)
def test_a_crop_needs_water_warmth_and_health(lack, why):
    run = cabin(planted=1, **FED | lack)
    assert run.view()["tonight"]["crop_setback"] == why
    assert (of_type(night(run), "stunted")[0]["why"], stores(run, "growth")) == (why, 0)


def test_blight_kills_a_crop_that_is_not_treated():
    run = cabin(planted=2, growth=2, vigour=2, **FED)
    run.state.winter.plan.blight = 2
    night(run)
    assert stores(run, "planted", "growth", "crop", "vigour") == (0, 0, 0, 3)


def test_green_thumb_doubles_growth():
    run = cabin(planted=1, lore=4, **FED)
    night(run)
    assert stores(run, "growth") == 2


def test_rows_cannot_join_a_crop_that_has_grown_and_bare_soil_cannot_grow():
    assert ask(cabin(planted=1, growth=3), "plot", {"seed": 1}, {"planted": 1}).verdict == "refused"
    assert ask(cabin(), "plot", {"wood": 4}, {"growth": 1}).reason == "Nothing is planted."


@pytest.mark.parametrize("quarter", WAYS)
def test_all_raiders_come_even_when_their_ground_is_taken(quarter):
    run = cabin()
    winter = run.state.winter
    ring = [tile for tile in TILES if min(steps(tile, wall) for wall in CABIN) == 6]
    winter.sites = {tile: Site("tree", 1) for tile in ring}
    winter.plan.raiders, winter.plan.quarter = ["wolf"] * 6, quarter
    assert run.view()["tonight"]["quarter"] == quarter
    do(run, "sleep")
    assert len({foe.tile for foe in winter.foes} - set(ring)) == 6


def test_raiders_batter_the_walls_and_then_reach_you():
    run = drawn("# D # w", siege=9, walls=1)
    do(run, "wait", "wait")
    assert stores(run, "walls", "health") == (0, 10)
    do(run, "wait", "wait")
    assert stores(run, "health") == 9


def test_a_bear_strikes_the_cabin_once_a_swipe():
    run = drawn("# D # B", siege=9)
    do(run, "wait", "wait")
    assert stores(run, "walls") == 4


def thefts(events):
    return [(event["amount"], event["taken"]) for event in events if event["type"] == "theft"]


def test_a_breach_is_robbed_while_you_are_out():
    run = drawn("w # D # . . @", siege=9, walls=0, food=1, rations=3)
    assert thefts(do(run, "wait", "wait")) == [(2, "food")]
    assert stores(run, "food", "rations", "health") == (0, 2, 10)


def test_a_thief_goes_round_to_the_door():
    run = drawn("# D # t\n. . . .", siege=9)
    do(run, *["wait"] * 5)
    assert (shown(run), stores(run, "door", "walls")) == ("# D # . / . t . .", (3, 8))


def test_a_foe_on_the_doorstep_is_shoved_off_it():
    run = drawn("# D #\n. w .\n. . .", siege=9)
    do(run, "south")
    assert shown(run) == "# D # / . . . / . w ."


@pytest.mark.parametrize(("turns", "action"), [(1, "wait"), (9, "east")])
def test_a_siege_ends_when_its_time_is_up_or_the_last_raider_falls(turns, action):
    run = drawn("@ . w", siege=turns, things=[{"damage": 1}], **FED)
    do(run, action)
    assert (run.view()["scene"], run.view()["day"], run.metrics["sieges"]) == ("inside", 2, 1)


def test_no_surface_can_be_used_in_a_siege():
    with pytest.raises(IllegalAction):
        ask(drawn("# D # w", siege=9), "forge")


def test_the_last_night_brings_the_thaw_and_opens_endless_winter():
    run = cabin(day=10, **FED)
    assert "endless" not in run.actions()
    night(run)
    assert (run.state.outcome(), run.metrics["thaw"]) == ("the thaw", 1)
    assert "endless" in started(setup=run.state.sequel()).actions()


def test_endless_winter_has_no_thaw_and_a_board_of_its_own():
    run = started(setup={"day": 10, "has_thawed": True, "stores": FED})
    do(run, "endless", "sleep")
    assert (run.over, run.view()["day"], run.state.summary()["board"]) == (False, 11, "built-in · endless")


@pytest.mark.parametrize(("food", "fire", "cause"), [(0, 2, "hunger"), (1, 0, "cold")])
def test_a_death_from_two_lacks_is_named_for_the_greater(food, fire, cause):
    run = cabin(health=1, food=food, fire=fire)
    night(run)
    assert run.state.outcome() == cause


def test_raiders_do_not_leave_an_open_cabin_while_you_hide_in_the_trees():
    run = drawn("w # D # . . . . @", siege=3, walls=0, food=0, fire=3)
    do(run, *["wait"] * 5)
    assert (run.view()["siege_turns"], run.view()["is_stalled"], stores(run, "fire")) == (3, True, 3)


def test_a_raider_follows_its_rule_against_you_on_its_way_to_the_walls():
    run = drawn("# D # . . t . . . @", siege=9)
    do(run, "wait", "wait")
    assert stores(run, "health") == 9


def test_a_ripe_plot_gives_herbs_too():
    run = cabin(planted=2, growth=3, water=4, herb=0, fire=9)
    night(run)
    assert stores(run, "crop", "herb") == (4, 2)
