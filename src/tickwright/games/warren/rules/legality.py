"""Which orders the rules allow. `actions.py` puts a refusal into words."""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, World
from tickwright.games.warren.rules.troop.fights import can_attack
from tickwright.games.warren.rules.troop.spends import ALLOWED, TOO_FEW, obstacle
from tickwright.games.warren.rules.troop.stats import is_committed
from tickwright.games.warren.rules.troop.travel import can_reach

# These follow on from the obstacles to a spend.
RUN_OVER, NOT_OFFERED, OFFER_WAITS, ALREADY_THERE, ALREADY_BOUND, NO_WAY, STOPPED, NO_PREY, COMMITTED = range(
    TOO_FEW + 1, TOO_FEW + 10
)


class Orders(Struct):
    count: int
    before_open_ground: int
    """How many there are without those that go to a cell with no warren."""
    orders: Annotated[Array[int], CELLS + MAX_HUNTERS, "h"]


@rule
def refusal(world: World, dials: Dials, order: int) -> int:
    """Why an order cannot be given now, or ALLOWED."""
    if world.phase >= names.FALLEN:
        return RUN_OVER
    if order >= names.TAKE:
        return ALLOWED if world.offers[order - names.TAKE] else NOT_OFFERED
    if world.phase != names.NIGHT:
        return OFFER_WAITS
    if order >= names.SEND_DECOY:
        return obstacle(world, dials, order)
    if order != names.STAY and is_committed(world, dials):
        return COMMITTED
    if order >= names.ATTACK:
        return ALLOWED if can_attack(world, dials, world.hunters[order - names.ATTACK]) else NO_PREY
    if order == names.HOLD:
        return ALLOWED if world.troop.stance == names.MOVING else STOPPED
    return ALLOWED if order == names.STAY else refusal_to_go(world, order - names.GO)


@rule
def refusal_to_go(world: World, cell: int) -> int:
    if cell == world.troop.cell:
        return ALREADY_THERE
    if cell == world.troop.goal:
        return ALREADY_BOUND
    return ALLOWED if can_reach(world, cell) else NO_WAY


@rule
def list_orders(world: World, dials: Dials, legal: Orders) -> None:
    """Letting the tick pass comes first, and warrens come before open ground."""
    legal.count = 0
    for order in (names.STAY, names.HOLD):
        admit(world, dials, legal, order)
    for number in range(world.hunter_count):
        admit(world, dials, legal, names.ATTACK + number)
    for verb in range(names.SEND_DECOY, names.TAKE, names.OBJECTS):
        admit(world, dials, legal, verb)
    for gift in range(names.HEIRLOOM_COUNT):
        admit(world, dials, legal, names.TAKE + gift)
    for number in range(world.warren_count):
        admit(world, dials, legal, names.GO + world.warrens[number].cell)
    legal.before_open_ground = legal.count
    for cell in range(FIRST, LAST):
        if world.places[cell] < names.FIRST_WARREN:
            admit(world, dials, legal, names.GO + cell)


@rule
def admit(world: World, dials: Dials, legal: Orders, order: int) -> None:
    if refusal(world, dials, order) == ALLOWED:
        legal.orders[legal.count] = order
        legal.count += 1
