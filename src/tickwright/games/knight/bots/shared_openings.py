"""A short cut for studies of bans: until a banned item is due, a run is the same as with no ban.

So the run with no ban is played once, as far as it is needed, and each ban takes it up from there.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from tickwright.games.knight.actions import draft
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.state import KnightState

STRIDE_MS = 20_000
HORIZON_MS = 1_200_000
"""A run that may never end is kept no further."""
KEPT = 64
"""Seeds. Each takes about half a megabyte."""


class Player(Protocol):
    """A bot that takes no notice of bans, and can be copied."""

    dials: Any

    def play_unheard(self, state: KnightState, moment: int) -> None: ...


@dataclass(frozen=True)
class Moment:
    state: KnightState
    bot: Player


def last_shared(state: KnightState, bot: Player, luck: int, limit: int) -> Moment:
    """A late moment of this new run, before the time limit."""
    unbanned = state.setup.model_copy(update={"banned": []}).model_dump_json()
    moments = _unbanned_run(type(bot), bot.dials, luck, state.board.seed, state.board.dials, unbanned)
    banned = set(state.setup.banned) - set(state.setup.items)

    def is_shared(moment: Moment) -> bool:
        return moment.state.time < limit and banned.isdisjoint(moment.state.board.dropped)

    while _goes_on(moments[-1].state) and is_shared(moments[-1]):
        moments.append(_after(moments[-1]))
    shared = next(filter(is_shared, reversed(moments)))
    twin = shared.state.copy()
    draft.set_pool(twin.board, twin.board.drafted, state.setup.banned)
    return Moment(twin, copy(shared.bot))


@lru_cache(maxsize=KEPT)
def _unbanned_run(
    kind: Callable[[Any], Any], limits: object, luck: int, seed: int, dials: Dials, setup: str
) -> list[Moment]:
    return [Moment(KnightState(seed, dials, Setup.model_validate_json(setup)), kind(limits).for_run(luck))]


def _goes_on(state: KnightState) -> bool:
    return not (state.over or state.board.has_won) and state.board.now < HORIZON_MS


def _after(moment: Moment) -> Moment:
    state, bot = moment.state.copy(), copy(moment.bot)
    bot.play_unheard(state, state.board.now + STRIDE_MS)
    return Moment(state, bot)
