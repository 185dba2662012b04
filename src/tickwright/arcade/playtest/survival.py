"""The share of people's runs that reach each score, when some runs were left unfinished."""

import numpy as np

from tickwright.lab.statistics.curves import MOST_POINTS, Curve, round_marks
from tickwright.lab.statistics.estimates import wilson
from tickwright.lab.statistics.rows import Column


def censored_survival(ended: Column, unfinished: Column) -> Curve:
    """The Kaplan–Meier estimate, with a Wilson interval at the sample size that Greenwood's variance implies.

    A run left at a score did reach it, and says nothing of whether it would have got past it. So the curve
    stops at the best score that anyone has reached.
    """
    every = np.sort(np.concatenate([ended, unfinished]))
    is_whole = bool((every == every.round()).all())
    marks = round_marks(min(every[0], 0.0), every[-1], MOST_POINTS, smallest_step=float(is_whole))
    at = [*(mark for mark in marks if mark < every[-1]), float(every[-1])]
    falls_at, fallen = np.unique(ended, return_counts=True)
    passed = len(every) - np.searchsorted(every, falls_at, side="right")
    shares, lows, highs = [], [], []
    for score in at:
        count = int(np.searchsorted(falls_at, score))
        falls, passes = fallen[:count], passed[:count]
        share = float(np.prod(passes / (passes + falls)))
        spread = float(np.sum(falls / (passes * (passes + falls))))
        size = (1 - share) / (share * spread) if spread else int((every >= score).sum())
        low, high = wilson(share * size, size)
        shares.append(share)
        lows.append(low)
        highs.append(high)
    return Curve(at, shares, lows, highs)
