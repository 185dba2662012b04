"""Arithmetic that gives the same bits on every machine."""

from tickwright.games.warren.compiler.jit import inlined, rule

LARGEST_EXPONENT = 200.0


@inlined
def exp(x: float) -> float:
    """e to the x, to about 9 digits, from + and × alone: a platform's own may differ in its last bit."""
    small = max(-LARGEST_EXPONENT, min(x, LARGEST_EXPONENT)) * (1 / 4096)
    power = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small * (1 / 24 + small * (1 / 120)))))
    for _ in range(12):
        power *= power
    return power


@rule
def rounded(x: float) -> int:
    """To the nearest whole number, with halves going up."""
    return int(x + 0.5)
