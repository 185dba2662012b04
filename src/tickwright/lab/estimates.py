"""Means with their intervals, gathered in constant memory."""

import math
from dataclasses import dataclass
from fractions import Fraction

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float | None
    """None when one run is all there is."""
    high: float | None
    n: int


class Sample:
    """Its sums are exact, so no order or grouping of the values can move a last digit."""

    def __init__(self) -> None:
        self._count = 0
        self._sum: int | Fraction = 0
        self._squares: int | Fraction = 0

    def add(self, value: float) -> None:
        exact = value if isinstance(value, int) else Fraction(value)
        self._count += 1
        self._sum += exact
        self._squares += exact * exact

    def estimate(self) -> Estimate:
        """The mean, and Student's t interval around it."""
        from scipy.special import stdtrit

        count, mean = self._count, Fraction(self._sum, self._count)
        if count == 1:
            return Estimate(float(mean), None, None, count)
        variance = (self._squares - mean * self._sum) / (count - 1)
        margin = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * math.sqrt(variance / count)
        return Estimate(float(mean), float(mean) - margin, float(mean) + margin, count)
