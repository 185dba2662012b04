"""Playing a replay again, and checking its claims against what happens."""

from collections.abc import Iterator
from dataclasses import dataclass

from tickwright.core.dice import checked_seed
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Event
from tickwright.core.registry import find_game
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run


class Mismatch(Exception):
    """A well-formed replay claims something that the rules do not produce."""


def recorded_rules(replay: Replay) -> Rules:
    return Rules.recorded(find_game(replay.game), replay.revision, replay.dials)


def restart(replay: Replay) -> Run:
    """The replay's run, before its first input."""
    return Run(recorded_rules(replay), checked_seed(replay.seed), replay.setup, replay.bot)


def play_back(replay: Replay, run: Run) -> Iterator[list[Event]]:
    """Feed a restarted run its inputs, yielding the events of each. Raises Mismatch at a false claim."""
    claimed = {checkpoint.after: checkpoint.state_hash for checkpoint in replay.checkpoints}
    for count, given in enumerate(replay.inputs, start=1):
        try:
            events = run.take(given)
        except IllegalAction as error:
            shown = quoted(given.answer if given.action is None else given.action)
            raise Mismatch(f"input {count} ({shown} at t={given.t}) is illegal: {error}") from None
        if count in claimed and claimed.pop(count) != run.state_hash:
            raise Mismatch(f"the state after input {count} (t={run.time}) is not the recorded one.")
        yield events
    if claimed:
        raise Mismatch(f"there is a checkpoint after input {min(claimed)}, but fewer inputs than that.")
    if replay.result.time > run.time and run.rules.game.manifest.clock != "turns":
        try:
            yield run.advance(replay.result.time)
        except IllegalAction as error:
            raise Mismatch(f"the run cannot reach its claimed time: {error}") from None
    _check_result(replay, run)


def _check_result(replay: Replay, run: Run) -> None:
    claim, truth = replay.result, run.result()
    # Only claimed metrics are compared, so that a game can gain new ones.
    pairs = [
        (f"metric {quoted(name)}", value, truth.metrics.get(name)) for name, value in claim.metrics.items()
    ]
    facts = [(name, getattr(claim, name), getattr(truth, name)) for name in ("time", "over", "state_hash")]
    for name, claimed, found in pairs + facts:
        if claimed != found:
            raise Mismatch(f"it claims {name} = {quoted(claimed)}, but the rules give {quoted(found)}.")


@dataclass(frozen=True)
class Verdict:
    run: Run
    """As far as the replay could be played."""
    problem: str | None


def verify(replay: Replay, heard: list[Event] | None = None) -> Verdict:
    """`heard` is given the events along the way."""
    run = restart(replay)
    try:
        for events in play_back(replay, run):
            if heard is not None:
                heard += events
    except Mismatch as mismatch:
        return Verdict(run, str(mismatch))
    return Verdict(run, None)
