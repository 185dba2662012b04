"""Several bots' runs on the same seeds, and those runs drawn again many times: a paired bootstrap."""

from collections.abc import Mapping
from copy import copy
from itertools import pairwise
from typing import Self

import numpy as np

from tickwright.core.errors import unknown
from tickwright.lab.statistics.estimates import CONFIDENCE
from tickwright.lab.statistics.rows import Column, Rows

RESAMPLES = 1000
# Past this many, neighbouring seeds are drawn together, which bounds memory and changes no variance.
MAX_GROUPS = 2000
TOOK = "took_"
DRAWN, WEIGHTED = slice(1, 1 + RESAMPLES), slice(1 + RESAMPLES, None)
EXTRA_WEIGHT = 0.01
TIE_CHANCE = 0.005
"""How often a true tie may be taken for a gap."""


class Bootstrap:
    """Each figure comes as a column: from the runs as they were, from each resample (`DRAWN`), and then
    with each seed in turn given a little more weight (`WEIGHTED`), which shows how much it decides."""

    def __init__(self, tables: Mapping[str, Rows]) -> None:
        self.tables = tables
        dice = np.random.default_rng(0)
        starts, weights = [], []
        # A slow bot plays only the first seeds, so those are drawn among themselves.
        for first, stop in pairwise([0, *sorted({len(rows) for rows in tables.values()})]):
            groups = min(stop - first, MAX_GROUPS)
            starts.append(first + np.arange(groups) * (stop - first) // groups)
            drawn = dice.multinomial(groups, np.full(groups, 1 / groups), RESAMPLES)
            weights.append(np.vstack([np.ones(groups), drawn]))
        self._starts, self._weights = np.concatenate(starts), np.hstack(weights)
        self._dice = dice
        self._assumes_ties = self._doubts_all = False
        self.is_yes_or_no = True
        """Of all that has been averaged in this reading."""
        self.has_rivals = False
        """This reading has picked one figure from several."""

    def reading(self, *, assumes_ties: bool = False, doubts_all: bool = False) -> Self:
        """For working out one formula. `doubts_all` allows for an unseen kind of run in every mean."""
        fresh = copy(self)
        fresh._dice, fresh._assumes_ties, fresh._doubts_all = (
            np.random.default_rng(1),
            assumes_ties,
            doubts_all,
        )
        return fresh

    def column(self, bot: str, metric: str) -> Column:
        rows = self.tables[bot]
        if metric in rows.values:
            return rows.values[metric]
        kinds = {kind for each in self.tables.values() for usage in each.usage for kind in usage}
        if (kind := metric.removeprefix(TOOK)) not in kinds:
            raise unknown("kind of action on offer is called", kind, sorted(kinds))
        return np.array([usage.get(kind, (0, 0))[1] for usage in rows.usage], np.float64)

    def total(self, values: Column) -> Column:
        totals = self.mean(values) * len(values)
        totals[0] = values.sum()
        return totals

    def mean(self, values: Column, *, gain_over: Column | None = None) -> Column:
        """With `gain_over`, the mean of each seed's difference."""
        sides = values if gain_over is None else np.concatenate([values, gain_over])
        is_yes_or_no = bool(((sides == 0) | (sides == 1)).all())
        self.is_yes_or_no &= is_yes_or_no
        if gain_over is not None:
            values = values[: len(gain_over)] - gain_over[: len(values)]
        means = self._summed(values) / self._summed(np.ones(len(values)))
        is_constant = values.min() == values.max()
        if is_constant or self._doubts_all:
            step = 1.0 if is_yes_or_no else np.sqrt(2) * sides.std() or abs(sides[0]) or 1.0
            step = abs(values[0]) if is_constant and values[0] else step
            # The share of all runs that could be of a kind that these seeds did not show.
            unseen = self._dice.beta(1, len(values), RESAMPLES) * self._dice.choice([-1, 1], RESAMPLES)
            means[DRAWN] += step * unseen
            if is_yes_or_no and gain_over is None:
                means = means.clip(0, 1)
        return means

    def largest(self, lines: Column, by: Column | None = None) -> Column:
        """From a line of figures for each rival, those of the one that is largest, or is so `by` others.

        Among equals the largest is the luckiest, and resampling would add that luck a second time. So when
        ties are assumed, each resample takes the worst luck of those that might be tied for first.
        """
        self.has_rivals = True
        ranks = np.nan_to_num(lines if by is None else by, nan=-np.inf, posinf=np.inf, neginf=-np.inf)
        chosen = ranks.argmax(axis=0)[None]
        if not self._assumes_ties:
            return np.take_along_axis(lines, chosen, 0)
        from scipy.special import ndtri

        first = chosen[0, 0]
        gaps = ranks[first] - ranks
        are_apart = gaps[:, :1] > -ndtri(TIE_CHANCE / len(lines)) * gaps[:, DRAWN].std(axis=1, keepdims=True)
        luck = np.where(are_apart | ~np.isfinite(ranks), np.inf, ranks - ranks[:, :1])
        shifts = np.take_along_axis(lines - lines[:, :1], luck.argmin(axis=0)[None], 0)
        return np.asarray(lines[first, 0] + shifts)

    def count(self, holds: Column) -> Column:
        """When ties are assumed, the resamples give in turn how many surely hold, and how many might."""
        self.has_rivals = True
        counts = np.asarray(holds.sum(axis=0, keepdims=True), np.float64)
        if self._assumes_ties:
            shares, tail = holds[:, DRAWN].mean(axis=1), (1 - CONFIDENCE) / 2 / len(holds)
            counts[0, DRAWN] = np.resize([(shares > 1 - tail).sum(), (shares >= tail).sum()], RESAMPLES)
        return counts

    def _summed(self, values: Column) -> Column:
        groups = int(np.searchsorted(self._starts, len(values)))
        sums = np.add.reduceat(values, self._starts[:groups])
        # Not a matrix product, whose threads would fight the workers for the cores.
        totals = np.einsum("rg,g->r", self._weights[:, :groups], sums)
        return np.concatenate(
            [totals, totals[0] + EXTRA_WEIGHT * np.pad(sums, (0, len(self._starts) - groups))]
        )


def upper_ends(lines: Column, seeds: int) -> Column:
    """The top of each line's interval, widened by Bonferroni's rule so that all of them hold at once."""
    from scipy.special import stdtrit

    errors = np.nanstd(lines[:, DRAWN], axis=1, keepdims=True) * np.sqrt(seeds / (seeds - 1))
    return np.asarray(lines + errors * stdtrit(seeds - 1, 1 - (1 - CONFIDENCE) / 2 / len(lines)))
