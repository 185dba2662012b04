"""The check `determinism`: another process, at another time and with other hashes, sees the same run."""

import random
import sys
import traceback
from dataclasses import replace
from types import FrameType
from typing import Any, NoReturn

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault, placed
from tickwright.conformance.recordings import Recording, UnhashedRun
from tickwright.conformance.snapshots import (
    Comparison,
    Trace,
    as_json,
    first_difference,
    follow,
    snapshot,
    trace,
)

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
    "Even one process disagrees with itself. Look for something that outlives a run, such as a list "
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


def same_run(seen: Trace, recording: Recording) -> None:
    state = recording.start()
    for number, events in follow(recording, state):
        if number in seen:
            PROCESSES.require(seen[number], snapshot(state, events), number)


def same_choices(most_steps: int, recording: Recording) -> None:
    """A replay holds what the bot and the built-in judge chose, but a sweep asks them afresh."""
    state, again = recording.start(), UnhashedRun(replace(recording, most_steps=most_steps)).play()
    for first, second in zip(recording.steps, again.steps, strict=False):
        is_alike = as_json(first, "input") == as_json(second, "input")
        if not is_alike and (found := first_difference(first.given, second.given, "input")):
            who = "Game.reply or the bot's own judge" if first.method == "answer" else "The bot"
            hint = "It may use only the state, its dials and its `luck`, and must not rely on a set's order."
            field, *held = found
            values = dict(zip(SIDES, map(repr, held), strict=True))
            problem = f"{who} chose differently in the same state."
            raise Fault(problem, hint, tick=state.time, field=field, values=values)
        first.take(state)


def explain(fault: Fault, recording: Recording) -> NoReturn:
    """Play up to the desync again, and listen for the calls that usually cause one."""
    assert fault.step is not None
    short, caught = replace(recording, steps=recording.steps[: fault.step]), []

    def listen(frame: FrameType, event: str, called: Any) -> None:  # noqa: ANN401
        if hint := _suspicion(frame, event, called):
            stack = [(each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame)]
            caught.append((hint, stack))

    sys.setprofile(listen)
    try:
        first = trace({fault.step}, short)
    finally:
        sys.setprofile(None)
    for hint, stack in reversed(caught):
        # The watchdog reads the clock too, but from no line of the game's.
        if (found := placed(replace(fault, hint=hint), stack, WATCHDOG.folder)).file is not None:
            raise found
    raise replace(fault, hint=SET_ORDER if first == trace({fault.step}, short) else OUTSIDE)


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
