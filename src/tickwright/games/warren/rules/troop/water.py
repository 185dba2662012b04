"""Water is a short refuge: hunters cannot enter it, but in time they strike from the nearest bank."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal
from tickwright.games.warren.rules.base.grid import distance
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.ground import is_mainland, nearest_land


@rule
def water_left(world: World, dials: Dials) -> int:
    return max(0, dials.fight.wading_after - world.troop.wet)


@rule
def wading_range(world: World, dials: Dials, cell: int, later: int) -> int:
    """From how far hunters can fight at a cell, once the troop has spent so many more ticks in water."""
    if not dials.fight.wading or is_mainland(world, cell) or water_left(world, dials) > later:
        return 0
    return distance(cell, nearest_land(world, cell))


@rule
def use_water(world: World, dials: Dials) -> None:
    """Count off a tick, at its end."""
    if not is_mainland(world, world.troop.cell):
        world.troop.wet += 1
        if dials.fight.wading and world.troop.wet == dials.fight.wading_after:
            note(world, journal.WADING, world.troop.cell, 0, 0)
