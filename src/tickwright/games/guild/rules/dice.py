"""Dice cheap enough to roll several times a tick. Like the core's, they are a hash and not a stream."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import TypeVar

Item = TypeVar("Item")
_BITS = 2**64 - 1


class Luck(IntEnum):
    """What a die is rolled for."""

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


def die(key: int, luck: int, first: int = 0, second: int = 0) -> float:
    """In [0, 1). `key` is already well mixed, so one round of SplitMix64 does."""
    bits = (key + (luck + (first << 8) + (second << 36)) * 0x9E3779B97F4A7C15) & _BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _BITS
    return (bits >> 11) / 2**53


def pick(items: Sequence[Item], rolled: float) -> Item:
    return items[int(rolled * len(items))]


def shuffled(items: Iterable[Item], key: int, luck: int, which: int = 0) -> list[Item]:
    listed = list(items)
    return [listed[at] for at in sorted(range(len(listed)), key=lambda at: die(key, luck, at, which))]
