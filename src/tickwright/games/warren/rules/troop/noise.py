"""How loud the troop is, in truth and as the hunters suppose."""

import math

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import (
    COMBAT,
    DEEP,
    FOREST,
    HOLDING,
    HUSH,
    LISTENER,
    MID,
    NURSERY,
    OPEN,
    SCOUT,
    SHELTERED,
)
from tickwright.games.warren.rules.base.world import Warren, World
from tickwright.games.warren.rules.hunters.estimate import supposed_size
from tickwright.games.warren.rules.land.ground import ground_noise
from tickwright.games.warren.rules.troop.stats import home


@rule
def bustle_of(world: World, dials: Dials, size: float) -> float:
    """The noise of so many, before any place changes it."""
    return math.sqrt(size) * (dials.boon.hush if world.troop.boons[HUSH] > 0 else 1.0)


@rule
def bustle(world: World, dials: Dials) -> float:
    return bustle_of(world, dials, float(world.troop.size))


@rule
def supposed_bustle(world: World, dials: Dials) -> float:
    return bustle_of(world, dials, supposed_size(world, dials))


@rule
def out_of_doors(world: World, dials: Dials, indoors: float) -> float:
    stillness = dials.troop.holding_noise if world.troop.stance == HOLDING else 1.0
    return indoors * (1 - dials.warren.scout_hush * world.troop.attunement[SCOUT]) * stillness


@rule
def noise_on(dials: Dials, kind: int, ground: int) -> float:
    """How loud a kind of ground is to a kind of hunter."""
    return ground_noise(dials, OPEN if kind == LISTENER and ground == FOREST else ground)


@rule
def warren_noise(dials: Dials, warren: Warren) -> float:
    loud = dials.warren
    depth = (
        loud.deep_noise
        if warren.depth == DEEP
        else loud.mid_noise
        if warren.depth == MID
        else loud.shallow_noise
    )
    kind = (
        loud.combat_noise if warren.kind == COMBAT else loud.nursery_noise if warren.kind == NURSERY else 1.0
    )
    return depth * kind


@rule
def noise_to(world: World, dials: Dials, kind: int) -> float:
    """The troop's true noise, to a kind of hunter. The hunters' own reckoning knows nothing of cover."""
    troop = world.troop
    if troop.stance == SHELTERED:
        return bustle(world, dials) * warren_noise(dials, home(world))
    noise = out_of_doors(world, dials, bustle(world, dials)) * noise_on(dials, kind, world.ground[troop.cell])
    return noise * dials.cover.noise if troop.cover > 0 else noise
