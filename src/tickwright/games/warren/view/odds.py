"""The exact odds of a fight."""


def chance_to_win(ours: float, theirs: float, luck: float) -> float:
    """P(ours × a ≥ theirs × b), with a and b uniform on [1 − luck, 1 + luck]."""
    low, high = 1 - luck, 1 + luck
    if ours * low >= theirs * high:
        return 1.0
    if ours * high <= theirs * low:
        return 0.0
    # The weaker side wins in a triangle at one corner of the square of rolls.
    weaker, stronger = sorted((ours, theirs))
    upset = (weaker * high - stronger * low) ** 2 / (2 * weaker * stronger * (high - low) ** 2)
    return upset if ours < theirs else 1 - upset
