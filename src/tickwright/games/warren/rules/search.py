"""Where a hunter looks next. This reads the belief and the other hunters, and never the troop."""

from tickwright.games.warren.compiler.jit import inlined, rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.belief import sum_columns
from tickwright.games.warren.rules.grid import NOWHERE, cell_at, distance, x_of
from tickwright.games.warren.rules.names import SWEEPER
from tickwright.games.warren.rules.world import World


@rule
def choose_targets(world: World, dials: Dials) -> None:
    is_summed = False
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive and not hunter.on_trail and world.tick >= hunter.rethinks_at:
            if not is_summed:
                sum_columns(world)
                is_summed = True
            hunter.target = NOWHERE
            hunter.target = best_cell(world, dials, hunter.cell, beat(world, dials, number))
            hunter.rethinks_at = world.tick + dials.search.rethink_every


@rule
def sector(world: World, dials: Dials, number: int) -> tuple[int, int]:
    """The living sweepers share the map's columns in equal strips."""
    rank, sweepers = 0, 0
    for other in range(world.hunter_count):
        if world.hunters[other].alive and world.hunters[other].kind == SWEEPER:
            sweepers += 1
            rank += other < number
    return rank * dials.land.width // sweepers, (rank + 1) * dials.land.width // sweepers


@rule
def beat(world: World, dials: Dials, number: int) -> tuple[int, int]:
    """The columns that a hunter searches."""
    if world.hunters[number].kind == SWEEPER:
        left, right = sector(world, dials, number)
        mass = 0.0
        for x in range(left, right):
            mass += world.memo.columns[x + 1]
        if mass > 0 and mass >= dials.search.sector_floor:
            return left, right
    return 0, dials.land.width


@rule
def discounted(dials: Dials, mass: float, away: int) -> float:
    return mass / (1 + away / dials.search.reach)


@rule
def crowd_at(world: World, dials: Dials, cell: int) -> int:
    """One hunter, and those already bound for somewhere near."""
    crowd = 1
    for number in range(world.hunter_count):
        other = world.hunters[number]
        crowd += (
            other.alive & (other.target != NOWHERE) & (distance(other.target, cell) <= dials.search.crowding)
        )
    return crowd


@inlined
def appeal(world: World, dials: Dials, start: int, cell: int, to_beat: float) -> float:
    """A cell's worth as a target. Crowding only lowers it, so a cell already beaten skips that count."""
    worth = discounted(dials, world.belief[cell], distance(start, cell))
    return worth if worth <= to_beat else worth / crowd_at(world, dials, cell)


@rule
def best_cell(world: World, dials: Dials, start: int, columns: tuple[int, int]) -> int:
    """No cell is worth more than its belief. Warrens usually hold most, so they set the bar first."""
    left, right = columns
    best, bar = start, 0.0
    for number in range(world.warren_count):
        cell = world.warrens[number].cell
        if (left <= x_of(cell)) & (x_of(cell) < right) & (world.belief[cell] > bar):
            worth = appeal(world, dials, start, cell, bar)
            if worth > bar:
                best, bar = cell, worth
    for x in range(left, right):
        peak = world.memo.peaks[x + 1]
        if peak <= bar or discounted(dials, peak, abs(x - x_of(start))) <= bar:
            continue
        for y in range(dials.land.height):
            if world.belief[cell_at(x, y)] > bar:
                worth = appeal(world, dials, start, cell_at(x, y), bar)
                if worth > bar:
                    best, bar = cell_at(x, y), worth
    return best
