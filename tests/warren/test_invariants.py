"""The page's invariants, checked after every action of runs with random seeds, dials and setups."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from tests.warren import reference
from tests.warren.boards import spot
from tests.warren.players import Wanderer, played, started
from tests.warren.variants import DIALS, seeds, starts
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.hunters import search
from tickwright.games.warren.rules.hunters.roster import traits

SPEND_DIALS = ("decoy", "rearguard", "scout", "dig")


def the_belief_is_a_distribution_off_the_mountains(world):
    belief, ground = np.asarray(world.belief), np.asarray(world.ground)
    assert math.isclose(belief.sum(), 1, abs_tol=1e-9)
    assert belief.min() >= 0
    assert not belief[ground == names.MOUNTAIN].any()


def everyone_stands_where_they_can(world):
    assert world.ground[world.troop.cell] != names.MOUNTAIN
    assert world.decoy.ticks_left == 0 or world.ground[world.decoy.cell] != names.MOUNTAIN
    for hunter in world.hunters[: world.hunter_count]:
        assert world.ground[hunter.cell] not in (names.MOUNTAIN, names.LAKE)
    if world.troop.stance == names.SHELTERED or world.phase in (names.DAWN, names.OUTLASTED):
        assert world.troop.cell in [warren.cell for warren in world.warrens[: world.warren_count]]


def the_troop_is_whole(world):
    assert world.troop.size >= 1
    assert world.troop.reserve >= 0
    assert all(0 <= level <= 1 for level in world.troop.attunement)


def cover_is_in_forest_and_within_its_allowance(world, dials):
    troop = world.troop
    assert troop.cover + troop.cover_used <= dials.cover.ticks
    assert troop.cover == 0 or (troop.stance, world.places[troop.cell]) == (names.HOLDING, names.FOREST)


def hunters_follow_the_schedule(world, dials):
    if world.phase == names.NIGHT:
        at_dusk = dials.hunter.first_night + dials.hunter.more_a_night * (world.night - 1)
        assert world.hunter_count == at_dusk + world.tick // dials.hunter.reinforce_every
        for hunter in world.hunters[: world.hunter_count]:
            assert hunter.alive or 0 < hunter.returns_at - world.tick <= dials.hunter.returns_after


def people_are_conserved(before, after, dials, action):
    spent = getattr(dials, action).cost if action in SPEND_DIALS else 0
    scattered = after.tally.scattered - before.tally.scattered
    assert scattered == 0 or (dials.dawn.reserve_share < 1 and after.tally.dawns > before.tally.dawns)
    born, lost = after.tally.born - before.tally.born, after.tally.lost - before.tally.lost
    assert (
        after.troop.size + after.troop.reserve
        == before.troop.size + before.troop.reserve + born - lost - spent - scattered
    )
    assert lost == 0 or after.tally.kills > before.tally.kills


def nothing_grows_under_siege(before, after, dials):
    if before.troop.besieged and dials.siege.enabled:
        assert after.tally.born == before.tally.born
        assert after.troop.size <= before.troop.size


def no_move_costs_more_than_the_points_held(before, after, dials, land):
    if after.tally.dawns > before.tally.dawns or before.phase != names.NIGHT:
        return
    ground = dials.ground
    dry = {".": ground.open_cost, "=": ground.road_cost, "f": ground.forest_cost}

    def can_pay(old, new, costs, points):
        return old == new or spot(new) in reference.cheapest(land, costs, spot(old), limit=points + 1e-9)

    legs = dials.boon["legs"]
    pace = dials.troop.move_points + legs.move_points * bool(before.troop.boons[legs.number])
    assert can_pay(
        before.troop.cell, after.troop.cell, dry | {"~": ground.lake_cost}, before.troop.points + pace
    )
    has_bolted = after.tally.moves > before.tally.moves
    head_start = has_bolted * min(dials.route.bolt_cap, dials.route.bolt_points * before.troop.watched)
    for old, new in zip(before.hunters[: before.hunter_count], after.hunters, strict=False):
        if old.alive:
            assert can_pay(
                old.cell, new.cell, dry, old.points + head_start + traits(dials, old.kind).move_points
            )


def wander_checking(run):
    """Play to the end, and count the verbs used."""
    state, player, verbs = run.state, Wanderer(run.seed), Counter()
    world, dials, land = state.world, state.dials, reference.land_of(state.view())
    before = world.copy()
    while not state.over:
        before.take_on(world, up_to="memo")
        action = player.choose(state)
        state.apply(action)
        verbs[action.split()[0]] += 1
        the_belief_is_a_distribution_off_the_mountains(world)
        everyone_stands_where_they_can(world)
        the_troop_is_whole(world)
        cover_is_in_forest_and_within_its_allowance(world, dials)
        assert 1 <= world.estimate < math.inf or world.phase == names.INHERITING
        hunters_follow_the_schedule(world, dials)
        people_are_conserved(before, world, dials, action)
        nothing_grows_under_siege(before, world, dials)
        no_move_costs_more_than_the_points_held(before, world, dials, land)
        assert world.time <= dials.night.ticks * dials.night.dawns
    return verbs


@pytest.mark.slow
@settings(max_examples=120)
@given(starts())
def test_the_invariants_hold_in_any_run(start):
    wander_checking(started(*start))


@pytest.mark.slow
@settings(max_examples=60)
@given(starts())
def test_the_invariants_hold_in_any_variant_of_tuned(start):
    wander_checking(started(*start, preset="tuned"))


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic", "tuned"])
def test_the_invariants_hold_through_every_kind_of_action(preset):
    runs = [started(seed, setup={"size": 40, "reserve": 60}, preset=preset) for seed in range(20)]
    verbs = sum(map(wander_checking, runs), Counter())
    assert set(verbs) == {"stay", "continue", "go", "attack", "take", *SPEND_DIALS}
    assert min(verbs.values()) >= 10


@pytest.mark.parametrize("end", ["min", "max"])
def test_the_invariants_hold_with_every_dial_at_one_end(end):
    changes = {name: getattr(dial, end) for name, dial in DIALS.items()}
    assert all(wander_checking(started(seed, changes, {"size": 10_000})) for seed in range(2))


@settings(max_examples=30)
@given(starts())
@pytest.mark.slow
def test_the_same_seed_and_inputs_give_the_same_run(start):
    first, second, player = started(*start), started(*start), Wanderer(0)
    while not first.over:
        action = player.choose(first.state)
        assert first.act(action) == second.act(action)
    assert first.replay() == second.replay()


@settings(max_examples=30)
@given(seeds)
def test_a_hunters_choice_of_target_does_not_read_the_troop(seed):
    state, chosen = played(seed, 15, {"night": 4, "size": 20}), []
    for cell, size in ((state.world.troop.cell, 20), (cell_at(0, 0), 500)):
        world = state.world.copy()
        world.troop.cell = world.troop.goal = cell
        world.troop.size, world.tick = size, world.tick + 3
        search.choose_targets(world, state.dials)
        chosen.append([hunter.target for hunter in world.hunters])
    assert chosen[0] == chosen[1]
