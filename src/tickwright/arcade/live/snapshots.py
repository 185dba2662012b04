"""A long run opens from its last snapshot and the inputs since. A snapshot is only a cache of the log."""

from dataclasses import dataclass
from typing import Self

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.playback import restart
from tickwright.core.replay import Replay
from tickwright.core.run import Run


@dataclass(frozen=True)
class Snapshot:
    time: int
    taken: int
    """How many inputs it holds the results of."""
    state: Fields

    @classmethod
    def of(cls, run: Run) -> Self:
        return cls(run.time, len(run.inputs), run.state.save())


def resumed(replay: Replay, snapshot: Snapshot) -> Run | None:
    """None unless it leads to exactly the stored state. The log must then be played from the start."""
    run = restart(replay)
    try:
        run.state.load(snapshot.state)
        run.inputs = replay.inputs[: snapshot.taken]
        run.checkpoints = [each for each in replay.checkpoints if each.after <= snapshot.taken]
        for given in replay.inputs[snapshot.taken :]:
            run.advance(given.t)
            run.take(given)
        run.advance(replay.result.time)
    # Whatever an older version's fields, or damaged ones, may raise in a game's code.
    except (BadInput, LookupError, TypeError, ValueError):
        return None
    return run if run.state_hash == replay.result.state_hash else None
