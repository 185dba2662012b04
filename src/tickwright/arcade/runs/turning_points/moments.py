"""The moments at which a run's player chose something, and what a bot would have chosen there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from tickwright.arcade.live.lookahead import next_change
from tickwright.core.bots.episodes import Choice
from tickwright.core.dice import fold
from tickwright.core.game import Bot, State, Wait
from tickwright.core.playback import restart
from tickwright.core.replay import Replay
from tickwright.core.run import Run

REACTION_MS = 500
"""A shorter pause is not held against a player."""
SHORTEST_WAIT_MS = 1000
MOST_WAITS = 200
"""A long pause is cut into about so many for the whole run."""
ADVICE_DICE = 0xAD71CE


@dataclass(frozen=True)
class Moment:
    taken: int
    """How many inputs the run had."""
    time: int
    played: Choice
    advised: Choice | None
    """None if the bot would have done the same."""


def moments_of(replay: Replay, bot: Bot) -> list[Moment]:
    run, moments = restart(replay), list[Moment]()

    def note(played: Choice) -> None:
        moments.append(
            Moment(len(run.inputs), run.time, played, _advice(run.state, bot, played, len(moments)))
        )

    for given in [*replay.inputs, None]:
        for wait in _waits(run, replay.result.time if given is None else given.t, replay.result.time):
            note(wait)
        if given is not None:
            run.advance(given.t)
            if given.answer is None:
                note(given.action)
            run.take(given)
    return moments


def _waits(run: Run, until: int, duration: int) -> Iterator[Wait]:
    """While a clock runs, to do nothing is a choice too. The run is advanced to the start of each."""
    manifest = run.rules.game.manifest
    if manifest.clock == "turns":
        return
    reaction = -(-REACTION_MS // manifest.ms_a_unit)
    length = max(SHORTEST_WAIT_MS // manifest.ms_a_unit, duration // MOST_WAITS, 1)
    for start in range(run.time + reaction, until - reaction + 1, length):
        run.advance(start)
        if next_change(run.state) is None:
            return
        yield Wait(min(start + length, until))


def _advice(state: State, bot: Bot, played: Choice, number: int) -> Choice | None:
    """The bot's own choice. To take whichever move did best in playouts would be to read hidden state."""
    unseen, luck = state.copy(), fold(ADVICE_DICE, number)
    unseen.salt(luck)
    # A bot may fail in a position that it would never have got into. It then has no advice.
    with suppress(Exception):
        choice = bot.for_run(luck).choose(unseen, luck)
        is_same = isinstance(played, Wait) if isinstance(choice, Wait) else choice == played
        return None if is_same else choice
    return None
