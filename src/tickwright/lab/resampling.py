"""Several bots' runs on the same seeds, and those runs drawn again many times: a paired bootstrap."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from tickwright.core.errors import unknown
from tickwright.lab.estimates import CONFIDENCE
from tickwright.lab.rows import Column, Rows

RESAMPLES = 1000
# Past this many, neighbouring seeds are drawn together, which bounds memory and changes no variance.
MAX_GROUPS = 2000
TOOK = "took_"


class Evidence:
    """Each figure comes as a column: first from the runs as they were, then from each resample."""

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

    def column(self, bot: str, metric: str) -> Column:
        rows = self.tables[bot]
        if metric in rows.values:
            return rows.values[metric]
        kinds = {kind for each in self.tables.values() for usage in each.usage for kind in usage}
        if (kind := metric.removeprefix(TOOK)) not in kinds:
            raise unknown("kind of action on offer is called", kind, sorted(kinds))
        return np.array([usage.get(kind, (0, 0))[1] for usage in rows.usage], np.float64)

    def total(self, values: Column) -> Column:
        groups = int(np.searchsorted(self._starts, len(values)))
        # Not a matrix product, whose threads would fight the workers for the cores.
        totals: Column = np.einsum(
            "rg,g->r", self._weights[:, :groups], np.add.reduceat(values, self._starts[:groups])
        )
        return totals

    def mean(self, values: Column) -> Column:
        return self.total(values) / self.total(np.ones(len(values)))


def percentile_interval(resampled: Column, seeds: int) -> tuple[float, float]:
    """Widened as Student's t is, since plain percentiles are too narrow for few seeds."""
    from scipy.special import ndtr, stdtrit

    tail = ndtr(np.sqrt(seeds / (seeds - 1)) * stdtrit(seeds - 1, (1 - CONFIDENCE) / 2))
    low, high = np.quantile(resampled, [tail, 1 - tail]).tolist()
    return low, high


def upper_ends(lines: Column, seeds: int) -> Column:
    """The top of each line's interval, widened by Bonferroni's rule so that all of them hold at once."""
    from scipy.special import stdtrit

    errors = np.nanstd(lines[:, 1:], axis=1, keepdims=True) * np.sqrt(seeds / (seeds - 1))
    return np.asarray(lines + errors * stdtrit(seeds - 1, 1 - (1 - CONFIDENCE) / 2 / len(lines)))
