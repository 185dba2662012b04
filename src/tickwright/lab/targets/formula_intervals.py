"""A formula's interval: the bootstrap's, widened where that is known to be too sure."""

import numpy as np

from tickwright.lab.statistics.estimates import CONFIDENCE, MOST_SKEW, Estimate, margins, wilson
from tickwright.lab.statistics.resampling import DRAWN, EXTRA_WEIGHT, WEIGHTED, Bootstrap
from tickwright.lab.statistics.rows import Column
from tickwright.lab.targets.formulas import Formula

ROUNDING = 1e-12


def estimate_of(formula: Formula, bootstrap: Bootstrap, seeds: int) -> Estimate | None:
    """None if the formula divides by zero."""
    reading = bootstrap.reading()
    figures = formula.figures(reading)
    if not np.isfinite(value := float(figures[0])):
        return None
    ends = [value, *_percentiles(figures, seeds)]
    noise = ROUNDING * max(abs(value), 1)
    is_flat = max(ends) - min(ends) <= noise
    if is_flat:
        # Such as the gap between two bots that have played alike so far.
        ends += _percentiles(formula.figures(bootstrap.reading(doubts_all=True)), seeds)
    if reading.has_rivals:
        ends += _percentiles(formula.figures(bootstrap.reading(assumes_ties=True, doubts_all=is_flat)), seeds)
    if formula.is_share:
        ends += wilson(round(value * seeds), seeds)
    needs_seeds = bool((~np.isfinite(figures[DRAWN])).mean() > (1 - CONFIDENCE) / 2)
    pulls = (figures[WEIGHTED] - value) / EXTRA_WEIGHT
    if (
        not formula.has_count
        and np.isfinite(pulls).all()
        and (error := float(np.linalg.norm(pulls))) > noise / EXTRA_WEIGHT
    ):
        skew = float(((pulls / error) ** 3).sum())
        below, above = margins(error * np.sqrt(seeds / (seeds - 1)), skew, seeds)
        end = above if skew > 0 else -below
        if reading.is_yes_or_no:
            # No seed can do more than the most telling one does.
            end = float(np.clip(end, len(pulls) * pulls.min(), len(pulls) * pulls.max()))
        ends.append(value + end)
        needs_seeds |= abs(skew) > MOST_SKEW and not reading.is_yes_or_no
    low = max(min(ends), 0.0) if formula.is_size else min(ends)
    return Estimate(value, float(low), float(max(ends)), seeds, needs_seeds)


def _percentiles(figures: Column, seeds: int) -> list[float]:
    """Widened as Student's t is, since plain percentiles are too narrow for few seeds."""
    from scipy.special import ndtr, stdtrit

    tail = ndtr(np.sqrt(seeds / (seeds - 1)) * stdtrit(seeds - 1, (1 - CONFIDENCE) / 2))
    resampled = figures[: DRAWN.stop]
    return list(np.quantile(resampled[np.isfinite(resampled)], [tail, 1 - tail]).tolist())
