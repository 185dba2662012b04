"""The check `determinism`: another process, at another time and with other hashes, sees the same run."""

import random
import sys
import traceback
from dataclasses import replace
from types import FrameType
from typing import Any

from tickwright.conformance.differences import first_difference
from tickwright.conformance.faults import Failed, Fault, placed
from tickwright.conformance.recordings import Recording, Starter, record
from tickwright.conformance.snapshots import Comparison, Trace, as_json, follow, snapshot, trace
from tickwright.conformance.watchdog import WATCHDOG

SIDES = ("in one process", "in another")
PROCESSES = Comparison("The same seed and inputs gave two different runs.", SIDES)
USE_DICE = "Roll with tickwright.kit.roll, from the run's seed."
CLOCK = "This line reads the clock. A rule may know only the game's own time."
GLOBAL_RANDOM = f"This line draws on the global `random`, which no seed governs. {USE_DICE}"
UNSEEDED = f"This line draws on randomness that no seed governs. {USE_DICE}"
IDENTITY = "This line uses hash() or id(), which differ from process to process."
SET_ORDER = (
    "One process agrees with itself, so the usual cause is the order of a set of strings: loop over "
    "sorted(...) or keep a list. Else look for a clock or random number read at import."
)
OUTSIDE = (
    "Even one process disagrees with itself. Snapshot for something that outlives a run, such as a list "
    "in a class or module, or for unseeded randomness, such as NumPy's."
)
CLOCKS = {"time", "time_ns", "monotonic", "monotonic_ns", "perf_counter", "perf_counter_ns", "process_time"}
CLOCKS |= {
    "localtime",
    "gmtime",
    "strftime",
    "datetime.now",
    "datetime.utcnow",
    "datetime.today",
    "date.today",
}


def same_run(recording: Recording, seen: Trace) -> None:
    state = Starter(recording.trial)()
    for number, events in follow(recording, state):
        if number in seen:
            PROCESSES.require(seen[number], snapshot(state, events), number)


def same_choices(recording: Recording, most_steps: int) -> None:
    """A replay holds what the bot and the built-in judge chose, but a sweep asks them afresh."""
    state, again = Starter(recording.trial)(), record(recording.trial, most_steps)
    for first, second in zip(recording.steps, again.steps, strict=False):
        if as_json(first, "input") != as_json(second, "input") and (
            found := first_difference(first.given, second.given, "input")
        ):
            who = "Game.reply or the bot's own judge" if first.method == "answer" else "The bot"
            hint = "It may use only the state, its dials and its `luck`, and must not rely on a set's order."
            values = dict(zip(SIDES, (repr(found.first), repr(found.second)), strict=True))
            problem = f"{who} chose differently in the same state."
            raise Failed(Fault(problem, hint, tick=state.time, field=found.path, values=values))
        first.take(state)


def with_cause(fault: Fault, recording: Recording) -> Fault:
    """Play up to the desync again, and listen for the calls that usually cause one."""
    assert fault.step is not None
    short, caught = recording._replace(steps=recording.steps[: fault.step]), []

    def listen(frame: FrameType, event: str, called: Any) -> None:  # noqa: ANN401
        if hint := _suspicion(frame, event, called):
            stack = [(each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame)]
            caught.append((hint, stack))

    sys.setprofile(listen)
    try:
        first = trace(short, {fault.step})
    finally:
        sys.setprofile(None)
    for hint, stack in reversed(caught):
        # The watchdog reads the clock too, but from no line of the game's.
        if (found := placed(replace(fault, hint=hint), stack, WATCHDOG.folder)).file is not None:
            return found
    return replace(fault, hint=SET_ORDER if first == trace(short, {fault.step}) else OUTSIDE)


def _suspicion(frame: FrameType, event: str, called: Any) -> str | None:  # noqa: ANN401
    if event == "call" and frame.f_code is random.Random.seed.__code__ and frame.f_locals["a"] is None:
        return UNSEEDED
    if event != "c_call":
        return None
    if called in (hash, id):
        return IDENTITY if frame.f_code.co_filename.startswith(str(WATCHDOG.folder)) else None
    if getattr(called, "__self__", None) is random.random.__self__:  # type: ignore[attr-defined]
        return GLOBAL_RANDOM
    name = getattr(called, "__qualname__", "")
    return CLOCK if name in CLOCKS else UNSEEDED if name == "urandom" else None
