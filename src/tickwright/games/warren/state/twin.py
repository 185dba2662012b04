"""The twin line: the same run with its last move made a little earlier."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import islice

from tickwright.games.warren.actions import action_for
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.dials.bots import SKILLED
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.names import FALLEN
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.tactics import Tactic
from tickwright.games.warren.view.story import twin_fate
from tickwright.kit import Action, Fields

HYBRID = Tactic(**asdict(SKILLED))
Birth = Callable[[], World]
"""Gives this run's world as it began. All but `twin_actions` can take any from before the twins part."""


def has_twins(fallen: World) -> bool:
    return fallen.phase == FALLEN and fallen.tally.moves > 0


def played_twins(fallen: World, dials: Dials, reborn: Birth) -> Iterator[World]:
    """One tick earlier, then two, but none before dusk. Use each before asking for the next.

    A twin follows the player's orders while they last, and then `hybrid` plays on until that night's dawn.
    """
    if not has_twins(fallen):
        return
    earliest = min(dials.twin.earliest, fallen.tally.last_move_tick)
    # All the twins share the run up to the earliest one's move, so that part is played once.
    twin = reborn()
    kernel.retrace(twin, dials, fallen, 0, fallen.tally.last_move_time - earliest)
    parting = twin.copy()
    for earlier in range(1, earliest + 1):
        twin.take_on(parting, up_to="memo")
        kernel.retrace(twin, dials, fallen, earlier, fallen.time)
        kernel.play_on(twin, dials, HYBRID, 0, fallen.time + dials.night.ticks - fallen.tick)
        yield twin


def twins(fallen: World, dials: Dials, reborn: Birth) -> list[Fields]:
    """How each fared. One that would have moved before dusk has no fate."""
    fates = [twin_fate(twin, fallen, dials) for twin in played_twins(fallen, dials, reborn)]
    fates += [twin_fate(None, fallen, dials)] * (dials.twin.earliest - len(fates)) * has_twins(fallen)
    return [{"earlier": earlier, **fate} for earlier, fate in enumerate(fates, 1)]


def twin_actions(fallen: World, dials: Dials, reborn: Birth, number: int) -> list[Action] | None:
    twin = next(islice(played_twins(fallen, dials, reborn), number, None), None)
    if twin is None:
        return None
    world, actions = reborn(), []
    for order in islice(twin.orders, twin.order_count):
        actions.append(action_for(world, order))
        kernel.obey(world, dials, order)
    return actions
