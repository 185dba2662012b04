"""Steps, ground, gathering, daylight and cold."""

import pytest

from tests.hunker.boards import at, cabin, do, drawn, night, of_type, shown, started, stores
from tickwright.core.errors import IllegalAction
from tickwright.games.hunker.content.sites import SITES
from tickwright.games.hunker.rules import hours, routes, walking
from tickwright.games.hunker.rules.grid import DOOR, DRIFT, ICE, TILES, way_to


@pytest.mark.parametrize(
    ("before", "after", "turns"),
    [
        ("@ . .", ". @ .", 1),
        ("@ * .", ". @ .", 2),
        ("@ ~ .", ". ~ @", 1),
        ("@ ~ ~ ~", ". ~ @ ~", 1),
        ("@ ~ T", ". @ T", 1),
        ("@ ~ *", ". ~ @", 1),
    ],
)
def test_drifts_slow_a_step_and_ice_carries_it(before, after, turns):
    run = drawn(before)
    do(run, "east")
    assert (shown(run), run.time) == (after, turns)


def test_foes_get_one_turn_however_long_a_step_takes():
    run = drawn("@ * . . . w")
    do(run, "east")
    assert shown(run) == ". @ . . w ."


def test_a_site_runs_out_and_its_last_taking_gives_the_second_good():
    run = drawn("@ u", food=0, seed=0)
    do(run, "east")
    assert (stores(run, "food", "seed"), shown(run), run.time) == ((2, 0), "@ u", 3)
    do(run, "east")
    assert (stores(run, "food", "seed"), shown(run)) == ((4, 1), "@ .")


def test_nothing_is_gathered_after_dark():
    run = drawn("@ T")
    run.state.winter.turn = hours.day_turns(run.state.winter)
    for action in ("step east", f"walk {at(run, 1, 0)}"):
        with pytest.raises(IllegalAction, match="too dark"):
            run.act(action)


def test_the_cold_takes_warmth_and_then_health():
    run = drawn("@", warmth=2, dials={"season.cold": 8})
    do(run, *["wait"] * 4)
    assert stores(run, "warmth", "health") == (0, 10)
    do(run, *["wait"] * 20)
    assert run.state.outcome() == "cold"


def test_the_dark_is_colder():
    run = drawn("@", dials={"season.cold": 2})
    run.state.winter.turn = hours.day_turns(run.state.winter) - 1
    assert of_type(do(run, "wait", "wait", "wait"), "dusk")
    assert (stores(run, "warmth"), run.state.winter.chill) == (9, 2)


def test_a_walk_goes_round_drifts_and_ends_by_gathering():
    run = drawn(
        """
        @ * * * * T
        . . . . . .
        """,
        wood=0,
    )
    do(run, f"walk {at(run, 5, 0)}")
    assert (shown(run)[:11], run.time, stores(run, "wood")) == (". * * * * T", 9, 3)


def test_a_walk_stops_when_a_foe_comes_near():
    run = drawn("@ . . . . . . . . . T\n. . . . . . . w . . .")
    do(run, f"walk {at(run, 10, 0)}")
    assert shown(run).startswith(". . . @")


def test_a_walk_stops_at_dusk():
    run = drawn("@ . . . . .")
    run.state.winter.turn = hours.day_turns(run.state.winter) - 2
    do(run, f"walk {at(run, 5, 0)}")
    assert shown(run) == ". . @ . . ."


def test_the_door_leads_in_and_out_and_the_walls_do_not():
    run = drawn("# D #\n. . .")
    do(run, "out", "west")
    with pytest.raises(IllegalAction, match="blocked"):
        do(run, "north")
    do(run, "east", "north")
    assert (run.view()["scene"], run.time) == ("inside", 4)


def test_walking_inside_takes_no_time():
    run = cabin()
    do(run, "north", "walk 7 1")
    assert (run.view()["room"]["at_hand"], run.time) == ("forge", 0)


def test_the_doorstep_cannot_be_built_on():
    run = drawn("# D #\n@ . .", things=[{"barrier": 1}])
    with pytest.raises(IllegalAction, match="doorstep"):
        run.act(f"place 1 {at(run, 1, 1)}")


def test_a_thing_can_be_set_down_and_picked_up_again():
    run = drawn("@ .", things=[{"trap": 1}])
    do(run, f"place 1 {at(run, 1, 0)}")
    assert shown(run) == "@ 1"
    do(run, "lift 1")
    assert (shown(run), run.time) == ("@ .", 2)


@pytest.mark.parametrize("weather", ["frost", "blizzard"])
def test_every_site_can_be_reached_and_left_in_any_weather(weather):
    dials = {"director.threat": 20.0, "siege.first_day": 99, "season.cold": 1, "weather.frost.ice": 60}
    for seed in range(12):
        run = cabin(dials, seed, food=99, fire=14)
        winter = run.state.winter
        for _ in range(3):
            night(run, weather=weather, regrowth=9, event="deadfall")
            winter.foes = []
            ways = routes.starting_at(winter, DOOR)
            assert all(site in ways for site in winter.sites)
        assert winter.ground.count(ICE if weather == "frost" else DRIFT) > 80
        for site in list(winter.sites)[::4]:
            assert DOOR in routes.starting_at(winter, ways.before(site))


@pytest.mark.parametrize("footing", [0, 1])
def test_a_route_is_made_of_the_steps_that_the_rules_take(footing):
    dials = {"outdoors.drifts": 80, "outdoors.pond_radius": 4}
    winter = cabin(dials, things=[{"fishing": 1, "footing": footing}]).state.winter
    ways = routes.starting_at(winter, DOOR)
    reached = [tile for tile in TILES if tile != DOOR and tile in ways]
    assert len(reached) > 200
    for tile in reached:
        winter.tile = before = ways.before(tile)
        step = walking.step_to(winter, way_to(before, tile))
        assert (step.target or step.ends, ways.turns_to(before) + step.turns) == (tile, ways.turns_to(tile))


def test_every_map_has_every_kind_of_site():
    for seed in range(30):
        assert {site.kind for site in started(seed).state.winter.sites.values()} == set(SITES)
