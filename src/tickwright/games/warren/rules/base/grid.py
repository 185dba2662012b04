"""Cells. The map sits in a larger grid of mountains, so that no rule has to look for an edge."""

from tickwright.games.warren.compiler.jit import rule

STRIDE = 32
ROWS = 20
CELLS = STRIDE * ROWS
# Every cell of the map lies in range(FIRST, LAST), and has four neighbours in the grid.
FIRST = STRIDE
LAST = CELLS - STRIDE
# The least of `measure << CELL_BITS | cell` finds the best cell without a branch.
CELL_BITS = CELLS.bit_length()
CELL_MASK = (1 << CELL_BITS) - 1
STEPS = (-STRIDE, -1, 1, STRIDE)
NOWHERE = 0
"""A corner of the border, so never a place."""


@rule
def cell_at(x: int, y: int) -> int:
    return (y + 1) * STRIDE + x + 1


@rule
def x_of(cell: int) -> int:
    return (cell & (STRIDE - 1)) - 1


@rule
def y_of(cell: int) -> int:
    return (cell >> 5) - 1


@rule
def distance(one: int, other: int) -> int:
    return abs(x_of(one) - x_of(other)) + abs(y_of(one) - y_of(other))
