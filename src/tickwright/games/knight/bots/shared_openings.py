"""A short cut for studies of bans: until a banned item is due, a run is the same as with no ban.

So the run with no ban is played once, as far as it is needed, and each ban takes it up from there.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.state import KnightState
from tickwright.kit import Bot, Wait

STRIDE_MS = 20_000
HORIZON_MS = 1_200_000
"""A run that may never end is played no further."""
KEPT = 64
"""Seeds. Each takes about half a megabyte."""


@dataclass(frozen=True)
class Moment:
    state: KnightState
    bot: Bot


def last_shared(state: KnightState, bot: Bot, luck: int) -> Moment:
    """A late moment of this new run, for a bot that never looks at the pool and can be copied."""
    unbanned = state.setup.model_copy(update={"banned": []}).model_dump_json()
    moments = _unbanned_run(type(bot), bot.dials, luck, state.board.seed, state.board.dials, unbanned)
    banned = set(state.setup.banned) - set(state.setup.items)
    while _goes_on(moments[-1].state) and banned.isdisjoint(moments[-1].state.board.dropped):
        moments.append(_after(moments[-1], luck))
    shared = next(each for each in reversed(moments) if banned.isdisjoint(each.state.board.dropped))
    twin = shared.state.copy()
    twin.board.pool = state.board.pool
    return Moment(twin, copy(shared.bot))


@lru_cache(maxsize=KEPT)
def _unbanned_run(
    kind: Callable[[Any], Bot], limits: object, luck: int, seed: int, dials: Dials, setup: str
) -> list[Moment]:
    return [Moment(KnightState(seed, dials, Setup.model_validate_json(setup)), kind(limits).for_run(luck))]


def _goes_on(state: KnightState) -> bool:
    return not state.over and state.board.now < HORIZON_MS


def _after(moment: Moment, luck: int) -> Moment:
    state, bot = moment.state.copy(), copy(moment.bot)
    until = state.board.now + STRIDE_MS
    while not state.over and state.board.now < until:
        if isinstance(choice := bot.choose(state, luck), Wait):
            state.advance(max(choice.until, state.time + 1))
        else:
            state.apply(choice)
    return Moment(state, bot)
