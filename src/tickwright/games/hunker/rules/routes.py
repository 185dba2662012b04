"""The quickest ways across the outside, and walking one until something calls for a choice."""

from dataclasses import dataclass
from heapq import heappop, heappush

from tickwright.core.errors import IllegalAction
from tickwright.games.hunker.rules import hours, walking
from tickwright.games.hunker.rules.breeds import BREEDS
from tickwright.games.hunker.rules.grid import DOOR, NEXT, steps
from tickwright.games.hunker.rules.winter import Winter


@dataclass(frozen=True, slots=True)
class Leg:
    """The last step of the quickest way to a tile. For a site, that step is the gathering."""

    turns: int
    before: int
    way: str


def legs_from(winter: Winter, start: int) -> dict[int, Leg]:
    """It knows only the foes that can be seen."""
    foes = {foe.tile for foe in hours.seen_foes(winter)}
    closed, gathering = winter.solid_tiles() | foes, winter.dials.outdoors.gathering_turns
    legs, waiting = {start: Leg(0, start, "")}, [(0, start)]
    while waiting:
        turns, here = heappop(waiting)
        if turns > legs[here].turns:
            continue
        for way, ahead in NEXT[here].items():
            if ahead not in closed:
                ends, takes = walking.landing(winter, ahead, way, closed)
            elif ahead in winter.sites or ahead in foes or ahead == DOOR:
                ends, takes = ahead, gathering if ahead in winter.sites else 1
            else:
                continue
            if ends not in legs or turns + takes < legs[ends].turns:
                legs[ends] = Leg(turns + takes, here, way)
                if ends not in closed:
                    heappush(waiting, (turns + takes, ends))
    return legs


def ways_to(legs: dict[int, Leg], tile: int) -> list[str]:
    ways = []
    while (leg := legs[tile]).way:
        ways.append(leg.way)
        tile = leg.before
    return ways[::-1]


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
    ways = ways_to(legs, tile)
    for done, way in enumerate(ways, start=1):
        before = winter.tile
        walking.step(winter, way)
        is_on_course = ways_to(legs, winter.tile) == ways[:done] if winter.tile in legs else False
        is_calm = was == (winter.stores["health"], hours.is_dark(winter)) and not is_in_danger(winter)
        if winter.ending or winter.tile == before or not (is_on_course and is_calm):
            return
