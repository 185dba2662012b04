"""Lines of sight."""

import numpy as np

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.dials.hunters import LONGEST_SIGHT
from tickwright.games.warren.rules.grid import STRIDE, x_of, y_of
from tickwright.games.warren.rules.names import FOREST, MOUNTAIN
from tickwright.games.warren.rules.world import Gaze, World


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
END_X = np.array([dx for dx, _ in _ENDS])
END_Y = np.array([dy for _, dy in _ENDS])
CROSSED = np.array([offset for line in _LINES for offset in line])
LINE_START = np.cumsum([0, *map(len, _LINES)])


@rule
def gaze_from(world: World, dials: Dials, origin: int) -> Gaze:
    """What the keenest kind of hunter would see from here. Worked out once for each cell."""
    gaze = world.memo.gazes[origin]
    if gaze.count > 0:
        return gaze
    keenest = max(max(dials.sweeper.sight, dials.tracker.sight), max(dials.listener.sight, dials.hound.sight))
    count = 0
    for line in range(2 * keenest * (keenest + 1) + 1):
        dx, dy = END_X[line], END_Y[line]
        if not (0 <= x_of(origin) + dx < dials.land.width and 0 <= y_of(origin) + dy < dials.land.height):
            continue
        end = origin + dy * STRIDE + dx
        need = abs(dx) + abs(dy) + dials.sight.into_forest * ((world.ground[end] == FOREST) & (line > 0))
        for crossed in range(LINE_START[line], LINE_START[line + 1]):
            need += world.memo.opacity[origin + CROSSED[crossed]]
        gaze.cells[count] = end
        gaze.needs[count] = min(need, keenest + 1)
        count += (need <= keenest) & (world.ground[end] != MOUNTAIN)
    gaze.count = count
    return gaze


@rule
def can_see(gaze: Gaze, sight: int, cell: int) -> bool:
    for index in range(gaze.count):
        if gaze.cells[index] == cell:
            return gaze.needs[index] <= sight
    return False
