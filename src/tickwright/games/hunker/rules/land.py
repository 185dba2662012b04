"""Laying out the outside, and what weather and regrowth do to it."""

from collections.abc import Iterable
from functools import cache

from tickwright.games.hunker.rules.grid import (
    CABIN,
    DOORSTEP,
    DRIFT,
    GROUND,
    ICE,
    NEXT,
    TILES,
    around,
    steps,
    xy,
)
from tickwright.games.hunker.rules.winter import Foe, Luck, Site, Winter

POND_STEPS = range(6, 9)
QUARTERS = ("north", "east", "south", "west")
_OFF_DOORSTEP = [steps(tile, DOORSTEP) for tile in TILES]


def lay_out(winter: Winter) -> None:
    outdoors = winter.dials.outdoors
    winter.ground = [GROUND for _ in TILES]
    shores = (tile for tile in TILES if _OFF_DOORSTEP[tile] in POND_STEPS and len(around(tile)) == 8)
    pond = by_chance(winter, shores, Luck.POND)[0]
    for tile in TILES:
        if steps(tile, pond) <= outdoors.pond_radius and tile not in CABIN:
            winter.ground[tile] = ICE
    for kind, source in winter.dials.sites.items():
        grow(winter, kind, source.count)
    _cover(winter, DRIFT, outdoors.drifts)


def by_chance(winter: Winter, tiles: Iterable[int], luck: Luck, what: int = 0) -> list[int]:
    # One die and a cheap scramble: a die for each tile would be most of a bot's running time.
    key = int(winter.die(luck, what) * 2**31)

    def place(tile: int) -> int:
        bits = (tile + key) * 0x2C1B3C6D & 0xFFFFFFFF
        return (bits ^ bits >> 15) * 0x297A2D39 & 0xFFFFFFFF

    return sorted(tiles, key=place)


def grow(winter: Winter, kind: str, count: int) -> None:
    """No site touches another or the cabin, even at a corner, so sites never close a way."""
    source = winter.dials.sites[kind]
    band = (tile for tile in TILES if source.nearest <= _OFF_DOORSTEP[tile] <= source.furthest)
    solid, taken = {*CABIN, *winter.sites}, _taken(winter)
    for tile in by_chance(winter, band, Luck.SITE, list(winter.dials.sites).index(kind)):
        if count <= 0:
            return
        if winter.ground[tile] != ICE and tile not in taken and solid.isdisjoint(around(tile)):
            winter.sites[tile], winter.ground[tile] = Site(kind, source.takings), GROUND
            solid.add(tile)
            count -= 1


def weather_the_land(winter: Winter) -> None:
    _cover(winter, DRIFT, winter.weather.drifts)
    _cover(winter, ICE, winter.weather.ice)


def arrive(winter: Winter, kind: str, *, quarter: str | None = None) -> Foe | None:
    """A raider comes from its quarter. Anything else starts the day out of earshot of the door."""
    distance, taken = winter.dials.siege.distance, _taken(winter)
    for ring in _rings(quarter, distance):
        if free := [tile for tile in ring if tile not in taken]:
            break
    else:
        return None
    tile = free[int(winter.die(Luck.ARRIVAL, len(winter.foes), quarter is not None) * len(free))]
    foe = Foe(winter.new_id(), kind, tile, winter.beast(kind).health, is_raider=quarter is not None)
    winter.foes.append(foe)
    return foe


@cache
def _rings(quarter: str | None, distance: int) -> list[list[int]]:
    """Where to arrive, the best first, so that trees or traps on those tiles keep no raider away."""
    if quarter is None:
        return [[tile for tile in TILES if _OFF_DOORSTEP[tile] > distance]]
    misses = {tile: abs(_off_cabin(tile) - distance) for tile in TILES if _quarter_of(tile) == quarter}
    return [[tile for tile in misses if misses[tile] == miss] for miss in sorted(set(misses.values()))]


def _cover(winter: Winter, cover: str, count: int) -> None:
    """In patches of three, so that it makes shapes to walk around. A negative count uncovers."""
    before, after = (GROUND, cover) if count > 0 else (cover, GROUND)
    left, kept = abs(count), {*CABIN, DOORSTEP, *winter.sites}
    fitting = [tile for tile, ground in enumerate(winter.ground) if ground == before]
    for tile in by_chance(winter, fitting, Luck.WEATHER, ord(cover)):
        for each in (tile, *list(NEXT[tile].values())[tile % 3 :][:2]):
            if left == 0:
                return
            if winter.ground[each] == before and each not in kept:
                winter.ground[each] = after
                left -= 1


def _taken(winter: Winter) -> set[int]:
    placed = (thing.tile for thing in winter.things if thing.tile is not None)
    return {*CABIN, DOORSTEP, *winter.sites, *placed, *(foe.tile for foe in winter.foes)}


def _off_cabin(tile: int) -> int:
    return min(steps(tile, wall) for wall in CABIN)


def _quarter_of(tile: int) -> str:
    (x, y), (door_x, door_y) = xy(tile), xy(DOORSTEP)
    across, down = x - door_x, y - (door_y - 1)
    if abs(across) > abs(down):
        return "east" if across > 0 else "west"
    return "south" if down > 0 else "north"
