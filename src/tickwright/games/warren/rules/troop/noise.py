"""How loud the troop is, in truth and as the hunters suppose."""

import math

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.content.entry import numbers_with
from tickwright.games.warren.content.gifts import GIFTS
from tickwright.games.warren.content.warrens import WARRENS
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import DEEP, FOREST, HOLDING, MID, OPEN, SHELTERED
from tickwright.games.warren.rules.base.world import Warren, World
from tickwright.games.warren.rules.hunters.estimate import supposed_size
from tickwright.games.warren.rules.land.ground import ground_noise
from tickwright.games.warren.rules.troop.stats import home

NOISE_BOONS, HUSHED_KINDS = numbers_with(GIFTS, "noise"), numbers_with(WARRENS, "hush")


@rule
def bustle_of(world: World, dials: Dials, size: float) -> float:
    """The noise of so many, before any place changes it."""
    noise = math.sqrt(size)
    for boon in NOISE_BOONS:
        noise *= dials.numbered.gifts[boon].noise if world.troop.boons[boon] > 0 else 1.0
    return noise


@rule
def bustle(world: World, dials: Dials) -> float:
    return bustle_of(world, dials, float(world.troop.size))


@rule
def supposed_bustle(world: World, dials: Dials) -> float:
    return bustle_of(world, dials, supposed_size(world, dials))


@rule
def out_of_doors(world: World, dials: Dials, indoors: float) -> float:
    noise = indoors
    for kind in HUSHED_KINDS:
        noise *= 1 - dials.numbered.warrens[kind].hush * world.troop.attunement[kind]
    return noise * (dials.troop.holding_noise if world.troop.stance == HOLDING else 1.0)


@rule
def noise_on(dials: Dials, kind: int, ground: int) -> float:
    """How loud a kind of ground is to a kind of hunter."""
    is_heard_through = ground == FOREST and dials.numbered.hunters[kind].hears_into_forest
    return ground_noise(dials, OPEN if is_heard_through else ground)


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
    return depth * dials.numbered.warrens[warren.kind].noise


@rule
def noise_to(world: World, dials: Dials, kind: int) -> float:
    """The troop's true noise, to a kind of hunter. The hunters' own reckoning knows nothing of cover."""
    troop = world.troop
    if troop.stance == SHELTERED:
        return bustle(world, dials) * warren_noise(dials, home(world))
    noise = out_of_doors(world, dials, bustle(world, dials)) * noise_on(dials, kind, world.ground[troop.cell])
    return noise * dials.cover.noise if troop.cover > 0 else noise
