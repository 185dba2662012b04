"""Cheapest paths, as fields of costs from one origin."""

import math
from typing import Any

import numpy as np

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.rules.grid import CELLS, FIRST, LAST, NOWHERE, STEPS, STRIDE
from tickwright.games.warren.rules.memo import CACHED_FIELDS, Field
from tickwright.games.warren.rules.world import World

CLOSED = 16000
"""The cost of what cannot be entered or reached. Twice this still fits a 16-bit cell."""
CLOSED_16: Any = np.int16(CLOSED)
HUNTERS, TROOP = 0, CELLS


@rule
def flood(world: World, field: Field, steps: Field, origin: int, goal: int) -> None:
    """Fill a field, given the cost of entering each cell, as far out as `goal` or, for NOWHERE, all of it.

    Every cell is relaxed until none changes. That does more work than Dijkstra's search, but with no
    branches, so whole rows go through the processor at once and it finishes sooner.
    """
    spare = world.memo.spare
    for cell in range(CELLS):
        field.costs[cell] = CLOSED
        spare.costs[cell] = CLOSED
    field.costs[origin] = 0
    # Each round's improvements cost more than the cheapest of the round before, so below that all is final.
    while True:
        relax(field, spare, steps)
        if relax(spare, field, steps) >= field.costs[goal]:
            return


@rule
def relax(old: Field, new: Field, steps: Field) -> int:
    """One round. Gives the least cost among the cells that improved, or CLOSED if none did."""
    before, after, entering = old.costs, new.costs, steps.costs
    least = CLOSED_16
    for cell in range(FIRST, LAST):
        beside = min(
            min(before[cell - 1], before[cell + 1]), min(before[cell - STRIDE], before[cell + STRIDE])
        )
        # The cast changes nothing, but lets the compiler work on 16 bits a cell and not 64.
        best: Any = min(before[cell], np.int16(beside + entering[cell]))
        least = min(least, best if best < before[cell] else CLOSED_16)
        after[cell] = best
    return int(least)


@rule
def field_from(world: World, walker: int, origin: int) -> Field:
    """The cached field for HUNTERS or the TROOP. Use it before asking for another."""
    memo = world.memo
    key = walker + origin
    slot = memo.field_slots[key]
    if memo.field_keys[slot] != key:
        slot = memo.fields_made % CACHED_FIELDS
        memo.fields_made += 1
        memo.field_keys[slot] = key
        memo.field_slots[key] = slot
        flood(
            world,
            memo.fields[slot],
            memo.troop_steps if walker == TROOP else memo.hunter_steps,
            origin,
            NOWHERE,
        )
    return memo.fields[slot]


@rule
def downhill(field: Field, cell: int) -> int:
    """The next cell on a cheapest way from here to the field's origin."""
    best = cell
    for step in STEPS:
        if field.costs[cell + step] < field.costs[best]:
            best = cell + step
    return best


@rule
def cost_to_origin(field: Field, steps: Field, cell: int, origin: int) -> int:
    """The way back costs the same as the way out, but for which end is entered."""
    if field.costs[cell] >= CLOSED:
        return CLOSED
    return field.costs[cell] - steps.costs[cell] + steps.costs[origin]


@rule
def ticks_to_pay(cost: float, points_a_tick: float) -> int:
    return math.ceil(cost / points_a_tick)
