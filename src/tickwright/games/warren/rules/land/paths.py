"""Cheapest paths, as fields of costs from one origin."""

import math
from functools import reduce
from typing import Any

import numpy as np

from tickwright.games.warren.compiler.jit import rule, uncompiled_as
from tickwright.games.warren.rules.base.grid import (
    CELL_BITS,
    CELL_MASK,
    CELLS,
    FIRST,
    LAST,
    NOWHERE,
    STEPS,
    STRIDE,
)
from tickwright.games.warren.rules.base.memo import CACHED_FIELDS, Field
from tickwright.games.warren.rules.base.world import World

CLOSED = 16000
"""The cost of what cannot be entered or reached. Twice this still fits a 16-bit cell."""
CLOSED_16: Any = np.int16(CLOSED)
HUNTERS, TROOP = 0, CELLS
BAND = 2 * STRIDE
"""Two rows, which is how far a field can grow in two rounds."""
BANDS = (LAST - FIRST) // BAND


@rule
def flood(field: Field, steps: Field, origin: int, goal: int) -> None:
    """Fill a field, given the cost of entering each cell, as far out as `goal` or, for NOWHERE, all of it.

    Every cell is relaxed until none changes. That does more work than Dijkstra's search, but with no
    branches, so whole rows go through the processor at once and it finishes sooner.
    """
    start_field(field, origin)
    extend(field, steps, origin, goal)


@rule
def start_field(field: Field, origin: int) -> None:
    for cell in range(CELLS):
        field.costs[cell] = CLOSED
    field.costs[origin] = 0


@rule
def extend(field: Field, steps: Field, origin: int, goal: int) -> int:
    """Go on with a field until its goal's cost is final, and give the cost up to which all of it is.

    Given the origin of a field just started, and not NOWHERE, rows are left out until it reaches them.
    """
    spare = Field()
    for cell in range(CELLS):
        spare.costs[cell] = CLOSED
    top = 0 if origin == NOWHERE else (origin - FIRST) // BAND
    bottom = BANDS if origin == NOWHERE else top + 1
    # Each round's improvements cost more than the cheapest of the round before, so below that all is final.
    while True:
        top, bottom = max(top - 1, 0), min(bottom + 1, BANDS)
        relax(field, spare, steps, top, bottom)
        reach = relax(spare, field, steps, top, bottom)
        if reach >= field.costs[goal]:
            return reach


def relax_arrays(old: Field, new: Field, steps: Field, top: int, bottom: int) -> int:
    first, last = FIRST + top * BAND, FIRST + bottom * BAND
    before, after, entering = np.asarray(old.costs), np.asarray(new.costs), np.asarray(steps.costs)
    sides = [before[first + step : last + step] for step in STEPS]
    best = after[first:last] = np.minimum(
        before[first:last], reduce(np.minimum, sides) + entering[first:last]
    )
    return int(best[best < before[first:last]].min(initial=CLOSED))


@uncompiled_as(relax_arrays)
def relax(old: Field, new: Field, steps: Field, top: int, bottom: int) -> int:
    """One round over some bands. Gives the least cost among the cells that improved, or else CLOSED."""
    before, after, entering = old.costs, new.costs, steps.costs
    least = CLOSED_16
    for offset in range((bottom - top) * BAND):
        cell = FIRST + top * BAND + offset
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
    """The whole of the cached field for HUNTERS or the TROOP. Use it before asking for another."""
    return field_between(world, walker, origin, NOWHERE)


@rule
def field_between(world: World, walker: int, origin: int, goal: int) -> Field:
    """The same field, but only sure to be final as far out as `goal`."""
    memo = world.memo
    key = walker + origin
    slot = memo.field_slots[key]
    if memo.field_keys[slot] != key:
        slot = memo.fields_made % CACHED_FIELDS
        memo.fields_made += 1
        memo.field_keys[slot] = key
        memo.field_slots[key] = slot
        memo.field_reaches[slot] = 0
        start_field(memo.fields[slot], origin)
    field = memo.fields[slot]
    if memo.field_reaches[slot] < field.costs[goal]:
        steps = memo.troop_steps if walker == TROOP else memo.hunter_steps
        start = origin if memo.field_reaches[slot] == 0 else NOWHERE
        memo.field_reaches[slot] = extend(field, steps, start, goal)
    return field


@rule
def downhill(field: Field, cell: int) -> int:
    """The next cell on a cheapest way from here to the field's origin. Of equals, it is the first."""
    # A cost and a cell in one number need no branches, which a processor would often guess wrong.
    least = min(
        min(ranked(field, cell - STRIDE), ranked(field, cell - 1)),
        min(ranked(field, cell + 1), ranked(field, cell + STRIDE)),
    )
    return least & CELL_MASK if least >> CELL_BITS < field.costs[cell] else cell


@rule
def ranked(field: Field, cell: int) -> int:
    return field.costs[cell] << CELL_BITS | cell


@rule
def cost_to_origin(field: Field, steps: Field, cell: int, origin: int) -> int:
    """The way back costs the same as the way out, but for which end is entered."""
    if field.costs[cell] >= CLOSED:
        return CLOSED
    return field.costs[cell] - steps.costs[cell] + steps.costs[origin]


@rule
def ticks_to_pay(cost: float, points_a_tick: float) -> int:
    return math.ceil(cost / points_a_tick)
