"""The twin line: the same run with its last move made a little earlier."""

from collections.abc import Callable

from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.names import FALLEN
from tickwright.games.warren.rules.base.world import World
from tickwright.kit import Fields


def twins(fallen: World, dials: Dials, reborn: Callable[[], World]) -> list[Fields]:
    """`reborn` gives this run's world as it began. A twin that would move before dusk has no fate."""
    tally = fallen.tally
    if fallen.phase != FALLEN or tally.moves == 0:
        return []
    earliest = min(dials.twin.earliest, tally.last_move_tick)
    # All the twins share the run up to the earliest one's move, so that part is played once.
    twin = reborn()
    kernel.retrace(twin, dials, fallen, 0, tally.last_move_time - earliest)
    parting, fates = twin.copy(), {}
    for earlier in range(1, earliest + 1):
        twin.take_on(parting, up_to="memo")
        kernel.retrace(twin, dials, fallen, earlier, fallen.time + dials.twin.grace)
        fates[earlier] = twin.phase != FALLEN
    return [{"earlier": ticks, "lived": fates.get(ticks)} for ticks in range(1, dials.twin.earliest + 1)]
