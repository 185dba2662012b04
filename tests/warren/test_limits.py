"""Compiled code checks no bounds, so the dials' ranges must keep every run inside its arrays, and finite."""

import random

import pytest

from tests.warren.players import started
from tests.warren.variants import DIALS
from tickwright.core.bots.playing import play
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import ROWS, STRIDE
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, MAX_ORDERS, MAX_WARRENS
from tickwright.games.warren.rules.land.paths import CLOSED


def most(name):
    return DIALS[name].max


def at_most(*dials):
    return {name: most(name) for name in dials}


def test_the_largest_map_keeps_its_border():
    assert most("land.width") + 2 <= STRIDE
    assert most("land.height") + 2 <= ROWS


def test_the_most_warrens_fit():
    assert most("land.warrens_base") + most("land.warrens_span") <= MAX_WARRENS


def test_the_dearest_route_costs_less_than_a_closed_one():
    # A cheapest route never touches itself, so near one hunter it enters at most these cells.
    danger = most("route.danger_on") + 2 * most("route.danger_beside") + 6 * most("route.danger_near")
    walking = most("land.width") * most("land.height") * most("ground.lake_cost")
    assert MAX_HUNTERS * danger + walking < CLOSED


def test_the_longest_and_most_crowded_run_fits():
    changes = at_most("night.ticks", "night.dawns", "hunter.first_night", "hunter.more_a_night")
    changes |= {"hunter.reinforce_every": DIALS["hunter.reinforce_every"].min, "hunter.strength": 0.5}
    changes |= {"hunter.nightly_gain": 0.0, "dawn.wake_share": 1.0}
    lineage = {"choices": list(names.HEIRLOOMS), "picks": len(names.HEIRLOOMS)}
    run = play(started(0, changes, {"size": 10_000, "lineage": lineage}, "stay"), record=False)
    world = run.state.world
    assert (world.phase, world.time) == (names.OUTLASTED, most("night.ticks") * most("night.dawns"))
    assert world.hunter_count <= MAX_HUNTERS
    assert world.time + len(names.HEIRLOOMS) + most("night.dawns") <= MAX_ORDERS


@pytest.mark.parametrize("seed", range(3))
def test_a_map_comes_even_when_the_dials_leave_no_room(seed):
    shares = [
        f"land.{part}_{end}" for part in ("mountain", "lake", "forest", "warrens") for end in ("base", "span")
    ]
    frame = [name for name in DIALS if name.startswith("frame.fen.")]
    changes = at_most(*shares, *frame, "land.warren_spacing", "land.warren_margin")
    changes |= {name: DIALS[name].min for name in DIALS if name.endswith(("_cell", "width", "height"))}
    assert len(started(seed, changes, {"frame": "fen"}).view()["warrens"]) == 14


@pytest.mark.parametrize("seed", range(40))
def test_a_run_ends_with_every_dial_at_a_random_limit(seed):
    coin = random.Random(seed)
    changes = {name: coin.choice([dial.min, dial.max]) for name, dial in DIALS.items()}
    run = play(started(seed, changes, bot=coin.choice(["random", "hybrid", "move-6"])), record=False)
    assert run.view()["ending"]["sentence"]
