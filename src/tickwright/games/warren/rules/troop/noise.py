"""How loud the troop is, in truth and as the hunters suppose."""

import math

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.world import Warren, World
from tickwright.games.warren.rules.land.ground import ground_noise
from tickwright.games.warren.rules.troop.stats import home


@rule
def bustle(world: World, dials: Dials, size: float) -> float:
    """The noise of so many, before any place changes it."""
    noise = math.sqrt(size)
    for boon in names.NOISE_BOONS:
        noise *= dials.numbered.gifts[boon].noise if world.troop.boons[boon] > 0 else 1.0
    return noise


@rule
def out_of_doors(world: World, dials: Dials, indoors: float) -> float:
    noise = indoors
    for kind in names.HUSHED_KINDS:
        noise *= 1 - dials.numbered.warrens[kind].hush * world.troop.attunement[kind]
    return noise * (dials.troop.holding_noise if world.troop.stance == names.HOLDING else 1.0)


@rule
def noise_on(dials: Dials, kind: int, ground: int) -> float:
    """How loud a kind of ground is to a kind of hunter."""
    is_heard_through = ground == names.FOREST and dials.numbered.hunters[kind].hears_into_forest
    return ground_noise(dials, names.OPEN if is_heard_through else ground)


@rule
def warren_noise(dials: Dials, warren: Warren) -> float:
    depth = (dials.warren.deep_noise, dials.warren.mid_noise, dials.warren.shallow_noise)[warren.depth]
    return depth * dials.numbered.warrens[warren.kind].noise


@rule
def noise_to(world: World, dials: Dials, kind: int) -> float:
    """The troop's true noise, to a kind of hunter. The hunters' own reckoning knows nothing of cover."""
    troop, indoors = world.troop, bustle(world, dials, float(world.troop.size))
    if troop.stance == names.SHELTERED:
        return indoors * warren_noise(dials, home(world))
    noise = out_of_doors(world, dials, indoors) * noise_on(dials, kind, world.ground[troop.cell])
    return noise * dials.cover.noise if troop.cover > 0 else noise
