"""Laying out the outside, and what weather and regrowth do to it."""

from collections.abc import Iterable, Iterator
from functools import cache

from tickwright.games.hunker.rules import grid
from tickwright.games.hunker.rules.winter import Foe, Luck, Site, Winter
from tickwright.kit import roll

POND_STEPS = (6, 8)
_OFF_DOORSTEP = grid.STEPS[grid.DOORSTEP]


def lay_out(winter: Winter) -> None:
    outdoors = winter.dials.outdoors
    winter.ground = [grid.GROUND for _ in grid.TILES]
    inland = [tile for tile in _band(*POND_STEPS) if len(grid.around(tile)) == 8]
    pond = next(by_chance(winter, inland, Luck.POND))
    for tile in grid.TILES:
        if grid.steps(tile, pond) <= outdoors.pond_radius and tile not in grid.CABIN:
            winter.ground[tile] = grid.ICE
    for kind, source in winter.dials.sites.items():
        if source.needs and source.count:
            winter.sites[pond] = Site(kind, source.takings)
    for kind, source in winter.dials.sites.items():
        grow(winter, kind, 0 if source.needs else source.count)
    spread(winter, grid.DRIFT, outdoors.drifts)


def by_chance(winter: Winter, tiles: Iterable[int], luck: Luck, what: int = 0) -> Iterator[int]:
    # One die and a cheap scramble: a die for each tile would be most of a bot's running time.
    key = int(winter.die(luck, what) * 2**31)
    places = {
        ((bits := (tile + key) * 0x2C1B3C6D & 0xFFFFFFFF) ^ bits >> 15) * 0x297A2D39 & 0xFFFFFFFF: tile
        for tile in tiles
    }
    return map(places.__getitem__, sorted(places))


def grow(winter: Winter, kind: str, count: int) -> None:
    """No site touches another or the cabin, even at a corner, so sites never close a way."""
    source = winter.dials.sites[kind]
    band = _band(source.nearest, source.furthest)
    solid, taken = {*grid.CABIN, *winter.sites}, _taken(winter)
    for tile in by_chance(winter, band, Luck.SITE, list(winter.dials.sites).index(kind)):
        if count <= 0:
            return
        if winter.ground[tile] != grid.ICE and tile not in taken and solid.isdisjoint(grid.around(tile)):
            winter.sites[tile], winter.ground[tile] = Site(kind, source.takings), grid.GROUND
            solid.add(tile)
            count -= 1


def restock(winter: Winter) -> None:
    for site in winter.sites.values():
        if (source := winter.dials.sites[site.kind]).needs:
            site.takings = source.takings


@cache
def _band(nearest: int, furthest: int) -> list[int]:
    return [tile for tile in grid.TILES if nearest <= _OFF_DOORSTEP[tile] <= furthest]


def arrive(winter: Winter, kind: str, *, quarter: str | None = None) -> Foe | None:
    """A raider comes from its quarter. Anything else starts the day out of earshot of the door."""
    distance, taken = winter.dials.siege.distance, _taken(winter)
    for ring in _rings(quarter, distance):
        if free := [tile for tile in ring if tile not in taken]:
            break
    else:
        return None
    # A raider's tile does not depend on the seed, so the bill can foretell a siege and give nothing away.
    seed = 0 if quarter and winter.dials.revision >= 2 else winter.seed
    tile = free[int(roll(seed, Luck.ARRIVAL, winter.day, len(winter.foes), quarter is not None) * len(free))]
    foe = Foe(winter.new_id(), kind, tile, winter.beast(kind).health, is_raider=quarter is not None)
    winter.foes.append(foe)
    return foe


@cache
def _rings(quarter: str | None, distance: int) -> list[list[int]]:
    """Where to arrive, the best first, so that trees or traps on those tiles keep no raider away."""
    if quarter is None:
        return [[tile for tile in grid.TILES if _OFF_DOORSTEP[tile] > distance]]
    tiles = (tile for tile in grid.TILES if _quarter_of(tile) == quarter)
    misses = {tile: abs(min(grid.steps(tile, wall) for wall in grid.CABIN) - distance) for tile in tiles}
    return [[tile for tile in misses if misses[tile] == miss] for miss in sorted(set(misses.values()))]


def spread(winter: Winter, cover: str, count: int) -> None:
    """In patches of three, so that it makes shapes to walk around. A negative count uncovers."""
    if count == 0:
        return
    before, after = (grid.GROUND, cover) if count > 0 else (cover, grid.GROUND)
    left, kept = abs(count), {*grid.CABIN, grid.DOORSTEP, *winter.sites}
    fitting = [tile for tile, ground in enumerate(winter.ground) if ground == before]
    for tile in by_chance(winter, fitting, Luck.WEATHER, ord(cover)):
        for each in (tile, *grid.BESIDE[tile][tile % 3 :][:2]):
            if left == 0:
                return
            if winter.ground[each] == before and each not in kept:
                winter.ground[each] = after
                left -= 1


def _taken(winter: Winter) -> set[int]:
    placed = (thing.tile for thing in winter.things if thing.tile is not None)
    return {*grid.CABIN, grid.DOORSTEP, *winter.sites, *placed, *(foe.tile for foe in winter.foes)}


def _quarter_of(tile: int) -> str:
    (x, y), (door_x, door_y) = grid.xy(tile), grid.xy(grid.DOORSTEP)
    across, down = x - door_x, y - (door_y - 1)
    if abs(across) > abs(down):
        return "east" if across > 0 else "west"
    return "south" if down > 0 else "north"
