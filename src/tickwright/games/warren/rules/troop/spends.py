"""Spending people: decoys, rearguards, scouts and digging."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, names
from tickwright.games.warren.rules.base.grid import NOWHERE, distance
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.world import MAX_WARRENS, World
from tickwright.games.warren.rules.hunters.roster import soonest_hunter
from tickwright.games.warren.rules.land.ground import add_warren, is_mainland, nearest_warren
from tickwright.games.warren.rules.land.paths import TROOP, downhill, field_from
from tickwright.games.warren.rules.troop.stats import speed, strength_a_person

ALLOWED, FORBIDDEN, ALREADY_OUT, NOT_STOPPED, NOT_HOLDING, TOO_NEAR, NO_SOIL, LAND_FULL, TOO_FEW = range(9)


@rule
def price(dials: Dials, verb: int) -> int:
    if verb == names.SEND_DECOY:
        return dials.decoy.cost
    if verb == names.LEAVE_REARGUARD:
        return dials.rearguard.cost
    return dials.scout.cost if verb == names.SEND_SCOUT else dials.dig.cost


@rule
def obstacle(world: World, dials: Dials, verb: int) -> int:
    """Why a spend cannot be made now, or ALLOWED."""
    troop = world.troop
    if not dials.troop.can_spend:
        return FORBIDDEN
    if verb == names.SEND_DECOY and world.decoy.ticks_left > 0:
        return ALREADY_OUT
    if verb == names.LEAVE_REARGUARD and world.rearguard.cell != NOWHERE:
        return ALREADY_OUT
    if verb == names.SEND_SCOUT and troop.stance == names.MOVING:
        return NOT_STOPPED
    if verb == names.DIG and troop.stance != names.HOLDING:
        return NOT_HOLDING
    if verb == names.DIG and world.warren_count == MAX_WARRENS:
        return LAND_FULL
    if verb == names.DIG and not has_room_for_warren(world, dials, troop.cell):
        return TOO_NEAR if is_mainland(world, troop.cell) else NO_SOIL
    from_troop = price(dials, verb) - troop.reserve
    return TOO_FEW if from_troop > 0 and troop.size - from_troop < dials.troop.kept else ALLOWED


@rule
def has_room_for_warren(world: World, dials: Dials, cell: int) -> bool:
    gap = distance(cell, world.warrens[nearest_warren(world, cell)].cell)
    return gap >= dials.dig.spacing and is_mainland(world, cell) and world.warren_count < MAX_WARRENS


@rule
def spend(world: World, dials: Dials, verb: int) -> None:
    troop, cost = world.troop, price(dials, verb)
    from_reserve = min(cost, troop.reserve)
    troop.reserve -= from_reserve
    troop.size -= cost - from_reserve
    world.tally.spent += cost
    world.tally.spends += 1
    if verb == names.SEND_DECOY:
        send_decoy(world, dials)
        note(world, journal.DECOY_SENT, world.decoy.goal, 0, cost)
    elif verb == names.LEAVE_REARGUARD:
        world.rearguard.cell = troop.cell
        world.rearguard.strength = cost * strength_a_person(world, dials)
        note(world, journal.REARGUARD_LEFT, troop.cell, 0, cost)
    elif verb == names.SEND_SCOUT:
        # One is counted off before this tick ends.
        troop.scouting = dials.scout.ticks + 1
        note(world, journal.SCOUT_SENT, troop.cell, 0, cost)
    else:
        add_warren(world, troop.cell, kind_to_dig(world, dials), depth_to_dig(dials))
        troop.stance = names.SHELTERED
        troop.stopped_for = troop.cover = 0
        world.tally.digs += 1
        note(world, journal.DUG, troop.cell, depth_to_dig(dials), cost)


@rule
def depth_to_dig(dials: Dials) -> int:
    return names.SHALLOW - dials.dig.depth


@rule
def kind_to_dig(world: World, dials: Dials) -> int:
    best, strongest = names.NURSERY, dials.dig.attuned
    for kind in range(names.WARREN_KIND_COUNT):
        if world.troop.attunement[kind] > strongest:
            best, strongest = kind, world.troop.attunement[kind]
    return best


@rule
def decoy_goal(world: World, dials: Dials) -> int:
    """The warren that hunters would reach last, other than the one that the troop is in or bound for."""
    goal, latest = world.troop.cell, -1
    for number in range(world.warren_count):
        cell = world.warrens[number].cell
        if cell != world.troop.goal and soonest_hunter(world, dials, cell) > latest:
            goal, latest = cell, soonest_hunter(world, dials, cell)
    return goal


@rule
def send_decoy(world: World, dials: Dials) -> None:
    decoy = world.decoy
    decoy.ticks_left = dials.decoy.ticks
    decoy.cell = world.troop.cell
    decoy.goal = decoy_goal(world, dials)
    decoy.points = 0


@rule
def run_decoy(world: World, dials: Dials) -> None:
    decoy, field = world.decoy, field_from(world, TROOP, world.decoy.goal)
    decoy.points += speed(world, dials)
    step = downhill(field, decoy.cell)
    while step != decoy.cell and world.memo.troop_steps.costs[step] <= decoy.points:
        decoy.points -= world.memo.troop_steps.costs[step]
        decoy.cell = step
        step = downhill(field, step)


@rule
def age_spends(world: World) -> None:
    world.troop.scouting = max(0, world.troop.scouting - 1)
    if world.decoy.ticks_left == 1:
        note(world, journal.DECOY_GONE, world.decoy.cell, 0, 0)
    world.decoy.ticks_left = max(0, world.decoy.ticks_left - 1)
