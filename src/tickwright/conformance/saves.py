"""The check `saves`: a run that is saved, sent through JSON and loaded at each step goes on the same."""

import json
from dataclasses import replace
from itertools import islice

from tickwright.conformance.differences import first_difference
from tickwright.conformance.faults import Failed, Fault
from tickwright.conformance.recordings import Recording, Starter
from tickwright.conformance.snapshots import Comparison, Trace, as_json, follow, snapshot, state_snapshot
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Event, State

HINT = (
    "save() must give every field that can change, and load() take each back. "
    "JSON turns tuples into lists, and keys into strings."
)
RELOADED = Comparison("A saved and reloaded run goes differently.", ("played straight", "reloaded"), HINT)
OUTLINE_DEPTH = 6


def reload_throughout(recording: Recording, seen: Trace) -> None:
    start, number = Starter(recording.trial), 0
    state = start()
    events: list[Event] = []
    try:
        for number in range(max(seen) + 1):
            if number:
                events = recording.steps[number - 1].take(state)
            if number in seen:
                RELOADED.require(seen[number], state_snapshot(state, events), number)
                state = _reloaded(state, start)
                RELOADED.require(seen[number], snapshot(state), number)
    except IllegalAction as error:
        fault = Fault(f"A reloaded run refuses what the run itself took: {error}", HINT, tick=state.time)
    except Failed as failed:
        fault = failed.fault
    else:
        return
    raise Failed(replace(fault, hint=_lost(recording, start, number) + HINT))


def _reloaded(state: State, start: Starter) -> State:
    fresh = start()
    fresh.load(json.loads(as_json(state.save(), "state")))
    return fresh


def _lost(recording: Recording, start: Starter, step: int) -> str:
    """A field that is never saved shows only in its effects, so the objects themselves are compared."""
    state = start()
    for _ in islice(follow(recording, state), max(step - 1, 0), step + 1):
        if found := first_difference(
            _outline(state, set()), _outline(_reloaded(state, start), set()), "self"
        ):
            return f"Reloading turns {found.path} from {quoted(found.first)} into {quoted(found.second)}. "
    return ""


def _outline(value: object, inside: set[int]) -> object:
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
