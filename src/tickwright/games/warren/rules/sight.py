"""Lines of sight."""

import numpy as np

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.dials.hunters import LONGEST_SIGHT
from tickwright.games.warren.rules.grid import CELLS, NOWHERE, STRIDE, distance
from tickwright.games.warren.rules.memo import SIGHT_MARGIN
from tickwright.games.warren.rules.names import FOREST, MOUNTAIN
from tickwright.games.warren.rules.world import World


def between(dx: int, dy: int) -> list[int]:
    """The cells that Bresenham's line crosses on its way to (dx, dy), as offsets, without its ends."""
    length = max(abs(dx), abs(dy))

    def along(span: int, step: int) -> int:
        return (2 * abs(span) * step + length) // (2 * length) * (1 if span > 0 else -1)

    return [along(dy, step) * STRIDE + along(dx, step) for step in range(1, length)]


# Every sight line, nearest first: where it ends, and its slice of CROSSED.
_SPAN = range(-LONGEST_SIGHT, LONGEST_SIGHT + 1)
_ENDS = sorted(((dx, dy) for dy in _SPAN for dx in _SPAN), key=lambda end: abs(end[0]) + abs(end[1]))
_LINES = [between(dx, dy) for dx, dy in _ENDS]
ENDS = np.array([dy * STRIDE + dx for dx, dy in _ENDS])
LENGTHS = np.array([abs(dx) + abs(dy) for dx, dy in _ENDS])
CROSSED = np.array([offset for line in _LINES for offset in line])
LINE_START = np.cumsum([0, *map(len, _LINES)])
# The line that ends at each offset, counted from -SIGHT_MARGIN.
LINE_TO = np.zeros(2 * SIGHT_MARGIN + 1, np.int16)
LINE_TO[SIGHT_MARGIN + ENDS[LENGTHS <= LONGEST_SIGHT]] = np.flatnonzero(LENGTHS <= LONGEST_SIGHT)
OPAQUE = LONGEST_SIGHT + 1


@rule
def lines_within(sight: int) -> int:
    return 2 * sight * (sight + 1) + 1


@rule
def chart_sight(world: World, dials: Dials) -> None:
    """Work out the range that each line needs, from every cell at once."""
    memo = world.memo
    for index in range(CELLS + 2 * SIGHT_MARGIN):
        cell = index - SIGHT_MARGIN
        ground = world.ground[cell] if 0 <= cell < CELLS else MOUNTAIN
        memo.to_see_through[index] = (
            OPAQUE if ground == MOUNTAIN else dials.sight.through_forest * (ground == FOREST)
        )
        memo.to_see_into[index] = (
            OPAQUE if ground == MOUNTAIN else dials.sight.into_forest * (ground == FOREST)
        )
    keenest = max(max(dials.sweeper.sight, dials.tracker.sight), max(dials.listener.sight, dials.hound.sight))
    for line in range(lines_within(keenest)):
        needs = memo.sight_lines[line].needs
        for cell in range(CELLS):
            needs[cell] = LENGTHS[line]
        # The first line is a hunter's own cell, which needs no range at all.
        if line > 0:
            add_shifted(needs, memo.to_see_into, ENDS[line])
        for crossed in range(LINE_START[line], LINE_START[line + 1]):
            add_shifted(needs, memo.to_see_through, CROSSED[crossed])


@rule
def add_shifted(needs: Array[int], costs: Array[int], offset: int) -> None:
    for cell in range(CELLS):
        needs[cell] += costs[SIGHT_MARGIN + offset + cell]


@rule
def seen_along(world: World, origin: int, sight: int, line: int) -> int:
    """The cell at the end of one of `lines_within(sight)`, or NOWHERE if it cannot be seen."""
    return origin + ENDS[line] if world.memo.sight_lines[line].needs[origin] <= sight else NOWHERE


@rule
def can_see(world: World, origin: int, sight: int, cell: int) -> bool:
    if distance(origin, cell) > sight:
        return False
    return seen_along(world, origin, sight, LINE_TO[SIGHT_MARGIN + cell - origin]) != NOWHERE


def gaze_from(world: World, origin: int, sight: int) -> list[int]:
    seen = (seen_along(world, origin, sight, line) for line in range(lines_within(sight)))
    return [int(cell) for cell in seen if cell != NOWHERE]
