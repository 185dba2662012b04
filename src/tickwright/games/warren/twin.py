"""The twin line: the same run with its last move made a little earlier."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tickwright.games.warren import kernel
from tickwright.games.warren.actions import legal_orders, objection
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.names import FALLEN, GO, HOLD, MOVING, NIGHT, STAY
from tickwright.games.warren.rules.world import World


@dataclass(frozen=True)
class Twin:
    earlier: int
    lived: bool | None
    """None when the night had not yet begun that many ticks before the move."""


def twins(fallen: World, dials: Dials, reborn: Callable[[], World]) -> list[Twin]:
    """Empty if the troop never moved. `reborn` gives this run's world as it began."""
    orders = list(fallen.orders)[: fallen.order_count]
    moves = list(_moves(reborn(), dials, orders))
    if not moves:
        return []
    index, tick = moves[-1]
    return [
        Twin(earlier, _lives(reborn(), dials, orders, index, earlier, fallen) if earlier <= tick else None)
        for earlier in range(1, dials.twin.earliest + 1)
    ]


def _moves(world: World, dials: Dials, orders: list[int]) -> Iterator[tuple[int, int]]:
    """Each setting out from a stop: its place among the orders, and the night's ticks before it."""
    for index, order in enumerate(orders):
        if GO <= order < HOLD and world.troop.stance != MOVING:
            yield index, world.tick
        kernel.obey(world, dials, order)


def _lives(world: World, dials: Dials, orders: list[int], move: int, earlier: int, fallen: World) -> bool:
    """The twin gives every later order at its old time if it still can, and otherwise lets the tick pass."""
    script = iter([*orders[: move - earlier], orders[move], *[STAY] * earlier, *orders[move + 1 :]])
    deadline = fallen.time + dials.twin.grace
    while world.phase < FALLEN and world.time < deadline and world.tally.dawns <= fallen.tally.dawns:
        order = next(script, STAY)
        if objection(world, dials, order) is not None:
            order = STAY if world.phase == NIGHT else legal_orders(world, dials)[0]
        kernel.obey(world, dials, order)
    return world.phase != FALLEN
