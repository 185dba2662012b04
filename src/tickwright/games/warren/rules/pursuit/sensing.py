"""One tick of the hunters' senses. Only here do they learn anything of where the troop is."""

from tickwright.games.warren.compiler.bits import lowest_bit, without_lowest_bit
from tickwright.games.warren.compiler.jit import inlined, rule
from tickwright.games.warren.compiler.structs import Array
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.grid import FIRST, LAST, NOWHERE, distance
from tickwright.games.warren.rules.base.memo import LINES_A_WORD, Grid
from tickwright.games.warren.rules.base.names import NOBODY, SEES, SHELTERED, UNAWARE
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.belief import WarrenMasses, collapse, drift, normalise
from tickwright.games.warren.rules.hunters.estimate import allow_for_growth, count_heads, eavesdrop
from tickwright.games.warren.rules.hunters.roster import is_truce, traits
from tickwright.games.warren.rules.hunters.tracks import sniff
from tickwright.games.warren.rules.land.ground import warren_at
from tickwright.games.warren.rules.land.sight import (
    ENDS,
    WORDS_AT_ONCE,
    can_see,
    lines_within,
    many_lines_seen,
    words_within,
)
from tickwright.games.warren.rules.pursuit.hearing import listen
from tickwright.games.warren.rules.troop.fights import is_cornered


@rule
def sense(world: World, dials: Dials) -> None:
    allow_for_growth(world, dials)
    # One grid serves hearing and drifting, which keeps a tick within the processor's nearest cache.
    sighting, room = look(world, dials), Grid()
    if sighting != NOWHERE:
        collapse(world, sighting)
    else:
        listen(world, dials, room)
        rule_out_what_is_seen(world, dials)
        normalise(world, dials)
    follow_up(world, dials, sighting, room)


@inlined
def follow_up(world: World, dials: Dials, sighting: int, room: Grid) -> None:
    """What comes of the senses. It rolls no dice."""
    if dials.estimate.enabled and is_cornered(world, dials):
        eavesdrop(world, dials)
    is_called_off = sighting != NOWHERE or is_cornered(world, dials) or is_truce(world, dials)
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive and traits(dials, hunter.kind).follows_tracks:
            sniff(world, dials, hunter, is_called_off)
    drift(world, dials, room)


@rule
def look(world: World, dials: Dials) -> int:
    """Where the troop is seen; failing that, where a decoy is."""
    troop, decoy, sighting = world.troop, world.decoy, NOWHERE
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        hunter.sense = UNAWARE
        if not hunter.alive:
            continue
        if troop.stance == SHELTERED:
            is_found = distance(hunter.cell, troop.cell) <= dials.sight.poke
        elif troop.cover > 0:
            is_found = distance(hunter.cell, troop.cell) <= dials.cover.found_at
        else:
            is_found = sees(world, dials, hunter, troop.cell)
        if is_found:
            hunter.sense = SEES
            sighting = troop.cell
            if troop.stance != SHELTERED:
                count_heads(world)
        elif sighting == NOWHERE and decoy.ticks_left > 0 and sees(world, dials, hunter, decoy.cell):
            sighting = decoy.cell
    return sighting


@rule
def sees(world: World, dials: Dials, hunter: Hunter, cell: int) -> bool:
    return can_see(world, hunter.cell, traits(dials, hunter.kind).sight, cell)


@rule
def rule_out_what_is_seen(world: World, dials: Dials) -> None:
    """A warren is cleared by a poke, and not by a look, so its mass is worked out apart."""
    masses = WarrenMasses().masses
    for number in range(world.warren_count):
        masses[number] = world.belief[world.warrens[number].cell]
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            discount_gaze(world, dials, world.hunters[number])
            poke(world, dials, world.hunters[number], masses)
    for number in range(world.warren_count):
        world.belief[world.warrens[number].cell] = masses[number]


@inlined
def poke(world: World, dials: Dials, hunter: Hunter, masses: Array[float]) -> None:
    for line in range(lines_within(dials.sight.poke)):
        cell = hunter.cell + ENDS[line]
        is_warren = FIRST <= cell < LAST and warren_at(world, cell) != NOBODY
        # A line can pass the border into another row, at the far side of the map.
        if is_warren and distance(hunter.cell, cell) <= dials.sight.poke:
            masses[warren_at(world, cell)] *= dials.belief.poked_empty


@inlined
def discount_gaze(world: World, dials: Dials, hunter: Hunter) -> None:
    origin, sight = hunter.cell, traits(dials, hunter.kind).sight
    for word in range(0, words_within(sight), WORDS_AT_ONCE):
        lines = many_lines_seen(world, origin, sight, word)
        while lines:
            world.belief[origin + ENDS[word * LINES_A_WORD + lowest_bit(lines)]] *= dials.belief.seen_empty
            lines = without_lowest_bit(lines)
