"""Figures as people read them."""

import math
from collections.abc import Mapping

from tickwright.core.dials import DialValue

NEEDS_SEEDS = "needs more seeds"


def figure(value: float | None, *, signed: bool = False) -> str:
    """Three digits that matter, and all those before the point."""
    if value is None:
        return "none"
    places = 0 if value == 0 else min(6, max(0, 2 - math.floor(math.log10(abs(value)))))
    return f"{value:{'+' if signed and value else ''},.{places}f}"


def interval(low: float | None, high: float | None, *, signed: bool = False) -> str:
    if low is None or high is None:
        return "unknown"
    return f"{figure(low, signed=signed)} to {figure(high, signed=signed)}"


def settings(values: Mapping[str, DialValue]) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in values.items())
