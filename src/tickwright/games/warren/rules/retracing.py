"""How a twin follows the orders of the troop that fell."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import FALLEN, NIGHT, STAY, TAKE
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.legality import refusal
from tickwright.games.warren.rules.tactics import favourite_offer
from tickwright.games.warren.rules.tick import obey
from tickwright.games.warren.rules.troop.spends import ALLOWED


@rule
def retrace(twin: World, dials: Dials, fallen: World, earlier: int, until: int) -> None:
    """Give each order at its old time if it can still be given, and otherwise let the tick pass."""
    while twin.phase < FALLEN and twin.time < until and twin.tally.dawns <= fallen.tally.dawns:
        order = old_order(fallen, twin.order_count, earlier)
        if refusal(twin, dials, order) != ALLOWED:
            order = STAY if twin.phase == NIGHT else TAKE + favourite_offer(twin)
        obey(twin, dials, order)


@rule
def old_order(fallen: World, index: int, earlier: int) -> int:
    """The order at one place in the run, with the last move brought forward."""
    move = fallen.tally.last_move
    if index == move - earlier:
        return fallen.orders[move]
    return STAY if move - earlier < index <= move or index >= fallen.order_count else fallen.orders[index]
