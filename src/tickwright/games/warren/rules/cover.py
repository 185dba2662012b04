"""Hiding: a troop that stops in forest unseen lies in cover for a while, and hunters walk past it."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.hunters import traits
from tickwright.games.warren.rules.names import FOREST
from tickwright.games.warren.rules.sight import can_see
from tickwright.games.warren.rules.world import World


@rule
def is_overlooked(world: World, dials: Dials, cell: int) -> bool:
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive and can_see(world, hunter.cell, traits(dials, hunter.kind).sight, cell):
            return True
    return False


@rule
def gives_cover(world: World, dials: Dials, cell: int) -> bool:
    return dials.cover.enabled and world.places[cell] == FOREST and not is_overlooked(world, dials, cell)
