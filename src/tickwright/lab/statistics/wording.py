"""Figures as people read them."""

import math
from collections.abc import Mapping, Sequence

from tickwright.core.dials import DialValue

NEEDS_SEEDS = "needs more seeds"
DIGITS = 14
"""Those past this many are the rounding of floats."""
MOST_PLACES = 30


def figure(value: float | None, *, signed: bool = False, beside: Sequence[float] = ()) -> str:
    """Three digits that matter, all those before the point, and enough to tell it from any of `beside`."""
    if value is None:
        return "none"
    places = 0 if value == 0 else min(6, max(0, 2 - math.floor(math.log10(abs(value)))))
    while places < MOST_PLACES and any(
        _order(round(value, places), other) != _order(float(f"{value:.{DIGITS}g}"), other) for other in beside
    ):
        places += 1
    return f"{value:{'+' if signed and value else ''},.{places}f}"


def _order(first: float, second: float) -> int:
    return (first > second) - (first < second)


def interval(
    low: float | None, high: float | None, *, signed: bool = False, beside: Sequence[float] = ()
) -> str:
    if low is None or high is None:
        return "unknown"
    return " to ".join(figure(end, signed=signed, beside=beside) for end in (low, high))


def settings(values: Mapping[str, DialValue]) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in values.items())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
