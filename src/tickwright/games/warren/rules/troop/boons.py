"""The dawn draft, and heirlooms."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.content.gifts import Gift
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import luck
from tickwright.games.warren.rules.base.grid import FIRST, LAST, NOWHERE, distance
from tickwright.games.warren.rules.base.names import BOON_NUMBERS, DEEP, HEIRLOOM_COUNT, NOBODY, OPEN
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.ground import add_warren, warren_kind
from tickwright.games.warren.rules.troop.spends import has_room_for_warren
from tickwright.games.warren.rules.troop.stats import home


@rule
def is_of_use(world: World, dials: Dials, boon: int) -> bool:
    gift = dials.numbered.gifts[boon]
    if not gift.is_in_run:
        return False
    if gift.deepens:
        return home(world).depth != DEEP
    if gift.digs_to > 0:
        return burrow_site(world, dials, gift) != NOWHERE
    return world.troop.boons[boon] == 0


@rule
def offer_boons(world: World, dials: Dials) -> None:
    """Each boon rolls once, and the lowest rolls among those of any use are offered."""
    for _ in range(dials.dawn.offers):
        drawn, lowest = NOBODY, 1.0
        for boon in BOON_NUMBERS:
            rolled = luck.chance(world, luck.OFFER, boon)
            if rolled < lowest and not world.offers[boon] and is_of_use(world, dials, boon):
                drawn, lowest = boon, rolled
        if drawn != NOBODY:
            world.offers[drawn] = 1
            world.picks = 1


@rule
def withdraw_useless_heirlooms(world: World, dials: Dials) -> None:
    left = 0
    for gift in range(HEIRLOOM_COUNT):
        if world.offers[gift] and not is_of_use(world, dials, gift):
            world.offers[gift] = 0
        left += world.offers[gift]
    world.picks = min(world.picks, left)


@rule
def burrow_site(world: World, dials: Dials, gift: Gift) -> int:
    site, lowest = NOWHERE, 1.0
    for cell in range(FIRST, LAST):
        is_in_range = gift.digs_from <= distance(cell, world.troop.cell) <= gift.digs_to
        if is_in_range and world.places[cell] == OPEN and has_room_for_warren(world, dials, cell):
            rolled = luck.chance(world, luck.BURROW_SITE, cell)
            if rolled < lowest:
                site, lowest = cell, rolled
    return site


@rule
def grant(world: World, dials: Dials, number: int) -> None:
    """Give a boon, or the attunement that a troop is born with."""
    troop, gift = world.troop, dials.numbered.gifts[number]
    if gift.born_to != NOBODY:
        troop.attunement[gift.born_to] = dials.family.born_attunement
        return
    troop.boons[number] += 1
    if gift.deepens:
        home(world).depth = DEEP
    site = burrow_site(world, dials, gift) if gift.digs_to > 0 else NOWHERE
    if site != NOWHERE:
        kind = warren_kind(dials, luck.chance(world, luck.WARREN_KIND, site), 0)
        add_warren(world, site, kind, luck.pick(world, luck.WARREN_DEPTH, site, 3))
