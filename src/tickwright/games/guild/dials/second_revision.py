"""The groups of dials that only revision 2 reads."""

from dataclasses import dataclass
from typing import TypeVar

from tickwright.kit import dial

Number = TypeVar("Number", int, float)


def later(default: Number, low: Number, high: Number, unit: str, why: str) -> Number:
    """A dial that no older replay names, or reads."""
    return dial(default, low, high, unit=unit, why=why, absent=default)


@dataclass(frozen=True, slots=True)
class Detours:
    linger: int = later(40, 0, 500, "ticks", "Time to read about the boss, and to order one.")
    size: float = later(0.5, 0.01, 1.0, "share", "Of the depth, for the size of its map: a short walk.")
    strength: float = later(0.7, 0.01, 1.0, "×", "Its monsters are easier than those of the level above.")
    toll: int = later(4, 0, 999, "of each store", "The first is cheap enough to try.")
    toll_rise: int = later(
        4, 0, 999, "of each store", "Each costs more than the last, so not all can be had."
    )


@dataclass(frozen=True, slots=True)
class Wardrobe:
    cloth_start: int = later(3, 1, 99, "power", "Cloth has no metal, so its first adjective is worth more.")
    points: float = later(0.7, 0.0, 99.0, "points a power", "A full kit about doubles an attribute.")
    pattern_share: float = later(0.5, 0.0, 1.0, "share", "Of clothes and armour.")
    epithet_share: float = later(0.12, 0.0, 1.0, "share", "About one a level, so that it is an event.")
    epithet: float = later(1.1, 1.0, 9.0, "×", "Late in a game, it is worth more than the piece.")


@dataclass(frozen=True, slots=True)
class Stories:
    most_traits: int = later(3, 0, 12, "traits", "Few enough that heroes differ.")
    nickname_from: int = later(2, 1, 12, "traits", "A name has to be earned.")
    rescue_bond: int = later(6, 0, 99, "kindnesses", "A rescue counts for more than a bandage.")
    friends_from: int = later(15, 1, 9999, "kindnesses", "The first friendship comes in the first act.")
    most_friends: int = later(2, 0, 7, "friends", "If all were friends, it would say nothing.")
    friendly_rescue: float = later(0.5, 0.01, 1.0, "share", "Of health: a friend's hand does more good.")
    most_scars: int = later(3, 0, 24, "scars", "The worst nights, and not every fall.")
    scar: float = later(0.8, 0.01, 1.0, "×", "Damage from the kind that left it: once bitten.")
    grief: float = later(25.0, 0.0, 100.0, "Confidence", "After a death, doors are harder to open.")
    mourning: float = later(8.0, 0.0, 100.0, "Confidence", "The part of that which never comes back.")
    boldness: float = later(0.1, 0.0, 9.0, "share a death", "Monsters hit harder for the rest of the level.")


DETOURS, WARDROBE, STORIES = Detours(), Wardrobe(), Stories()
