"""Survival curves: the share of runs that reach each score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tickwright.lab.statistics.estimates import wilson
from tickwright.lab.statistics.rows import Column

MOST_POINTS = 40
MOST_MARKS = 9


@dataclass(frozen=True)
class Curve:
    at: list[float]
    share: list[float]
    low: list[float]
    high: list[float]


def survival(samples: Sequence[Column]) -> list[Curve]:
    """All at the same scores, so that they can share a chart."""
    every = np.concatenate(samples)
    least, most = min(float(every.min()), 0.0), float(every.max())
    is_whole = bool((every == every.round()).all())
    scores = round_marks(least, most, MOST_POINTS, smallest_step=1.0 if is_whole else 0.0)
    curves = []
    for values in samples:
        counts = [int((values >= score).sum()) for score in scores]
        lows, highs = zip(*(wilson(count, len(values)) for count in counts), strict=True)
        curves.append(Curve(scores, [count / len(values) for count in counts], list(lows), list(highs)))
    return curves


def axis_marks(curve: Curve) -> list[float]:
    least, most = curve.at[0], curve.at[-1]
    return [
        mark for mark in round_marks(least, most, MOST_MARKS, curve.at[1] - least) if least <= mark <= most
    ]


def round_marks(least: float, most: float, count: int, smallest_step: float = 0.0) -> list[float]:
    """Up to about `count` round numbers that span a range."""
    rough = max((most - least) / count, smallest_step) or 1.0
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(least / step)
    return [float(f"{n * step:.12g}") for n in range(first, max(math.ceil(most / step), first + 1) + 1)]
