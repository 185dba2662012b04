"""Dice cheap enough to roll several times a tick. Like the core's, they are a hash and not a stream."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from struct import Struct
from typing import TypeVar

Item = TypeVar("Item")
GRAIN = 2.0**-64
_BITS = 2**64 - 1
_TOP_BITS = 2**64 - 2**11
"""The 53 that a float holds."""
_STEP, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class Luck:
    """What a die is rolled for. An enum would make each roll a third slower."""

    ROOM = 1
    DOOR = 2
    LOCK = 3
    KEY = 4
    FIND = 5
    LAIR = 6
    PACK = 7
    SPREAD = 8
    TARGET = 9
    DODGE = 10
    KNACK = 11
    GEAR = 12
    NAME = 13
    RIDDLE = 14
    CURSE = 15
    AMBUSH = 16
    ORDER = 17
    STAGGER = 18
    ECHO = 19
    BOLT = 20


def die(key: int, luck: int, first: int = 0, second: int = 0) -> float:
    """In [0, 1). `key` is already well mixed, so one round of SplitMix64 does."""
    bits = (key + (luck + first * 2**8 + second * 2**36) * _STEP) & _BITS
    bits = (bits ^ bits >> 30) * _FIRST_MIX & _BITS
    return ((bits ^ bits >> 27) * _SECOND_MIX & _TOP_BITS) * GRAIN


def pick(items: Sequence[Item], rolled: float) -> Item:
    return items[int(rolled * len(items))]


def dice(key: int, luck: int, count: int, second: int = 0) -> tuple[int, ...]:
    """`die`, in units of `GRAIN`, for each `first` below `count`.

    They are rolled at once, side by side in one long integer.
    """
    ones, steps, layout = _lanes(count)
    mask = ones * _BITS
    bits = (((key + (luck + second * 2**36) * _STEP) & _BITS) * ones + steps) & mask
    bits = ((bits ^ bits >> 30) & mask) * _FIRST_MIX & mask
    bits = ((bits ^ bits >> 27) & mask) * _SECOND_MIX & ones * _TOP_BITS
    return layout.unpack(bits.to_bytes(layout.size, "little"))


def shuffled(items: Iterable[Item], key: int, luck: int, which: int = 0) -> list[Item]:
    listed = list(items)
    return [listed[at] for at in _order(len(listed), key, luck, which)]


@lru_cache(maxsize=256)
def _order(count: int, key: int, luck: int, which: int) -> list[int]:
    """A game asks for some shuffles, such as that of its relics, again and again."""
    return sorted(range(count), key=dice(key, luck, count, which).__getitem__)


@lru_cache(maxsize=256)
def _lanes(count: int) -> tuple[int, int, Struct]:
    """Each roll has 128 bits, so that no product spills into the next."""
    ones = sum(1 << 128 * at for at in range(count))
    steps = sum((at * 2**8 * _STEP & _BITS) << 128 * at for at in range(count))
    return ones, steps, Struct("<" + "Q8x" * count)
