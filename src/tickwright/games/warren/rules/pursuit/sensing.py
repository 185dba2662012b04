"""One tick of the hunters' senses. Only here do they learn anything of where the troop is."""

from tickwright.games.warren.compiler.bits import lowest_bit
from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.grid import NOWHERE, distance
from tickwright.games.warren.rules.base.memo import LINES_A_WORD
from tickwright.games.warren.rules.base.names import FIRST_WARREN, SEES, SHELTERED, UNAWARE
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.belief import collapse, drift_home, normalise, spread
from tickwright.games.warren.rules.hunters.estimate import allow_for_growth, count_heads, eavesdrop
from tickwright.games.warren.rules.hunters.roster import is_truce, traits
from tickwright.games.warren.rules.hunters.tracks import sniff
from tickwright.games.warren.rules.land.sight import ENDS, can_see, lines_seen, words_within
from tickwright.games.warren.rules.pursuit.hearing import listen
from tickwright.games.warren.rules.troop.fights import is_cornered


@rule
def sense(world: World, dials: Dials) -> None:
    allow_for_growth(world, dials)
    sighting = look(world, dials)
    if sighting != NOWHERE:
        collapse(world, sighting)
    else:
        listen(world, dials)
        for number in range(world.hunter_count):
            if world.hunters[number].alive:
                rule_out_what_is_seen(world, dials, world.hunters[number])
        normalise(world, dials)
    if dials.estimate.enabled and is_cornered(world, dials):
        eavesdrop(world, dials)
    is_called_off = sighting != NOWHERE or is_cornered(world, dials) or is_truce(world, dials)
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive and traits(dials, hunter.kind).follows_tracks:
            sniff(world, dials, hunter, is_called_off)
    spread(world, dials)
    drift_home(world, dials)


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
def rule_out_what_is_seen(world: World, dials: Dials, hunter: Hunter) -> None:
    origin, sight, seen_empty = hunter.cell, traits(dials, hunter.kind).sight, dials.belief.seen_empty
    for word in range(words_within(sight)):
        lines = lines_seen(world, origin, sight, word)
        while lines:
            cell = origin + ENDS[word * LINES_A_WORD + lowest_bit(lines)]
            lines &= lines - 1
            if world.places[cell] < FIRST_WARREN:
                world.belief[cell] *= seen_empty
    for number in range(world.warren_count):
        if distance(hunter.cell, world.warrens[number].cell) <= dials.sight.poke:
            world.belief[world.warrens[number].cell] *= dials.belief.poked_empty
