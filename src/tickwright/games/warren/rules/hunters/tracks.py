"""Footprints, and the trackers who follow them."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal
from tickwright.games.warren.rules.base.grid import FIRST, LAST, NOWHERE, STRIDE, distance
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.belief import normalise
from tickwright.games.warren.rules.land.ground import is_mainland


@rule
def is_fresh(world: World, dials: Dials, cell: int) -> bool:
    return world.footprints[cell] > 0 and world.tick - world.footprint_ticks[cell] <= dials.tracks.last


@rule
def freshest_print(world: World, dials: Dials, hunter: Hunter, reach: int) -> int:
    """The newest footprint near a tracker, on a trail that it has not yet finished."""
    best, newest = NOWHERE, hunter.trail_done
    for dy in range(-reach, reach + 1):
        for dx in range(abs(dy) - reach, reach - abs(dy) + 1):
            cell = hunter.cell + dy * STRIDE + dx
            # A long nose reaches past the border and into another row, at the far side of the map.
            is_near = FIRST <= cell < LAST and distance(cell, hunter.cell) <= reach
            is_newer = is_near and world.footprints[cell] > newest
            if is_newer and is_fresh(world, dials, cell) and is_mainland(world, cell):
                best, newest = cell, world.footprints[cell]
    return best


@rule
def sniff(world: World, dials: Dials, hunter: Hunter, is_called_off: bool) -> None:
    """Pick up a trail or come to its end. A sighting, a muster or the truce calls a tracker off."""
    reach = max(1, dials.tracks.nose) if hunter.on_trail else dials.tracks.nose
    found = NOWHERE if is_called_off else freshest_print(world, dials, hunter, reach)
    if found != NOWHERE and not hunter.on_trail:
        note(world, journal.TRAIL, hunter.cell, 0, 0)
    if found == hunter.cell and freshest_print(world, dials, hunter, 1) == found:
        suspect_warrens_near(world, dials, found)
        hunter.trail_done = world.footprints[found]
        found = NOWHERE
    if found != NOWHERE:
        hunter.target = found
    elif hunter.on_trail:
        hunter.rethinks_at = 0
    hunter.on_trail = found != NOWHERE


@rule
def suspect_warrens_near(world: World, dials: Dials, end: int) -> None:
    for number in range(world.warren_count):
        away = distance(end, world.warrens[number].cell)
        if away <= dials.tracks.end_range:
            world.belief[world.warrens[number].cell] += dials.tracks.end_weight / (1 + away)
    normalise(world, dials)
