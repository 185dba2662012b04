"""Each shortcut in the kernel against the plain calculation that it stands for."""

import random

import numba
import pytest

from tests.warren.players import played
from tickwright.core import dice
from tickwright.core.rules import covered_json
from tickwright.games.warren.compiler import instructions  # noqa: F401
from tickwright.games.warren.compiler.structs import layout, offset_of
from tickwright.games.warren.game import GAME
from tickwright.games.warren.rules import hunt, paths, sight
from tickwright.games.warren.rules.grid import CELLS, FIRST, LAST, NOWHERE, STEPS, distance
from tickwright.games.warren.rules.world import World


def land_of(world):
    return [cell for cell in range(CELLS) if world.memo.nearest_land[cell] == cell != NOWHERE]


def test_the_compiled_product_is_the_low_63_bits():
    compiled, draws = numba.njit(lambda bits, factor: dice.times(bits, factor)), random.Random(1)
    for bits in [0, 1, dice.MAX_SEED, *(draws.getrandbits(63) for _ in range(200))]:
        factor = draws.getrandbits(63) & ~(1 << 31)
        assert compiled(bits, factor) == dice.times(bits, factor) == bits * factor % 2**63


@pytest.mark.parametrize("ticks", [0, 7, 70, 1000])
def test_the_quick_text_of_a_hash_is_that_of_the_saved_fields(ticks):
    state = played(ticks, ticks)
    state.world.rearguard.strength = ticks / 3
    for names in (tuple(GAME.manifest.hashed[1]), tuple(state.save())):
        assert state.saved_json(names) == covered_json(state, names)


def test_a_run_does_not_depend_on_the_memory_that_is_left_uncleared(monkeypatch):
    def filled_with(byte):
        def zeroed(up_to):
            world, start = World(), offset_of(layout(World), up_to)
            world.data[start:] = bytes([byte]) * (len(world.data) - start)
            return world

        monkeypatch.setattr(World, "zeroed", zeroed)
        return [played(seed, 150).save() for seed in range(3)]

    assert filled_with(0) == filled_with(0x55) == filled_with(0xAA)


@pytest.mark.parametrize("seed", range(2))
def test_a_field_filled_bit_by_bit_leads_the_same_way_as_a_whole_one(seed):
    world = played(seed, 0).world
    origin, *goals = random.Random(seed).sample(land_of(world), 30)
    whole = world.memo.route
    paths.flood(world, whole, world.memo.hunter_steps, origin, NOWHERE)
    for goal in sorted(goals, key=lambda goal: distance(goal, origin)):
        field = paths.field_between(world, paths.HUNTERS, origin, goal)
        plain = min((goal, *(goal + step for step in STEPS)), key=lambda cell: whole.costs[cell])
        assert (field.costs[goal], paths.downhill(field, goal)) == (whole.costs[goal], plain)
    assert paths.field_from(world, paths.HUNTERS, origin).costs == whole.costs


def test_the_nearest_edge_is_the_first_of_equals():
    world = played(1, 0).world
    edges = list(world.memo.edges[: world.memo.edge_count])
    for cell in land_of(world)[::3]:
        assert hunt.nearest_edge(world, cell) == min(edges, key=lambda edge: distance(cell, edge))


def test_a_cell_can_be_seen_when_it_is_in_the_gaze():
    world = played(3, 0).world
    for eye in land_of(world)[::9]:
        seen = {cell for cell in range(FIRST, LAST) if sight.can_see(world, eye, 5, cell)}
        assert seen == set(sight.gaze_from(world, eye, 5))
