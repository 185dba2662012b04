from dataclasses import replace

import pytest

from tests.guild import solver
from tickwright.games.guild.dials import Architecture
from tickwright.games.guild.rules.dungeon.builder import build

DIALS = Architecture()


@pytest.mark.slow
def test_every_map_keeps_the_builders_rules_and_about_nine_locks_in_ten_survive():
    found = solver.survey(range(40))
    assert set(found) == {"maps", "kept", "removed"}
    assert 0.87 < found["kept"] / (found["kept"] + found["removed"]) < 0.96


@pytest.mark.parametrize(
    "changes",
    [
        {"first_rooms": 4, "rooms_a_lock": 2},
        {"first_rooms": 200, "most_rooms": 200, "raggedness": 9.0, "loop_share": 0.0, "rooms_a_lock": 2},
        {"first_rooms": 60, "raggedness": 0.0, "loop_share": 1.0, "most_aspect": 1.0},
    ],
)
def test_dials_at_their_limits_still_give_a_map_that_can_be_finished(changes):
    dials = replace(DIALS, **changes)
    for seed in (0, 1, 2**63 - 1):
        assert solver.faults(build(seed, 1, dials), dials.first_rooms, most_aspect=9) == []


def spoiled(plan):
    lock, beside = next(iter(plan.keys)), solver.neighbours(plan)
    behind = set(beside) - solver.reachable(beside, plan.entrance, [lock])
    in_a_loop = next(door for door in plan.doors if door[1] in solver.reachable(beside, door[0], [door]))
    inner = next(room for room in beside if not solver.is_on_border(plan, room))
    return {
        "room count": {"cells": [*plan.cells[:-1], plan.cells[0]]},
        "square": {"cells": [(3 * q, r) for q, r in plan.cells]},
        "doors join neighbours": {"doors": [*plan.doors, (plan.entrance, plan.exit)]},
        "connected": {"doors": [door for door in plan.doors if door != lock]},
        "locks split the map": {"removed": [in_a_loop]},
        "longest journey": {"exit": beside[plan.entrance][0]},
        "entrance on the border": {"entrance": inner},
        "no key at an end": {"keys": plan.keys | {lock: plan.entrance}},
        "no key near its lock": {"keys": plan.keys | {lock: beside[lock[0]][0]}},
        "can be finished": {"keys": plan.keys | {lock: min(behind)}},
    }


def test_the_solver_names_each_fault_that_is_planted():
    plan = build(0, 20, DIALS)
    for rule, changes in spoiled(plan).items():
        assert rule in solver.faults(replace(plan, **changes), len(plan.cells), DIALS.most_aspect)


def test_the_solvers_short_cut_finds_the_same_longest_journey_as_searching_from_every_room():
    for seed in range(20):
        plan = build(seed, 12, DIALS)
        beside, locks = solver.neighbours(plan), {*plan.keys, *(door[::-1] for door in plan.keys)}
        slowly = max(max(solver.journeys(beside, room, locks).values()) for room in beside)
        assert solver.longest_journey(beside, 0, locks) == slowly
