"""How soon hunters could be at each cell, if they all turned for it now: one of them, and enough to fight."""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, STRIDE, distance
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.estimate import supposed_size
from tickwright.games.warren.rules.hunters.roster import NEVER, is_within, traits
from tickwright.games.warren.rules.land.ground import is_mainland
from tickwright.games.warren.rules.land.paths import CLOSED, HUNTERS, field_from, ticks_to_pay
from tickwright.games.warren.rules.troop.stats import defence_of
from tickwright.games.warren.rules.troop.water import wading_range, water_left

COUNTED_TICKS = 32
"""A hunter that is further off counts as this far."""


class Arrivals(Struct):
    is_cleared = False
    head_start: float
    standing: Annotated[Array[int], CELLS, "h"]
    """The ticks until a hunter could stand on each cell."""
    joining: Annotated[Array[float], CELLS * COUNTED_TICKS, "f"]
    """For each cell and tick, the strength that could then first be near enough to join a fight there."""


class Joining(Struct):
    strengths: Annotated[Array[float], COUNTED_TICKS]


@rule
def points_in_hand(world: World, dials: Dials, hunter: Hunter, head_start: float) -> float:
    return hunter.points + head_start * is_within(hunter, world.troop.cell, dials.route.bolt_range)


@rule
def time_hunters(world: World, dials: Dials, arrivals: Arrivals, head_start: float) -> None:
    arrivals.head_start = head_start
    for cell in range(CELLS):
        arrivals.standing[cell] = NEVER
    for index in range(CELLS * COUNTED_TICKS):
        arrivals.joining[index] = 0.0
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            time_hunter(world, dials, arrivals, world.hunters[number])


@rule
def time_hunter(world: World, dials: Dials, arrivals: Arrivals, hunter: Hunter) -> None:
    costs, pace = field_from(world, HUNTERS, hunter.cell).costs, traits(dials, hunter.kind).move_points
    points, stride = points_in_hand(world, dials, hunter, arrivals.head_start), dials.ground.open_cost
    start, strength, spared = hunter.cell, hunter.strength, dials.fight.join_range * stride
    for cell in range(FIRST, LAST):
        if costs[cell] < CLOSED:
            ticks = max(1, ticks_to_pay(costs[cell] - points, pace))
            arrivals.standing[cell] = min(arrivals.standing[cell], ticks)
        # A pack fights together across a lake or a ridge, so the straight line counts too.
        cost = min(costs[cell], distance(start, cell) * stride) - spared
        ticks = min(max(0, ticks_to_pay(cost - points, pace)), COUNTED_TICKS - 1)
        arrivals.joining[cell * COUNTED_TICKS + ticks] += strength
    arrivals.standing[start] = 0


@rule
def least_within(grid: Array[int], centre: int, reach: int) -> int:
    least = CLOSED
    for dy in range(-reach, reach + 1):
        for dx in range(abs(dy) - reach, reach - abs(dy) + 1):
            cell = centre + dy * STRIDE + dx
            if FIRST <= cell < LAST and grid[cell] < least and distance(cell, centre) <= reach:
                least = min(least, grid[cell])
    return least


@rule
def ticks_for_one(world: World, dials: Dials, arrivals: Arrivals, cell: int) -> int:
    """To stand on the cell or, if it is in water, to strike at it."""
    if is_mainland(world, cell):
        return arrivals.standing[cell]
    left = water_left(world, dials)
    from_bank = least_within(arrivals.standing, cell, wading_range(world, dials, cell, left))
    return min(least_within(arrivals.standing, cell, dials.fight.contact), max(left + 1, from_bank))


@rule
def ticks_for_pack(arrivals: Arrivals, cell: int, needed: float) -> int:
    return ticks_to_total(arrivals.joining, cell * COUNTED_TICKS, needed)


@rule
def ticks_to_total(joining: Array[float], first: int, needed: float) -> int:
    strength = 0.0
    for ticks in range(COUNTED_TICKS):
        strength += joining[first + ticks]
        if strength >= needed:
            return ticks
    return NEVER


@rule
def ticks_to_storm(world: World, dials: Dials) -> int:
    """Exactly the soonest that enough of these hunters could be near the troop as it is now."""
    joining = Joining().strengths
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        cost = least_within(
            field_from(world, HUNTERS, hunter.cell).costs, world.troop.cell, dials.fight.join_range
        )
        ticks = ticks_to_pay(cost - hunter.points, traits(dials, hunter.kind).move_points) if cost else 0
        joining[min(max(0, ticks), COUNTED_TICKS - 1)] += hunter.strength * hunter.alive
    size = min(float(world.troop.size), supposed_size(world, dials))
    return ticks_to_total(joining, 0, dials.siege.muster_margin * defence_of(world, dials, size))


@rule
def strength_next_turn(world: World, dials: Dials, cell: int, reach: int, head_start: float) -> float:
    """Exactly the most that could be within reach of a cell after one turn of the hunters."""
    strength = 0.0
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        points = points_next_turn(world, dials, hunter, head_start)
        if is_within(hunter, cell, reach + int(points)):
            cost = least_within(field_from(world, HUNTERS, hunter.cell).costs, cell, reach)
            strength += hunter.strength * (cost <= points)
    return strength


@rule
def points_next_turn(world: World, dials: Dials, hunter: Hunter, head_start: float) -> float:
    return max(0.0, points_in_hand(world, dials, hunter, head_start) + traits(dials, hunter.kind).move_points)
