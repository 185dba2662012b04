"""Actions as players, bots and replays write them, and the rules' orders that they stand for."""

from itertools import islice

import numpy as np

from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel, legality
from tickwright.games.warren.rules.base.grid import CELLS, x_of, y_of
from tickwright.games.warren.rules.base.names import ATTACK, GO, HEIRLOOMS, HOLD, MOVING, SPENDS, STAY, TAKE
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, World
from tickwright.games.warren.rules.troop import spends
from tickwright.kit import IllegalAction, quoted

ORDERS = {
    "stay": STAY,
    "hold": HOLD,
    **SPENDS,
    **{f"attack {number}": ATTACK + number for number in range(MAX_HUNTERS)},
    **{f"go {x_of(cell)} {y_of(cell)}": GO + cell for cell in range(CELLS)},
    **{f"take {name}": TAKE + gift for gift, name in enumerate(HEIRLOOMS)},
}
WORDS = {order: words for words, order in ORDERS.items()}
# Most cells can be gone to, so a list of actions is long enough to be worth making in one step.
_WORDS_BY_ORDER = np.array([WORDS.get(order) for order in range(max(WORDS) + 1)], object)
ONWARD = "continue"
REFUSALS = {
    spends.ALLOWED: None,
    spends.FORBIDDEN: "These rules allow no spends.",
    spends.ALREADY_OUT: "One is already out.",
    spends.NOT_STOPPED: "Only while stopped.",
    spends.NOT_HOLDING: "Only while holding in the open.",
    spends.NO_SOIL: "This ground cannot be dug.",
    spends.LAND_FULL: "The land holds no more warrens.",
    legality.RUN_OVER: "The run is over.",
    legality.NOT_OFFERED: "That is not on offer.",
    legality.OFFER_WAITS: "Take one of the offers first.",
    legality.ALREADY_THERE: "The troop is already there.",
    legality.ALREADY_BOUND: "The troop is already on its way there.",
    legality.NO_WAY: "There is no way there.",
    legality.STOPPED: "The troop has already stopped.",
    legality.COMMITTED: "Until it arrives, the troop can only go on, or send a decoy or a rearguard.",
}


def action_for(world: World, order: int) -> str:
    return ONWARD if order == STAY and world.troop.stance == MOVING else WORDS[order]


def order_for(world: World, dials: Dials, action: object) -> int:
    """The order for a legal action. For any other, raises IllegalAction with the reason."""
    order = STAY if action == ONWARD else ORDERS.get(action) if isinstance(action, str) else None
    if order is None:
        raise IllegalAction(
            f"{quoted(action)} is not an action. They are stay, {ONWARD}, go X Y, attack N, "
            f"{', '.join(SPENDS)} and take NAME."
        )
    problem = objection(world, dials, order)
    if problem is None and action != action_for(world, order):
        problem = 'The troop is on the move: "continue".' if action == "stay" else "The troop is not moving."
    if problem is not None:
        raise IllegalAction(problem)
    return order


def objection(world: World, dials: Dials, order: int) -> str | None:
    """Why the rules refuse an order now, if they do."""
    refusal = kernel.refusal(world, dials, order)
    if refusal == legality.NO_PREY:
        reach = dials.fight.attack_range
        return (
            f"No such hunter is within {reach}."
            if dials.troop.can_attack
            else "These rules allow no attacks."
        )
    if refusal == spends.TOO_NEAR:
        return f"Only {dials.dig.spacing} or more from any warren."
    if refusal == spends.TOO_FEW:
        kept = dials.troop.kept
        return f"Needs {spends.price(dials, order) + kept} people, so that {kept} remain."
    return REFUSALS[refusal]


def legal_orders(world: World, dials: Dials, *, open_ground: bool = True) -> list[int]:
    legal = _listed(world, dials)
    return list(islice(legal.orders, legal.count if open_ground else legal.before_open_ground))


def legal_actions(world: World, dials: Dials) -> list[str]:
    legal = _listed(world, dials)
    actions: list[str] = _WORDS_BY_ORDER.take(np.asarray(legal.orders)[: legal.count]).tolist()
    if actions:
        actions[0] = action_for(world, legal.orders[0])
    return actions


def _listed(world: World, dials: Dials) -> legality.Orders:
    legal = legality.Orders()
    kernel.list_orders(world, dials, legal)
    return legal
