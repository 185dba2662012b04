"""Intervals for runs that are not independent, because they share a player or a seed.

Each player weighs the same, however many runs they made. The error is found by leaving out one player at a
time, and one seed at a time: the jackknife, clustered both ways.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tickwright.lab.statistics.estimates import margins, wilson
from tickwright.lab.statistics.rows import Column
from tickwright.lab.statistics.wording import figure


@dataclass(frozen=True)
class Ranged:
    """A difference, with its interval if that is known."""

    value: float
    low: float | None = None
    high: float | None = None

    @property
    def sign(self) -> int:
        """0 unless it is sure."""
        return 0 if self.low is None or self.high is None else (self.low > 0) - (self.high < 0)

    def figures(self, *, is_share: bool) -> tuple[str, str]:
        """It and its interval. Between shares it is in points, of which there are no more than a hundred."""

        def spelled(value: float) -> str:
            return f"{100 * min(max(value, -1), 1):+z.1f}" if is_share else figure(value, signed=True)

        if self.low is None or self.high is None:
            return spelled(self.value), "unknown"
        return spelled(self.value), f"{spelled(self.low)} to {spelled(self.high)}"


@dataclass(frozen=True)
class Figure:
    value: float
    shifts: list[Column]
    """How it moves without each player; and where seeds are shared, without each seed and each pair."""
    clusters: float
    """How many of equal weight it is worth, of players or seeds, whichever are fewer."""
    least_variance: float = 0.0
    is_share: bool = False
    """It then has no long tail to allow for."""

    def __sub__(self, other: Self) -> "Figure":
        """Of two figures from the same pairs of runs."""
        return Figure(
            self.value - other.value,
            [ours - theirs for ours, theirs in zip(self.shifts, other.shifts, strict=True)],
            min(self.clusters, other.clusters),
            self.least_variance + other.least_variance,
            self.is_share or other.is_share,
        )

    def apart_from(self, other: Self) -> "Figure":
        """The difference from a figure of other runs."""
        return Figure(
            self.value - other.value,
            [np.concatenate([self.shifts[0], -other.shifts[0]])],
            min(self.clusters, other.clusters),
            self.variance + other.variance,
            self.is_share or other.is_share,
        )

    @property
    def variance(self) -> float:
        each = [float(shifts @ shifts) * (1 - 1 / len(shifts)) for shifts in self.shifts]
        both_ways = each[0] + each[1] - each[2] if len(each) > 1 else 0.0
        return max(*each[:2], both_ways, self.least_variance)

    def ranged(self, risk: float) -> Ranged:
        if (clusters := math.floor(self.clusters + 1e-6)) < 2:
            return Ranged(self.value)
        # Rounding alone leaves about this much.
        if self.variance <= 1e-20 * self.value**2:
            margin = wilson(0, clusters, risk)[1] * abs(self.value)
            return Ranged(self.value, self.value - margin, self.value + margin)
        scatter = float(self.shifts[0] @ self.shifts[0])
        has_tail = scatter > 1e-100 and not self.is_share
        skew = -float((self.shifts[0] ** 3).sum()) / scatter**1.5 if has_tail else 0.0
        below, above = margins(math.sqrt(self.variance), skew, clusters, risk)
        return Ranged(self.value, self.value - below, self.value + above)


class Clusters:
    def __init__(self, rows: pl.DataFrame) -> None:
        """A run that names no player counts as one of its own, as do the runs of a sole player."""
        players, seeds = player_numbers(rows), np.unique(rows["seed"].to_numpy(), return_inverse=True)[1]
        self.weights = 1 / np.bincount(players)[players]
        self._groupings = [players]
        if 0 < seeds.max() < len(seeds) - 1:
            self._groupings += [seeds, np.unique(players * len(seeds) + seeds, return_inverse=True)[1]]

    def mean(self, values: Column) -> Figure:
        if np.isin(values, (0, 1)).all() and values.any():
            return self.share(values, np.ones(len(values)))
        return self._ratio(values, np.ones(len(values)))

    def share(self, hits: Column, chances: Column) -> Figure:
        """There must be some chances. A few that all go one way prove little, so its variance has a floor."""
        found = self._ratio(hits, chances)
        count = (self.weights @ chances) ** 2 / (self.weights**2 @ chances)
        # Agresti and Caffo's: one more hit, and one more miss.
        eased = (min(found.value, 1) * count + 1) / (count + 2)
        return replace(found, least_variance=float(eased * (1 - eased) / (count + 2)), is_share=True)

    def _ratio(self, tops: Column, bottoms: Column) -> Figure:
        top, bottom = self.weights @ tops, self.weights @ bottoms
        value, shifts, counts = top / bottom, [], []
        for grouping in self._groupings:
            own_top, own_bottom = (np.bincount(grouping, self.weights * each) for each in (tops, bottoms))
            shifts.append((value * own_bottom - own_top) / np.maximum(bottom - own_bottom, 1e-12))
            counts.append(bottom**2 / (own_bottom @ own_bottom))
        return Figure(float(value), shifts, float(min(counts)))


def player_numbers(rows: pl.DataFrame) -> NDArray[np.int64]:
    named = rows["player"].rank("dense").cast(pl.Int64).fill_null(0).to_numpy()
    if len(set(named)) == 1:
        return np.arange(len(named))
    return np.unique(np.where(named > 0, named, -1 - np.arange(len(named))), return_inverse=True)[1]


def how_counted(rows: pl.DataFrame) -> list[str]:
    """What the intervals can speak for."""
    nameless, players = rows["player"].null_count(), rows["player"].drop_nulls().n_unique()
    notes = []
    if players == 1 and not nameless:
        notes.append("One player made all of these runs, so the intervals speak for that player alone.")
    elif players:
        notes.append(
            "Each player weighs the same, however many runs they made, and the intervals count players."
        )
    if nameless:
        notes.append(
            f"Runs that name no player, of which there are {nameless:,}, each count as a player. So the "
            "intervals speak for whoever made these, and not for people at large. To tell players apart, "
            "give each a folder."
        )
    if (seeds := rows["seed"].n_unique()) == 1 < len(rows):
        notes.append("All of these runs have one seed, so the intervals speak for that seed alone.")
    elif seeds < len(rows):
        notes.append(
            f"The {len(rows):,} runs have {seeds:,} seeds between them, which the intervals allow for."
        )
    return notes
