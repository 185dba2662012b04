"""The quickest ways across the outside, and walking one until something calls for a choice."""

from functools import lru_cache
from typing import NamedTuple

from tickwright.core.errors import IllegalAction
from tickwright.games.hunker.rules import hours, walking
from tickwright.games.hunker.rules.breeds import BREEDS
from tickwright.games.hunker.rules.grid import DOOR, DRIFT, ICE, NEXT, TILES, steps
from tickwright.games.hunker.rules.winter import Winter

_NEVER = 10**6
_AHEAD = [[(way, ahead, NEXT[ahead].get(way)) for way, ahead in NEXT[tile].items()] for tile in TILES]


class Leg(NamedTuple):
    """The last step of the quickest way to a tile. For a site, that step is the gathering."""

    turns: int
    before: int
    way: str


def legs_from(winter: Winter, start: int) -> dict[int, Leg]:
    """It knows only the foes that can be seen. The result is shared, so leave it as it is."""
    outdoors = winter.dials.outdoors
    goals = {foe.tile: 1 for foe in hours.seen_foes(winter)} | {DOOR: 1}
    goals |= dict.fromkeys(winter.sites, outdoors.gathering_turns)
    closed = frozenset(winter.solid_tiles() | goals.keys())
    return _legs(start, "".join(winter.ground), closed, tuple(goals.items()), outdoors.drift_turns)


# A bot or the view asks just before the walk does.
@lru_cache(maxsize=8)
def _legs(
    start: int, ground: str, closed: frozenset[int], goals: tuple[tuple[int, int], ...], drift_turns: int
) -> dict[int, Leg]:
    """Steps are those of `walking.landing`, written out here because this loop is most of a bot's time."""
    last_steps, legs = dict(goals), {start: Leg(0, start, "")}
    quickest = [0 if tile == start else _NEVER for tile in TILES]
    waiting, turns = {0: [start]}, 0
    while waiting:
        for here in waiting.pop(turns, ()):
            if quickest[here] < turns:
                continue
            for way, ends, beyond in _AHEAD[here]:
                takes = 1
                if ends in closed:
                    takes = last_steps.get(ends, _NEVER)
                elif ground[ends] == DRIFT:
                    takes = drift_turns
                elif ground[ends] == ICE and beyond is not None and beyond not in closed:
                    ends = beyond
                if (total := turns + takes) < quickest[ends]:
                    quickest[ends], legs[ends] = total, Leg(total, here, way)
                    if ends not in closed:
                        waiting.setdefault(total, []).append(ends)
        turns += 1
    return legs


def tiles_to(legs: dict[int, Leg], tile: int) -> list[int]:
    tiles = []
    while legs[tile].way:
        tiles.append(tile)
        tile = legs[tile].before
    return tiles[::-1]


def ways_to(legs: dict[int, Leg], tile: int) -> list[str]:
    return [legs[each].way for each in tiles_to(legs, tile)]


def is_in_danger(winter: Winter) -> bool:
    alarm = winter.dials.outdoors.alarm
    return winter.siege_turns > 0 or any(
        foe.marks or (BREEDS[foe.kind].aim and steps(foe.tile, winter.tile) <= alarm)
        for foe in hours.seen_foes(winter)
    )


def walk(winter: Winter, tile: int) -> None:
    """It takes at least one step, and stops for a foe, a wound, dusk, or a way that has changed."""
    legs = legs_from(winter, winter.tile)
    if tile not in legs or tile == winter.tile:
        raise IllegalAction("you are there." if tile == winter.tile else "there is no way there.")
    if tile in winter.sites and hours.is_dark(winter):
        raise IllegalAction("it is too dark to gather.")
    was = (winter.stores["health"], hours.is_dark(winter))
    ways, course = ways_to(legs, tile), tiles_to(legs, tile)
    for way in ways:
        before = winter.tile
        walking.step(winter, way)
        is_on_course = winter.tile in course and legs[winter.tile].before == before
        is_calm = was == (winter.stores["health"], hours.is_dark(winter)) and not is_in_danger(winter)
        if winter.ending or winter.tile == before or not (is_on_course and is_calm):
            return
