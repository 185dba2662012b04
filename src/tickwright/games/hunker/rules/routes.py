"""The quickest ways across the outside, and walking one until something calls for a choice."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from tickwright.games.hunker.rules import hours, walking
from tickwright.games.hunker.rules.grid import DOOR, DRIFT, GROUND, NEXT, TILES, steps
from tickwright.games.hunker.rules.winter import Foe, Winter
from tickwright.kit import IllegalAction

_NEVER, _SLIDES = 10**6, 0
_AHEAD = [[(way, ahead, NEXT[ahead].get(way)) for way, ahead in NEXT[tile].items()] for tile in TILES]


class Leg(NamedTuple):
    """The last step of the quickest way to a tile. For a site, that step is the gathering."""

    turns: int
    before: int
    way: str


def legs_from(winter: Winter, start: int, within: int = _NEVER) -> dict[int, Leg]:
    """It knows only the foes that can be seen. The result is shared, so leave it as it is."""
    outdoors = winter.dials.outdoors
    goals = {foe.tile: 1 for foe in hours.seen_foes(winter)} | {DOOR: 1}
    goals |= dict.fromkeys(winter.sites, outdoors.gathering_turns)
    closed = frozenset(winter.solid_tiles() | goals.keys())
    return _legs(start, "".join(winter.ground), closed, tuple(goals.items()), outdoors.drift_turns, within)


# A bot or the view asks just before the walk does.
@lru_cache(maxsize=8)
def _legs(
    start: int,
    ground: str,
    closed: frozenset[int],
    goals: tuple[tuple[int, int], ...],
    drift_turns: int,
    within: int,
) -> dict[int, Leg]:
    """Steps are those of `walking.step_to`, written out here because this loop is most of a bot's time."""
    costs = [1 if cover == GROUND else drift_turns if cover == DRIFT else _SLIDES for cover in ground]
    for tile in closed:
        costs[tile] = _NEVER
    for tile, turns in goals:
        costs[tile] = turns
    quickest, legs = [_NEVER] * len(ground), {start: Leg(0, start, "")}
    quickest[start], waiting, turns, leg = 0, defaultdict(list, {0: [start]}), 0, tuple.__new__
    while waiting and turns < within:
        for here in waiting.pop(turns, ()):
            if quickest[here] < turns or (turns and here in closed):
                continue
            for way, ends, beyond in _AHEAD[here]:
                total = turns + costs[ends]
                if total == turns:
                    total, ends = turns + 1, ends if beyond is None or beyond in closed else beyond
                if total < quickest[ends]:
                    quickest[ends], legs[ends] = total, leg(Leg, (total, here, way))
                    waiting[total].append(ends)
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


def threats(winter: Winter) -> list[Foe]:
    """Those near enough to stop a walk."""
    near = winter.dials.outdoors.alarm
    return [
        foe
        for foe in hours.seen_foes(winter)
        if foe.kind in winter.dials.raiders and (foe.marks or steps(foe.tile, winter.tile) <= near)
    ]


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
        is_calm = was == (winter.stores["health"], hours.is_dark(winter)) and not (
            winter.siege_turns or threats(winter)
        )
        if winter.ending or winter.tile == before or not (is_on_course and is_calm):
            return
