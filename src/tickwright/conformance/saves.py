"""The check `saves`: a run that is saved, sent through JSON and loaded at each step goes on the same."""

import json
from dataclasses import replace
from itertools import islice

from tickwright.conformance.faults import Fault
from tickwright.conformance.recordings import Recording
from tickwright.conformance.snapshots import (
    Comparison,
    Trace,
    as_json,
    first_difference,
    follow,
    snapshot,
    state_snapshot,
)
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Event, State

HINT = (
    "save() must give every field that can change, and load() take each back. "
    "JSON turns tuples into lists, and keys into strings."
)
RELOADED = Comparison("A saved and reloaded run goes differently.", ("played straight", "reloaded"), HINT)
OUTLINE_DEPTH = 6


def reload_throughout(seen: Trace, recording: Recording) -> None:
    state, events = recording.start(), list[Event]()
    for number in range(max(seen) + 1):
        try:
            if number:
                events = recording.steps[number - 1].take(state)
            if number in seen:
                RELOADED.require(seen[number], state_snapshot(state, events), number)
                state = _reloaded(state, recording)
                RELOADED.require(seen[number], snapshot(state), number)
        except IllegalAction as error:
            problem = f"A reloaded run refuses what the run itself took: {error}"
            raise Fault(problem, _lost(recording, number) + HINT, tick=state.time) from None
        except Fault as fault:
            raise replace(fault, hint=_lost(recording, number) + HINT) from None


def _reloaded(state: State, recording: Recording) -> State:
    fresh = recording.start()
    fresh.load(json.loads(as_json(state.save(), "state")))
    return fresh


def _lost(recording: Recording, step: int) -> str:
    """A field that is never saved shows only in its effects, so the objects themselves are compared."""
    state = recording.start()
    for _ in islice(follow(recording, state), max(step - 1, 0), step + 1):
        if found := first_difference(_outline(state), _outline(_reloaded(state, recording)), "self"):
            field, before, after = found
            return f"Reloading turns {field} from {quoted(before)} into {quoted(after)}. "
    return ""


def _outline(value: object, inside: frozenset[int] = frozenset()) -> object:
    if value is None or isinstance(value, str | int | float):
        return value
    if id(value) in inside or len(inside) > OUTLINE_DEPTH:
        return None
    inside = inside | {id(value)}
    if isinstance(value, list | tuple):
        return [_outline(each, inside) for each in value]
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    return {key: _outline(each, inside) for key, each in fields.items()}
