"""What `senses.py` makes of the view, written straight from the world by compiled code.

Building a view takes a hundred times as long as a tick. A test holds the two to the same numbers.
"""

import math
from inspect import isfunction
from typing import Annotated

import numpy as np

from tickwright.games.warren.actions import ORDERS
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import NOWHERE, cell_at, x_of, y_of
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, MAX_WARRENS, World
from tickwright.games.warren.rules.hunters.roster import is_truce
from tickwright.games.warren.rules.legality import refusal
from tickwright.games.warren.rules.troop.cover import cover_left
from tickwright.games.warren.rules.troop.noise import noise_to, warren_noise
from tickwright.games.warren.rules.troop.spends import ALLOWED
from tickwright.games.warren.rules.troop.stats import (
    attack_strength,
    defence,
    growth_rate,
    is_committed,
    knows_belief,
)
from tickwright.games.warren.rules.troop.travel import can_reach
from tickwright.games.warren.senses import FIGURES, HEIGHT, HUNTERS, SENSES, STATUS, WARRENS, WIDTH, percent

AREA = HEIGHT * WIDTH
CORNER = cell_at(0, 0)
FIRST_ATTACK, FIRST_GO = map(SENSES.action_names.index, ("attack 0", "go 0 0"))
ORDER_OF = np.array(
    [ORDERS[name] for name in SENSES.action_names[:FIRST_GO]] + [names.GO + CORNER + at for at in range(AREA)]
)
REARGUARD, DECOY, FIRST_HUNTER, TROOP = map(FIGURES.legend.index, ("rearguard", "decoy", "sweeper", "troop"))
WARREN_COLUMNS, HUNTER_COLUMNS = len(WARRENS.columns), len(HUNTERS.columns)
STANCE_COUNT = len(names.STANCES)


class Reachable(Struct):
    """What never changes in a run, and is slow to ask."""

    is_made: bool
    reachable: Annotated[Array[int], AREA, "b"]


class Observed(Struct):
    """Each is written once, over zeros."""

    ground: Annotated[Array[int], AREA, "B"]
    figures: Annotated[Array[int], AREA, "B"]
    tracks: Annotated[Array[int], AREA, "B"]
    belief: Annotated[Array[int], AREA, "B"]
    status: Annotated[Array[float], len(STATUS.columns), "f"]
    warrens: Annotated[Array[float], MAX_WARRENS * WARREN_COLUMNS, "f"]
    hunters: Annotated[Array[float], MAX_HUNTERS * HUNTER_COLUMNS, "f"]
    mask: Annotated[Array[int], len(ORDER_OF), "b"]
    score: int
    time: int
    is_over: bool
    is_refused: bool


def observe(world: World, dials: Dials, chart: Reachable, seen: Observed) -> None:
    seen.score, seen.time, seen.is_over = world.tally.dawns, world.time, world.phase >= names.FALLEN
    shows_belief = world.phase == names.NIGHT and knows_belief(world, dials)
    paint_layers(world, dials, seen, shows_belief)
    write_status(world, dials, seen, shows_belief)
    write_warrens(world, dials, seen)
    write_hunters(world, seen)
    write_mask(world, dials, chart, seen)


def paint_layers(world: World, dials: Dials, seen: Observed, shows_belief: bool) -> None:
    for place in range(AREA):
        seen.ground[place] = world.ground[CORNER + place]
    # This is `is_fresh` without its branch, which in this loop would cost a third as much as the tick.
    oldest = world.tick - dials.tracks.last
    for cell in range(CORNER, CORNER + AREA):
        seen.tracks[cell - CORNER] = (world.footprints[cell] > 0) & (world.footprint_ticks[cell] >= oldest)
    if shows_belief:
        for place in range(AREA):
            seen.belief[place] = percent(world.belief[CORNER + place])
    if world.rearguard.cell != NOWHERE:
        seen.figures[world.rearguard.cell - CORNER] = REARGUARD
    if world.decoy.ticks_left > 0:
        seen.figures[world.decoy.cell - CORNER] = DECOY
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            seen.figures[world.hunters[number].cell - CORNER] = FIRST_HUNTER + world.hunters[number].kind
    seen.figures[world.troop.cell - CORNER] = TROOP


def write_status(world: World, dials: Dials, seen: Observed, shows_belief: bool) -> None:
    troop, row, is_moving = world.troop, seen.status, world.troop.stance == names.MOVING
    at = put(row, 0, world.night)
    at = put(row, at, world.tick)
    at = put(row, at, dials.night.ticks)
    at = put(row, at, is_truce(world, dials))
    at = put(row, at, world.picks)
    at = put(row, at, shows_belief)
    at = put_place(row, at, troop.cell)
    at = put_place(row, at, troop.goal if is_moving else CORNER)
    at = put(row, at, troop.size)
    at = put(row, at, troop.reserve)
    at = put(row, at, shown(dials.belief.hearing_radius * noise_to(world, dials, names.SWEEPER), 100))
    at = put(row, at, troop.watched)
    at = put(row, at, troop.besieged)
    at = put(row, at, troop.cover)
    at = put(row, at, cover_left(world, dials))
    at = put(row, at, shown(attack_strength(world, dials), 10))
    at = put(row, at, shown(defence(world, dials), 10))
    at = put(row, at, shown(world.estimate, 1) if dials.estimate.enabled else 0.0)
    at = put(row, at, world.decoy.ticks_left)
    at = put_one_of(row, at, troop.stance, STANCE_COUNT)
    for kind in range(names.WARREN_KIND_COUNT):
        at = put(row, at, shown(troop.attunement[kind], 100))
    for boon in names.BOON_NUMBERS:
        at = put(row, at, troop.boons[boon])


def write_warrens(world: World, dials: Dials, seen: Observed) -> None:
    rows, at = seen.warrens, 0
    for number in range(world.warren_count):
        warren = world.warrens[number]
        seen.ground[warren.cell - CORNER] = names.FIRST_WARREN + warren.kind
        at = put(rows, at, True)
        at = put_place(rows, at, warren.cell)
        at = put(rows, at, growth_rate(dials, warren, warren.settled))
        at = put(rows, at, shown(warren_noise(dials, warren), 100))
        at = put_one_of(rows, at, warren.kind, names.WARREN_KIND_COUNT)


def write_hunters(world: World, seen: Observed) -> None:
    rows = seen.hunters
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive:
            at = put(rows, number * HUNTER_COLUMNS, True)
            at = put_place(rows, at, hunter.cell)
            at = put(rows, at, shown(hunter.strength, 10))
            at = put(rows, at, hunter.sense == names.HEARS)
            at = put(rows, at, hunter.sense == names.SEES)
            at = put(rows, at, hunter.on_trail)
            put_one_of(rows, at, hunter.kind, names.HUNTER_KIND_COUNT)


def write_mask(world: World, dials: Dials, chart: Reachable, seen: Observed) -> None:
    if not chart.is_made:
        chart.is_made = True
        for place in range(AREA):
            chart.reachable[place] = can_reach(world, CORNER + place)
    for action in range(FIRST_ATTACK + world.hunter_count):
        seen.mask[action] = refusal(world, dials, ORDER_OF[action]) == ALLOWED
    # Asking of every cell would take longer than the tick. Only two can differ from the rest.
    may_go = seen.mask[0] * (not is_committed(world, dials))
    for place in range(AREA):
        seen.mask[FIRST_GO + place] = chart.reachable[place] & may_go
    for cell in (world.troop.cell, world.troop.goal):
        seen.mask[FIRST_GO + cell - CORNER] = refusal(world, dials, names.GO + cell) == ALLOWED


def put(row: Array[float], at: int, value: float) -> int:
    row[at] = 1.0 * value
    return at + 1


def put_place(row: Array[float], at: int, cell: int) -> int:
    return put(row, put(row, at, x_of(cell)), y_of(cell))


def put_one_of(row: Array[float], at: int, which: int, count: int) -> int:
    for each in range(count):
        put(row, at + each, each == which)
    return at + count


def shown(value: float, scale: int) -> float:
    """Python's `round`, to a `scale` of 1, 10 or 100. Numba's can go the other way at a half."""
    scaled = value * scale
    if scaled - math.floor(scaled) == 0.5:
        # The product may itself have been rounded. In two halves it is exact, and tells from which side.
        split = value * (2**27 + 1)
        high = split - (split - value)
        lost = (high * scale - scaled) + (value - high) * scale
        scaled += 0.25 * ((lost > 0) - (lost < 0))
    return float(np.rint(scaled)) / scale


OBSERVING = [each for each in list(globals().values()) if isfunction(each) and each.__module__ == __name__]
"""These are not marked as rules, so that the game itself neither compiles them nor is recompiled for them."""
