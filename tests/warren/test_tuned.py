"""The preset `tuned`, and the rules that only it turns on. Cover and the estimate have their own files."""

from collections import Counter

import pytest

from tests.warren.boards import NO_HUNTERS, NO_LUCK, drawn
from tests.warren.players import started
from tickwright.core.bots.playing import play
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import CELLS, STEPS, distance, x_of, y_of
from tickwright.games.warren.rules.hunters.roster import NEVER
from tickwright.games.warren.rules.land.ground import is_mainland
from tickwright.games.warren.rules.troop.travel import can_reach

ISLAND = "S . s ~ ~ ~ ~ .@"


@pytest.mark.parametrize("wading", [True, False])
@pytest.mark.parametrize("action", ["stay", "go 6 0"])
def test_waders_catch_a_troop_from_the_nearest_bank_even_on_the_move(wading, action):
    board = drawn(ISLAND, NO_LUCK | {"fight.wading": wading}, size=2).rooted()
    assert (board.view()["survey"]["theirs"][7] < NEVER) == wading
    assert ("fall" in board.play(action)) == wading


def test_a_wader_must_first_reach_the_bank():
    board = drawn("S s . ~ ~ ~ ~ .@", NO_LUCK | {"fight.wading": True}, size=2).rooted()
    assert "fall" not in board.wait(3)


def nearest_at_dusk(seed, gap):
    world = started(seed, {"hunter.entry_gap": gap}, {"night": 5}).state.world
    return min(distance(hunter.cell, world.troop.cell) for hunter in world.hunters[: world.hunter_count])


def test_no_hunter_arrives_within_the_gap():
    assert min(nearest_at_dusk(seed, 0) for seed in range(100)) < 4
    assert min(nearest_at_dusk(seed, 8) for seed in range(100)) == 8


def test_hunters_still_come_when_every_edge_is_within_the_gap():
    board = drawn("S@ . . .", {"hunter.entry_gap": 12, "hunter.reinforce_every": 5}, size=100)
    assert "arrival" in board.wait(5)


@pytest.mark.parametrize(("steps", "depth"), [(0, "shallow"), (1, "mid"), (2, "deep")])
def test_a_dug_warren_is_as_deep_as_the_dial_and_the_words_say(steps, depth):
    board = drawn("S . . .@", {"dig.depth": steps}, reserve=8)
    told = board.apply("dig")[0]["text"]
    view = board.view()
    assert view["warrens"][1]["depth"] == depth
    assert f"a {depth} Nursery warren" in told
    assert f"a {depth} warren" in view["cards"]["spends"]["dig"]


def test_only_a_share_of_the_sleepers_join_the_reserve():
    board = drawn("S@ .", NO_HUNTERS | {"dawn.reserve_share": 0.25}, size=59, tick=53)
    board.wait()
    assert (board.troop.size, board.troop.reserve, board.world.tally.scattered) == (20, 10, 30)


def test_the_guide_tells_each_extra_rule_with_its_numbers():
    assert started(0).view()["cards"]["extras"] == {}
    changes = {"cover.ticks": 17, "hunter.entry_gap": 11, "dawn.reserve_share": 0.4}
    extras = started(0, changes, preset="tuned").view()["cards"]["extras"]
    assert set(extras) == {"their guess", "cover", "wading", "arrivals", "reserve"}
    assert "17 ticks" in extras["cover"]
    assert "11 cells" in extras["arrivals"]
    assert "40%" in extras["reserve"]


def outlasts_offshore(seed, preset):
    """Each dusk, run for the nearest cell that no hunter can stand beside, and hold."""
    state = started(seed, preset=preset).state
    world = state.world
    offshore = [
        cell
        for cell in range(CELLS)
        if can_reach(world, cell) and not any(is_mainland(world, cell + step) for step in (0, *STEPS))
    ]
    while offshore and not state.over:
        if world.phase == names.NIGHT and world.tick == 0:
            refuge = min(offshore, key=lambda cell: distance(cell, world.troop.cell))
            state.apply(f"go {x_of(refuge)} {y_of(refuge)}")
        else:
            state.apply(BOTS["stay"].choose(state, 0))
    return world.phase == names.OUTLASTED


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "least", "most"), [("classic", 30, 50), ("tuned", 0, 0)])
def test_water_is_a_refuge_only_in_classic(preset, least, most):
    assert least <= sum(outlasts_offshore(seed, preset) for seed in range(50)) <= most


@pytest.mark.slow
def test_the_expert_hides_and_digs():
    totals = Counter()
    for seed in range(20):
        totals.update(play(started(seed, bot="expert", preset="tuned"), record=False).metrics)
    assert totals["hiding_ticks"] >= 0.05 * totals["ticks"]
    assert totals["digs"] >= 20
