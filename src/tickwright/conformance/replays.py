"""The check `replays`: a run, written as a replay and read again, verifies and ends in the same state."""

from bisect import bisect_left
from dataclasses import replace

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault
from tickwright.conformance.recordings import RecordedRun, Recording, Trial
from tickwright.conformance.snapshots import Comparison, state_snapshot
from tickwright.core.errors import BadInput
from tickwright.core.game import Event
from tickwright.core.playback import Mismatch, play_back, restart
from tickwright.core.replay import Replay

HINT = (
    "A replay holds the seed, dials, setup and inputs, as JSON, and nothing else. A bot must not change the "
    "state that it is shown, and one long advance() must do what many short ones do."
)
REPLAYED = Comparison("The replay does not lead to the run that was played.", ("played", "replayed"), HINT)


def round_trip(recording: Recording) -> int:
    """Gives the number of inputs. On a fault, it seeks the shortest replay that shows one."""
    count = len(recording.steps)
    if (fault := _fault_after(recording, count)) is None:
        return sum(step.method != "advance" for step in recording.steps)
    # Doubling finds an early fault even if the run later heals.
    low, high = 0, 0
    while high < count and _fault_after(recording, high) is None:
        low, high = high + 1, min(2 * high + 1, count)
    first = bisect_left(range(high), True, low, key=lambda steps: _fault_after(recording, steps) is not None)
    raise _fault_after(recording, first) or fault


def _fault_after(trial: Trial, steps: int) -> Fault | None:
    played = RecordedRun(replace(trial, most_steps=steps)).play()
    heard: list[Event] = []
    mismatch = None
    try:
        replay = Replay.parse(played.replay().text())
        again = restart(replay)
    except BadInput as error:
        return Fault(f"Its replay cannot be read again: {error}", HINT, tick=played.time)
    try:
        for events in play_back(replay, again):
            WATCHDOG.beat(again.time)
            heard += events
    except Mismatch as error:
        mismatch = Fault(f"Its replay does not verify: {error}", HINT, tick=again.time)
    if mismatch is not None and len(again.inputs) < len(played.inputs):
        return mismatch
    try:
        REPLAYED.require(
            state_snapshot(played.state, played.events), state_snapshot(again.state, heard), steps
        )
    except Fault as fault:
        return fault
    return mismatch
