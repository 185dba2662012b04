"""The check `copies`: a copy has the same future, and nothing done to it reaches the original."""

from tickwright.conformance.faults import Fault
from tickwright.conformance.recordings import Recording
from tickwright.conformance.snapshots import Comparison, Trace, state_snapshot
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, State

SHARED = Comparison(
    "Playing on in a copy changed the original.",
    ("before", "after"),
    "The two share this field, as after a shallow copy. copy() must copy every list, dict and object "
    "that can change, as copy.deepcopy does.",
)
UNLIKE = Comparison("A copy goes differently.", ("original", "copy"), "copy() must carry over every field.")
SALT = 0x5A17


def copy_throughout(seen: Trace, recording: Recording) -> None:
    """At each step the run goes on in a copy, and the original is left behind to be watched."""
    state = recording.start()
    events: list[Event] = []
    left: tuple[int, State] | None = None
    for number in range(max(seen) + 1):
        try:
            if number:
                events = recording.steps[number - 1].take(state)
        except IllegalAction as error:
            problem = f"A copy refuses what the original took: {error}"
            raise Fault(problem, UNLIKE.hint, tick=state.time) from None
        if number not in seen:
            continue
        if left is not None:
            SHARED.require(seen[left[0]], state_snapshot(left[1]), number)
        UNLIKE.require(seen[number], state_snapshot(state, events), number)
        state.copy().salt(SALT)
        SHARED.require(seen[number], state_snapshot(state), number)
        left, state = (number, state), state.copy()
        UNLIKE.require(seen[number], state_snapshot(state), number)
