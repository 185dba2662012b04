"""Hiding: a troop that stops in forest unseen lies in cover for a while, and hunters walk past it."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import FOREST, SHELTERED
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import traits
from tickwright.games.warren.rules.land.sight import can_see


@rule
def is_overlooked(world: World, dials: Dials, cell: int) -> bool:
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive and can_see(world, hunter.cell, traits(dials, hunter.kind).sight, cell):
            return True
    return False


@rule
def cover_left(world: World, dials: Dials) -> int:
    """Only a warren restores cover. If any halt did, a troop could hop from tree to tree all night."""
    return dials.cover.ticks - world.troop.cover_used if dials.cover.enabled else 0


@rule
def cover_at(world: World, dials: Dials, cell: int) -> int:
    """For how many ticks a troop that stopped on a cell now would lie hidden."""
    left = cover_left(world, dials)
    return left if left > 0 and world.places[cell] == FOREST and not is_overlooked(world, dials, cell) else 0


@rule
def use_cover(world: World) -> None:
    """Count off a tick, at its end."""
    troop = world.troop
    if troop.stance == SHELTERED:
        troop.cover_used = 0
    elif troop.cover > 0:
        troop.cover -= 1
        troop.cover_used += 1
