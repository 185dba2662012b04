"""Grids of dial values: `name=a,b,c` or `name=LOW:HIGH:STEP`."""

import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice, product

from tickwright.core.dial_text import parse_assignment
from tickwright.core.dials import DialTable, DialValue
from tickwright.core.errors import BadInput, quoted

MAX_POINTS = 10_000
Grid = dict[str, list[DialValue]]


def parse_grid(table: DialTable, axes: Iterable[str]) -> Grid:
    grid: dict[str, Iterable[object]] = {}
    for axis in axes:
        name, equals, text = (part.strip() for part in axis.partition("="))
        if not equals:
            raise BadInput(f"write name=a,b,c or name=LOW:HIGH:STEP, not {quoted(axis)}.")
        if name in grid:
            raise BadInput(f"the dial {quoted(name)} is given twice.")
        words = _steps(text) if ":" in text else text.split(",")
        grid[name] = [parse_assignment(table, f"{name}={word}")[name] for word in words]
    return checked_grid(table, grid)


def checked_grid(table: DialTable, axes: Mapping[str, Iterable[object]]) -> Grid:
    grid: Grid = {}
    for name, values in axes.items():
        listed = list(islice(values, MAX_POINTS + 1)) if isinstance(values, Iterable) else []
        if not listed:
            raise BadInput(f"the dial {quoted(name)} needs a list of values.")
        grid[name] = list(dict.fromkeys(table.checked({name: value})[name] for value in listed))
    if math.prod(map(len, grid.values())) > MAX_POINTS:
        raise _too_large()
    # By name, so that the order in which dials are listed changes no digest.
    return dict(sorted(grid.items()))


def points_of(grid: Grid) -> list[dict[str, DialValue]]:
    return [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]


def _steps(text: str) -> list[str]:
    """In decimal, so that 0.1:0.3:0.1 ends at 0.3."""
    try:
        low, high, step = map(Decimal, text.split(":"))
        count = (high - low) / step if step > 0 and low <= high else None
    except (ValueError, ArithmeticError):
        count = None
    if count is None or not step.is_finite():
        raise BadInput(f"write LOW:HIGH:STEP, with LOW <= HIGH and STEP above 0, not {quoted(text)}.")
    if count >= MAX_POINTS:
        raise _too_large()
    return [str(low + index * step) for index in range(int(count) + 1)]


def _too_large() -> BadInput:
    return BadInput(f"a grid holds at most {MAX_POINTS:,} points.")
