"""Each foe's one rule: which tiles it marks, when its prey is placed so."""

from collections.abc import Callable
from dataclasses import dataclass

from tickwright.games.hunker.rules.grid import NEXT, WAYS, around, line, steps
from tickwright.games.hunker.rules.winter import Foe, Winter

Aim = Callable[[Winter, Foe, int], list[int]]
"""The tiles to mark for an attack on this one. Empty if it is out of reach."""


def _pounce(winter: Winter, foe: Foe, prey: int) -> list[int]:
    ways = [way for way, tile in NEXT[foe.tile].items() if tile == prey]
    return _lane(winter, foe, ways[0]) if ways else []


def _charge(winter: Winter, foe: Foe, prey: int) -> list[int]:
    return next((lane for way in WAYS if prey in (lane := _lane(winter, foe, way))), [])


def _sling(winter: Winter, foe: Foe, prey: int) -> list[int]:
    reach = winter.prowler(foe.kind).range if prey == winter.tile and not winter.is_inside else 1
    return [prey] if steps(foe.tile, prey) <= reach else []


def _swipe(winter: Winter, foe: Foe, prey: int) -> list[int]:
    return tiles if prey in (tiles := around(foe.tile)) else []


def _lane(winter: Winter, foe: Foe, way: str) -> list[int]:
    """Up to and including the first solid thing."""
    solid, lane = winter.solid_tiles(), []
    for tile in line(foe.tile, way, winter.prowler(foe.kind).range):
        lane.append(tile)
        if tile in solid:
            break
    return lane


@dataclass(frozen=True)
class Breed:
    rule: str
    aim: Aim | None
    """None for game, which only runs."""
    rests: bool = False
    """It moves only every other turn."""
    charges: bool = False
    steals: bool = False


BREEDS = {
    "wolf": Breed("Beside you, it marks a line of {range} and bites for {damage}.", _pounce),
    "boar": Breed(
        "In line within {range}, it marks the lane and charges for {damage}.", _charge, charges=True
    ),
    "thief": Breed(
        "Within {range}, he slings a stone for {damage}. He is after the larder.", _sling, steals=True
    ),
    "bear": Breed("Slow, and cannot be shoved. It swipes all around for {damage}.", _swipe, rests=True),
    "hare": Breed("Harmless. It runs, and rests every other turn.", None, rests=True),
}
RAIDERS = [kind for kind, breed in BREEDS.items() if breed.aim]
