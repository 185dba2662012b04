"""Hearing, and what hunters make of a sound or a silence.

The chance to hear is σ((r − d) / blur) = 1 / (1 + e^(d / blur) × e^(−r / blur)). The first factor is a
table by distance and the second, a place's "quietness", is the same for all ground of one kind.
"""

from tickwright.games.warren.compiler.jit import inlined, rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import luck, names
from tickwright.games.warren.rules.base.grid import FIRST, LAST, ROWS, STRIDE, x_of, y_of
from tickwright.games.warren.rules.base.maths import exp
from tickwright.games.warren.rules.base.memo import PLACES_AT_ONCE, Grid
from tickwright.games.warren.rules.base.revisions import is_first_revision
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.belief import total
from tickwright.games.warren.rules.hunters.estimate import revise, supposed_size
from tickwright.games.warren.rules.hunters.roster import traits
from tickwright.games.warren.rules.troop.noise import bustle, noise_on, noise_to, out_of_doors, warren_noise

USUAL_WIDTH = 28


@rule
def earshot(dials: Dials, kind: int, noise: float) -> float:
    return dials.belief.hearing_radius * noise * traits(dials, kind).hearing


@inlined
def quietness(dials: Dials, kind: int, noise: float) -> float:
    return exp(-earshot(dials, kind, noise) / dials.belief.hearing_blur)


@rule
def true_place(world: World) -> int:
    """Where the troop's true noise is kept: after every place that it might be in."""
    return names.FIRST_WARREN + world.warren_count


@rule
def attend(world: World, dials: Dials, kind: int, quiet: Grid) -> None:
    """Fill a grid with how quiet this kind of hunter supposes that the troop would be in each cell."""
    memo, indoors = world.memo, bustle(world, dials, supposed_size(world, dials))
    outdoors = out_of_doors(world, dials, indoors)
    for ground in range(names.FIRST_WARREN):
        memo.noises[ground] = outdoors * noise_on(dials, kind, ground)
    for number in range(world.warren_count):
        memo.noises[names.FIRST_WARREN + number] = indoors * warren_noise(dials, world.warrens[number])
    memo.noises[true_place(world)] = noise_to(world, dials, kind)
    # Whole batches, so that none is left over to be done a place at a time.
    for place in range((true_place(world) // PLACES_AT_ONCE + 1) * PLACES_AT_ONCE):
        memo.quietness[place] = quietness(dials, kind, memo.noises[place])
    paint_quietness(world, quiet)


@rule
def paint_quietness(world: World, quiet: Grid) -> None:
    """Most ground is open, so that goes on everywhere, and the rest over it."""
    memo = world.memo
    for cell in range(FIRST, LAST):
        quiet.cells[cell] = memo.quietness[names.OPEN]
    for ground in range(names.ROAD, names.FIRST_WARREN):
        for index in range(memo.ground_ends[ground - 1], memo.ground_ends[ground]):
            quiet.cells[memo.cells_by_ground[index]] = memo.quietness[ground]
    for number in range(world.warren_count):
        quiet.cells[world.warrens[number].cell] = memo.quietness[names.FIRST_WARREN + number]


@rule
def hear_alike(dials: Dials, kind: int, other: int) -> bool:
    is_alike = traits(dials, kind).hearing == traits(dials, other).hearing
    for ground in range(names.FIRST_WARREN):
        is_alike &= noise_on(dials, kind, ground) == noise_on(dials, other, ground)
    return is_alike


@rule
def chance_to_hear(world: World, ear: int, cell: int, quiet: float) -> float:
    falloff = world.memo.falloff
    across, down = falloff[STRIDE + x_of(cell) - x_of(ear)], falloff[STRIDE + y_of(cell) - y_of(ear)]
    return 1 / (1 + across * down * quiet)


@rule
def weigh_sound(world: World, dials: Dials, quiet: Grid, ear: int, heard: bool) -> None:
    """Multiply each cell by p if something was heard, else by 1 − silence × p."""
    base, slope = (0.0, 1.0) if heard else (1.0, -dials.belief.silence)
    # Division is most of the cost, so the last vector of each row is left out unless the map reaches it.
    weigh_columns(world, quiet, ear, base, slope, 1, USUAL_WIDTH)
    if dials.land.width > USUAL_WIDTH:
        weigh_columns(world, quiet, ear, base, slope, 1 + USUAL_WIDTH, STRIDE - 2 - USUAL_WIDTH)


@inlined
def weigh_columns(
    world: World, quiet: Grid, ear: int, base: float, slope: float, first: int, count: int
) -> None:
    falloff, left = world.memo.falloff, STRIDE - (ear & (STRIDE - 1))
    for row in range(1, ROWS - 1):
        down = falloff[STRIDE + row - (ear >> 5)]
        for column in range(first, first + count):
            cell = row * STRIDE + column
            world.belief[cell] *= base + slope / (1 + falloff[left + column] * down * quiet.cells[cell])


@rule
def listen(world: World, dials: Dials, quiet: Grid) -> None:
    # In a loop of their own, the rolls share most of their work.
    for number in range(world.hunter_count):
        world.memo.rolls[number] = luck.chance(world, luck.HEARING, number)
    mass, attended = 1.0, names.NOBODY
    for kind in range(names.HUNTER_KIND_COUNT):
        for number in range(world.hunter_count):
            if world.hunters[number].alive & (world.hunters[number].kind == kind):
                # The last kind's table will do, unless the estimate may have moved since.
                is_stale = attended == names.NOBODY or dials.estimate.enabled
                if attended != kind and (is_stale or not hear_alike(dials, kind, attended)):
                    attend(world, dials, kind, quiet)
                attended = kind
                heard = hears(world, dials, world.hunters[number], world.memo.rolls[number])
                weigh_sound(world, dials, quiet, world.hunters[number].cell, heard)
                if dials.estimate.enabled and mass > 0:
                    before, mass = mass, total(world)
                    revise(world, dials, heard, mass / before)


@inlined
def hears(world: World, dials: Dials, hunter: Hunter, rolled: float) -> bool:
    """One roll, against the true noise of the troop and any decoy together."""
    troop, decoy = world.troop, world.decoy
    chance = chance_to_hear(world, hunter.cell, troop.cell, world.memo.quietness[true_place(world)])
    if rolled < chance:
        hunter.sense = names.HEARS
    elif decoy.ticks_left > 0:
        footing = noise_on(dials, hunter.kind, world.ground[decoy.cell])
        people = troop.size if is_first_revision(dials) else dials.decoy.cost
        noise = bustle(world, dials, float(people)) * footing * dials.decoy.noise
        lure = chance_to_hear(world, hunter.cell, decoy.cell, quietness(dials, hunter.kind, noise))
        chance += (1 - chance) * lure
    return rolled < chance
