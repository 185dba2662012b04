"""Dice as a hash of (seed, purpose, counters), so that an extra roll in one place moves no other."""

from numbers import Integral

from tickwright.core.errors import BadInput, quoted

MAX_SEED = 2**63 - 1
_FRACTION = 1.0 / 2**53


def mix(bits: int) -> int:
    """Scramble 63 bits, one to one, with SplitMix64's shifts and multipliers."""
    # A NumPy integer would overflow.
    bits = int(bits ^ (bits >> 30)) * 0x3F58476D1CE4E5B9 & MAX_SEED
    bits = (bits ^ (bits >> 27)) * 0x14D049BB133111EB & MAX_SEED
    return bits ^ (bits >> 31)


def fold(key: int, counter: int) -> int:
    """A new key from a key and a counter. Folding a seed gives salted dice."""
    return mix(mix(key ^ 0x1E3779B97F4A7C15) ^ (counter & MAX_SEED))


def roll(seed: int, purpose: int, first: int, second: int, third: int) -> float:
    """A number in [0, 1). The counters say which roll this is, such as night, tick and actor."""
    return (fold(fold(fold(fold(seed, purpose), first), second), third) >> 10) * _FRACTION


def checked_seed(seed: object) -> int:
    """A seed from an integer, or from the digits in which JSON carries one."""
    is_digits = isinstance(seed, str) and seed.isascii() and seed.isdigit() and len(seed) < 30
    number = int(str(seed)) if is_digits else seed
    if isinstance(number, Integral) and not isinstance(number, bool) and 0 <= int(number) <= MAX_SEED:
        return int(number)
    raise BadInput(f"a seed is a whole number from 0 to {MAX_SEED}, not {quoted(seed)}.")
