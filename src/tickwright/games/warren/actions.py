"""Actions as players, bots and replays write them, and the rules' orders that they stand for."""

from tickwright.core.errors import IllegalAction, quoted
from tickwright.games.warren import kernel
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import spends
from tickwright.games.warren.rules.fights import can_attack
from tickwright.games.warren.rules.grid import CELLS, x_of, y_of
from tickwright.games.warren.rules.names import (
    ATTACK,
    FALLEN,
    GO,
    HEIRLOOMS,
    HOLD,
    MOVING,
    NIGHT,
    SPENDS,
    STAY,
    TAKE,
)
from tickwright.games.warren.rules.world import MAX_HUNTERS, World, warrens_of

ORDERS = {
    "stay": STAY,
    "hold": HOLD,
    **SPENDS,
    **{f"attack {number}": ATTACK + number for number in range(MAX_HUNTERS)},
    **{f"go {x_of(cell)} {y_of(cell)}": GO + cell for cell in range(CELLS)},
    **{f"take {name}": TAKE + gift for gift, name in enumerate(HEIRLOOMS)},
}
WORDS = {order: words for words, order in ORDERS.items()}
ONWARD = "continue"


def action_for(world: World, order: int) -> str:
    return ONWARD if order == STAY and world.troop.stance == MOVING else WORDS[order]


def order_for(world: World, dials: Dials, action: object) -> int:
    """The order for a legal action. For any other, raises IllegalAction with the reason."""
    order = STAY if action == ONWARD else ORDERS.get(action) if isinstance(action, str) else None
    if order is None:
        raise IllegalAction(
            f"{quoted(action)} is not an action. They are stay, {ONWARD}, hold, go X Y, attack N, "
            f"{', '.join(SPENDS)} and take NAME."
        )
    problem = objection(world, dials, order)
    if problem is None and action != action_for(world, order):
        problem = (
            'The troop is on the move: "continue" or "hold".'
            if action == "stay"
            else "The troop is not moving."
        )
    if problem is not None:
        raise IllegalAction(problem)
    return order


def objection(world: World, dials: Dials, order: int) -> str | None:
    """Why the rules refuse an order now, if they do."""
    if world.phase >= FALLEN:
        return "The run is over."
    if order >= TAKE:
        return None if world.offers[order - TAKE] else "That is not on offer."
    if world.phase != NIGHT:
        return "Take one of the offers first."
    if GO <= order < HOLD:
        return _objection_to_going(world, order - GO)
    if order == HOLD and world.troop.stance != MOVING:
        return "The troop has already stopped."
    if ATTACK <= order < ATTACK + MAX_HUNTERS and not can_attack(world, dials, world.hunters[order - ATTACK]):
        reach = dials.fight.attack_range
        return (
            f"No such hunter is within {reach}."
            if dials.troop.can_attack
            else "These rules allow no attacks."
        )
    return _objection_to_spend(world, dials, order) if order in SPENDS.values() else None


def _objection_to_going(world: World, cell: int) -> str | None:
    if cell == world.troop.cell:
        return "The troop is already there."
    if cell == world.troop.goal:
        return "The troop is already on its way there."
    return None if kernel.can_reach(world, cell) else "There is no way there."


def _objection_to_spend(world: World, dials: Dials, verb: int) -> str | None:
    needed = spends.price(dials, verb) + dials.troop.kept
    return {
        spends.ALLOWED: None,
        spends.FORBIDDEN: "These rules allow no spends.",
        spends.ALREADY_OUT: "One is already out.",
        spends.NOT_STOPPED: "Only while stopped.",
        spends.NOT_HOLDING: "Only while holding in the open.",
        spends.TOO_NEAR: f"Only {dials.dig.spacing} or more from any warren.",
        spends.NO_SOIL: "This ground cannot be dug.",
        spends.LAND_FULL: "The land holds no more warrens.",
        spends.TOO_FEW: f"Needs {needed} people, so that {dials.troop.kept} remain.",
    }[spends.obstacle(world, dials, verb)]


def legal_orders(world: World, dials: Dials, *, open_ground: bool = True) -> list[int]:
    """Letting the tick pass comes first, and warrens come before open ground."""
    if world.phase != NIGHT:
        return [TAKE + gift for gift, is_offered in enumerate(world.offers) if is_offered]
    warrens = [warren.cell for warren in warrens_of(world)]
    attacks = range(ATTACK, ATTACK + world.hunter_count)
    orders = [STAY, HOLD, *attacks, *SPENDS.values(), *(GO + cell for cell in warrens)]
    legal = [order for order in orders if objection(world, dials, order) is None]
    return legal + _orders_to_open_ground(world, warrens) if open_ground else legal


def _orders_to_open_ground(world: World, warrens: list[int]) -> list[int]:
    cells = (cell for cell in range(CELLS) if cell not in warrens)
    return [GO + cell for cell in cells if _objection_to_going(world, cell) is None]
