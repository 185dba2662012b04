"""Hearing, and what hunters make of a sound or a silence.

The chance to hear is σ((r − d) / blur) = 1 / (1 + e^(d / blur) × e^(−r / blur)). The first factor is a
table by distance and the second, a place's "quietness", is the same for all ground of one kind.
"""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import luck
from tickwright.games.warren.rules.belief import total
from tickwright.games.warren.rules.estimate import revise
from tickwright.games.warren.rules.grid import FIRST, LAST, ROWS, STRIDE, x_of, y_of
from tickwright.games.warren.rules.hunters import traits
from tickwright.games.warren.rules.maths import exp
from tickwright.games.warren.rules.memo import MAX_PLACES
from tickwright.games.warren.rules.names import (
    FIRST_WARREN,
    FOREST,
    HEARS,
    HUNTER_KIND_COUNT,
    LAKE,
    OPEN,
    ROAD,
)
from tickwright.games.warren.rules.noise import (
    bustle,
    noise_on,
    noise_to,
    out_of_doors,
    supposed_bustle,
    warren_noise,
)
from tickwright.games.warren.rules.world import World


@rule
def earshot(dials: Dials, kind: int, noise: float) -> float:
    return dials.belief.hearing_radius * noise * traits(dials, kind).hearing


@rule
def quietness(dials: Dials, kind: int, noise: float) -> float:
    return exp(-earshot(dials, kind, noise) / dials.belief.hearing_blur)


@rule
def attend(world: World, dials: Dials, kind: int) -> None:
    """Leave in `memo.scratch` how quiet this kind of hunter supposes that the troop would be in each cell."""
    memo, indoors = world.memo, supposed_bustle(world, dials)
    outdoors = out_of_doors(world, dials, indoors)
    for ground in range(FIRST_WARREN):
        memo.noises[ground] = outdoors * noise_on(dials, kind, ground)
    for number in range(world.warren_count):
        memo.noises[FIRST_WARREN + number] = indoors * warren_noise(dials, world.warrens[number])
    # A loop of fixed length, with nothing else in it, is done many places at a time.
    for place in range(MAX_PLACES):
        memo.quietness[place] = quietness(dials, kind, memo.noises[place])
    on_open, on_road = memo.quietness[OPEN], memo.quietness[ROAD]
    in_forest, in_lake = memo.quietness[FOREST], memo.quietness[LAKE]
    for cell in range(FIRST, LAST):
        ground = world.ground[cell]
        quiet = on_road if ground == ROAD else on_open
        quiet = in_forest if ground == FOREST else quiet
        memo.scratch[cell] = in_lake if ground == LAKE else quiet
    for number in range(world.warren_count):
        memo.scratch[world.warrens[number].cell] = memo.quietness[FIRST_WARREN + number]


@rule
def chance_to_hear(world: World, ear: int, cell: int, quiet: float) -> float:
    falloff = world.memo.falloff
    across, down = falloff[STRIDE + x_of(cell) - x_of(ear)], falloff[STRIDE + y_of(cell) - y_of(ear)]
    return 1 / (1 + across * down * quiet)


@rule
def weigh_sound(world: World, dials: Dials, ear: int, heard: bool) -> None:
    """Multiply each cell by p if something was heard, else by 1 − silence × p."""
    belief, quiet, falloff = world.belief, world.memo.scratch, world.memo.falloff
    base, slope = (0.0, 1.0) if heard else (1.0, -dials.belief.silence)
    left = STRIDE - (ear & (STRIDE - 1))
    for row in range(1, ROWS - 1):
        down = falloff[STRIDE + row - (ear >> 5)]
        for column in range(STRIDE):
            cell = row * STRIDE + column
            belief[cell] *= base + slope / (1 + falloff[left + column] * down * quiet[cell])


@rule
def listen(world: World, dials: Dials) -> None:
    mass = 1.0
    for kind in range(HUNTER_KIND_COUNT):
        is_attending = False
        for number in range(world.hunter_count):
            if world.hunters[number].alive and world.hunters[number].kind == kind:
                if not is_attending:
                    attend(world, dials, kind)
                    is_attending = True
                heard = roll_to_hear(world, dials, number)
                weigh_sound(world, dials, world.hunters[number].cell, heard)
                if dials.estimate.enabled and mass > 0:
                    before, mass = mass, total(world)
                    revise(world, dials, heard, mass / before)


@rule
def roll_to_hear(world: World, dials: Dials, number: int) -> bool:
    """One roll, against the true noise of the troop and any decoy together."""
    hunter, troop, decoy = world.hunters[number], world.troop, world.decoy
    quiet = quietness(dials, hunter.kind, noise_to(world, dials, hunter.kind))
    chance = chance_to_hear(world, hunter.cell, troop.cell, quiet)
    rolled = luck.chance(world, luck.HEARING, number)
    if rolled < chance:
        hunter.sense = HEARS
    elif decoy.ticks_left > 0:
        noise = (
            bustle(world, dials) * noise_on(dials, hunter.kind, world.ground[decoy.cell]) * dials.decoy.noise
        )
        lure = chance_to_hear(world, hunter.cell, decoy.cell, quietness(dials, hunter.kind, noise))
        chance += (1 - chance) * lure
    return rolled < chance
