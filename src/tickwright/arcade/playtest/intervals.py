"""An interval for the difference of two means that holds however often it is looked at.

It is the confidence sequence of the normal-mixture t-test (arXiv:2210.08589), with each group's own variance.
"""

import math
from collections.abc import Sequence

import numpy as np

FEWEST_PLAYERS = 10
"""In each group. With fewer, a variance says too little."""
MIXTURE_PLAYERS = 18
"""The mixture's weight. With this one, the interval is as narrow as it can be at about 200 players."""


def interval(
    first: Sequence[float], second: Sequence[float], risk: float, *, is_share: bool
) -> tuple[float, float] | None:
    """Of `second` less `first`. It ever misses the truth with a chance of about `risk` at most."""
    if min(len(first), len(second)) < FEWEST_PLAYERS:
        return None
    # With one more of each answer, a share of none or all does not pass for a certainty.
    groups = [np.array([*group, 0, 1] if is_share else group) for group in (first, second)]
    error = math.sqrt(sum(group.var(ddof=1) / len(group) for group in groups))
    players = len(first) + len(second)
    freedom, weight = players - 2, MIXTURE_PLAYERS / (MIXTURE_PLAYERS + players)
    level = (risk**2 * weight) ** (1 / (freedom + 1))
    if error == 0 or level <= weight:
        return None
    reach = error * math.sqrt(freedom * (1 - level) / (level - weight))
    middle, most = float(np.mean(second) - np.mean(first)), 1.0 if is_share else math.inf
    return max(middle - reach, -most), min(middle + reach, most)
