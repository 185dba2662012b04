"""The troop on the move: leaving, routes and arriving."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, names
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, STRIDE
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.memo import Field, Route
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import hunter_within, is_truce, is_within, strength_within
from tickwright.games.warren.rules.land.ground import warren_at
from tickwright.games.warren.rules.land.paths import CLOSED, TROOP, downhill, field_from, flood, ticks_to_pay
from tickwright.games.warren.rules.troop.cover import cover_at
from tickwright.games.warren.rules.troop.fights import dares_to_fight, strength_to_storm
from tickwright.games.warren.rules.troop.stats import home, home_kind, speed

DANGER_RANGE = 2


@rule
def price_routes(world: World, dials: Dials, prices: Field, goal: int) -> None:
    """Fill a field from the troop to a goal (NOWHERE: to every cell), counting danger."""
    wary_steps = Field()
    for cell in range(CELLS):
        wary_steps.costs[cell] = world.memo.troop_steps.costs[cell]
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            add_danger(dials, wary_steps, world.hunters[number].cell)
    flood(prices, wary_steps, world.troop.cell, goal)


@rule
def add_danger(dials: Dials, wary_steps: Field, centre: int) -> None:
    steps, route = wary_steps.costs, dials.route
    for dy in range(-DANGER_RANGE, DANGER_RANGE + 1):
        for dx in range(abs(dy) - DANGER_RANGE, DANGER_RANGE + 1 - abs(dy)):
            cell, away = centre + dy * STRIDE + dx, abs(dx) + abs(dy)
            if FIRST <= cell < LAST and steps[cell] < CLOSED:
                steps[cell] += (route.danger_on, route.danger_beside, route.danger_near)[away]


@rule
def plan_route(world: World, dials: Dials, route: Route) -> None:
    """The cheapest way to the troop's goal."""
    prices, cell = Field(), world.troop.goal
    price_routes(world, dials, prices, cell)
    route.length = 0
    while cell != world.troop.cell:
        route.cells[route.length] = cell
        route.length += 1
        cell = downhill(prices, cell)


@rule
def points_at_start(world: World, dials: Dials) -> int:
    kind = home_kind(world)
    return -dials.numbered.warrens[kind].exit_cost if kind in names.SLOW_TO_LEAVE else world.troop.points


@rule
def ticks_to_march(world: World, dials: Dials, cost: int) -> int:
    return max(1, ticks_to_pay(float(cost - points_at_start(world, dials)), float(speed(world, dials))))


@rule
def cost_of(world: World, route: Route) -> int:
    cost = 0
    for index in range(route.length):
        cost += world.memo.troop_steps.costs[route.cells[index]]
    return cost


@rule
def ticks_on_route(world: World, dials: Dials) -> int:
    """How long the planned route takes if no hunter changes it."""
    return ticks_to_march(world, dials, cost_of(world, world.route))


@rule
def set_out(world: World, dials: Dials, goal: int) -> None:
    troop = world.troop
    if troop.stance != names.MOVING:
        troop.points = points_at_start(world, dials)
        count_move(world)
        give_head_start(world, dials)
    if troop.stance == names.SHELTERED:
        home(world).settled = max(0, home(world).settled - dials.growth.leaving_loss)
    troop.stance = names.MOVING
    troop.goal = goal
    troop.besieged = False
    troop.cover = 0
    plan_route(world, dials, world.route)
    troop.allowance = cost_of(world, world.route) + dials.route.detour
    note(world, journal.DEPARTURE, goal, 0, ticks_on_route(world, dials))


@rule
def count_move(world: World) -> None:
    tally = world.tally
    tally.moves += 1
    tally.last_move = world.order_count - 1
    tally.last_move_time = world.time - 1
    tally.last_move_tick = world.tick - 1


@rule
def head_start(world: World, dials: Dials) -> float:
    return min(dials.route.bolt_cap, dials.route.bolt_points * world.troop.watched)


@rule
def give_head_start(world: World, dials: Dials) -> None:
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if is_within(hunter, world.troop.cell, dials.route.bolt_range):
            hunter.points += head_start(world, dials)


@rule
def is_barred(world: World, dials: Dials) -> bool:
    """Whether a hunter is by the route's next cells, with a pack about it that would fight."""
    route, reach = world.route, dials.fight.join_range + DANGER_RANGE
    for index in range(max(0, route.length - dials.route.ahead), route.length):
        cell = route.cells[index]
        if hunter_within(world, cell, DANGER_RANGE):
            return strength_within(world, cell, reach) >= strength_to_storm(world, dials)
    return False


@rule
def dodge(world: World, dials: Dials) -> None:
    """Plan the route afresh, and take the new one if it is short enough, or if the old one is barred."""
    troop, other = world.troop, world.memo.other_route
    plan_route(world, dials, other)
    if cost_of(world, other) <= troop.allowance or is_barred(world, dials):
        if cost_of(world, other) > troop.allowance:
            troop.allowance = cost_of(world, other)
            note(world, journal.DETOUR, troop.cell, 0, ticks_to_march(world, dials, troop.allowance))
        world.route.length = other.length
        for index in range(other.length):
            world.route.cells[index] = other.cells[index]


@rule
def march(world: World, dials: Dials) -> None:
    troop, route = world.troop, world.route
    troop.points += speed(world, dials)
    while route.length > 0:
        step = route.cells[route.length - 1]
        cost = world.memo.troop_steps.costs[step]
        if cost > troop.points:
            break
        troop.points -= cost
        troop.allowance -= cost
        route.length -= 1
        leave_footprint(world)
        troop.cell = step
        if hunter_within(world, step, 0) and not is_truce(world, dials) and dares_to_fight(world, dials):
            break
    troop.points = min(troop.points, dials.troop.bank)
    if troop.cell == troop.goal:
        stop(world, dials)


@rule
def leave_footprint(world: World) -> None:
    world.steps += 1
    if world.ground[world.troop.cell] != names.LAKE:
        world.footprints[world.troop.cell] = world.steps
        world.footprint_ticks[world.troop.cell] = world.tick


@rule
def stop(world: World, dials: Dials) -> None:
    troop = world.troop
    is_outdoors = warren_at(world, troop.cell) == names.NOBODY
    troop.stance = names.HOLDING if is_outdoors else names.SHELTERED
    troop.goal = troop.cell
    troop.points = 0
    troop.stopped_for = 0
    troop.cover = cover_at(world, dials, troop.cell)
    note(world, journal.HALT if is_outdoors else journal.SHELTER, troop.cell, 0, 0)


@rule
def can_reach(world: World, cell: int) -> bool:
    return field_from(world, TROOP, world.warrens[0].cell).costs[cell] < CLOSED
