"""Where a bot might hide. This reads only what the player's view shows."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, NOWHERE, distance
from tickwright.games.warren.rules.base.names import FOREST, SWEEPER
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land.paths import CLOSED, TROOP, field_from, ticks_to_pay
from tickwright.games.warren.rules.troop.cover import is_overlooked
from tickwright.games.warren.rules.troop.stats import speed
from tickwright.games.warren.rules.troop.travel import points_at_start


@rule
def ticks_to_hideout(world: World, dials: Dials, cell: int) -> int:
    cost = field_from(world, TROOP, world.troop.cell).costs[cell]
    return ticks_to_pay(float(cost - points_at_start(world, dials)), float(speed(world, dials)))


@rule
def best_hideout(world: World, dials: Dials, travel_weight: float, taken: int) -> int:
    """The unwatched forest that is far from hunters and near to us, and no neighbour of `taken`."""
    best, bar = NOWHERE, -float(CLOSED)
    sight = dials.numbered.hunters[SWEEPER].sight
    for cell in range(FIRST, LAST):
        if world.places[cell] != FOREST or not 0 < distance(cell, world.troop.cell) <= sight:
            continue
        is_new = taken == NOWHERE or distance(cell, taken) >= dials.dig.spacing
        if is_new and field_from(world, TROOP, world.troop.cell).costs[cell] < CLOSED:
            score = gap_to_hunters(world, cell) - travel_weight * ticks_to_hideout(world, dials, cell)
            if score > bar and not is_overlooked(world, dials, cell):
                best, bar = cell, score
    return best


@rule
def gap_to_hunters(world: World, cell: int) -> int:
    gap = CELLS
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            gap = min(gap, distance(world.hunters[number].cell, cell))
    return gap
