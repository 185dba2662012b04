"""The dawn draft, and heirlooms."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import luck
from tickwright.games.warren.rules.base.grid import FIRST, LAST, NOWHERE, distance
from tickwright.games.warren.rules.base.names import (
    BOON_COUNT,
    BURROW,
    DEEP,
    DEEPEN,
    FIRST_BIRTHRIGHT,
    NOBODY,
    OPEN,
    WARREN_KIND_COUNT,
)
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.ground import add_warren
from tickwright.games.warren.rules.troop.spends import has_room_for_warren
from tickwright.games.warren.rules.troop.stats import home


@rule
def is_of_use(world: World, dials: Dials, boon: int) -> bool:
    if boon == DEEPEN:
        return home(world).depth != DEEP
    if boon == BURROW:
        return burrow_site(world, dials) != NOWHERE
    return world.troop.boons[boon] == 0


@rule
def offer_boons(world: World, dials: Dials) -> None:
    """Each boon rolls once, and the lowest rolls among those of any use are offered."""
    for _ in range(dials.dawn.offers):
        drawn, lowest = NOBODY, 1.0
        for boon in range(BOON_COUNT):
            rolled = luck.chance(world, luck.OFFER, boon)
            if rolled < lowest and not world.offers[boon] and is_of_use(world, dials, boon):
                drawn, lowest = boon, rolled
        if drawn != NOBODY:
            world.offers[drawn] = 1
            world.picks = 1


@rule
def burrow_site(world: World, dials: Dials) -> int:
    site, lowest = NOWHERE, 1.0
    for cell in range(FIRST, LAST):
        is_in_range = dials.boon.dig_nearest <= distance(cell, world.troop.cell) <= dials.boon.dig_farthest
        if is_in_range and world.places[cell] == OPEN and has_room_for_warren(world, dials, cell):
            rolled = luck.chance(world, luck.BURROW_SITE, cell)
            if rolled < lowest:
                site, lowest = cell, rolled
    return site


@rule
def grant(world: World, dials: Dials, gift: int) -> None:
    """Give a boon, or the attunement that a troop is born with."""
    troop = world.troop
    if gift >= FIRST_BIRTHRIGHT:
        troop.attunement[gift - FIRST_BIRTHRIGHT] = dials.family.born_attunement
        return
    troop.boons[gift] += 1
    if gift == DEEPEN:
        home(world).depth = DEEP
    site = burrow_site(world, dials) if gift == BURROW else NOWHERE
    if site != NOWHERE:
        kind = luck.pick(world, luck.WARREN_KIND, site, WARREN_KIND_COUNT)
        add_warren(world, site, kind, luck.pick(world, luck.WARREN_DEPTH, site, 3))
