"""All that can be seen of a state, and the comparing of two such snapshots."""

import json
import math
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault
from tickwright.conformance.recordings import Recording
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.files import MAX_DEPTH
from tickwright.core.game import Event, State

Snapshot = dict[str, bytes]
"""Packed JSON, by the name with which a field's path starts."""
Trace = dict[int, Snapshot]
"""By the number of steps taken."""
STRETCHES = 8
MISSING = "(missing)"
JSON_HINT = "Use dicts with string keys, lists, strings, finite numbers, booleans and None. Sort a set first."


def examined_steps(steps: int, most: int) -> frozenset[int]:
    """Every step of a short run. Of a long one, even stretches from its start to its end."""
    count = steps + 1
    if count <= most:
        return frozenset(range(count))
    length = most // STRETCHES
    starts = [(count - length) * stretch // (STRETCHES - 1) for stretch in range(STRETCHES)]
    return frozenset(start + offset for start in starts for offset in range(length))


def follow(recording: Recording, state: State) -> Iterator[tuple[int, list[Event]]]:
    """Take the recording's steps, and stop early where a game that is not deterministic leaves them."""
    yield 0, []
    for number, step in enumerate(recording.steps, start=1):
        if state.over:
            return
        try:
            events = step.take(state)
        except IllegalAction as error:
            yield number, [{"t": state.time, "type": "refusal", "text": str(error)}]
            return
        yield number, events


def trace(examined: Collection[int], recording: Recording) -> Trace:
    state = recording.start()
    return {at: snapshot(state, events) for at, events in follow(recording, state) if at in examined}


def state_snapshot(state: State, events: list[Event] | None = None) -> Snapshot:
    """The cheap part of a snapshot."""
    WATCHDOG.beat(state.time)
    parts = {"state": state.save(), "time": state.time, "over": state.over}
    return _packed(parts if events is None else parts | {"events": events})


def snapshot(state: State, events: list[Event] | None = None) -> Snapshot:
    seen = state_snapshot(state, events)
    question = None if state.over else state.question()
    actions = [] if state.over or question is not None else state.actions()
    shown = {"question": question, "actions": actions, "metrics": state.metrics(), "view": state.view()}
    return seen | _packed(shown)


def as_json(value: object, path: str) -> str:
    try:
        return json.dumps(value, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        field, found = _first_non_json(value, path) or (path, str(error))
    raise Fault(f"JSON cannot hold {found}.", JSON_HINT, tick=WATCHDOG.tick, field=field)


@dataclass(frozen=True)
class Comparison:
    """What it means when two snapshots differ."""

    problem: str
    sides: tuple[str, str]
    hint: str | None = None

    def require(self, first: Snapshot, second: Snapshot, step: int) -> None:
        """That they agree in every part which both have."""
        for name in first:
            if second.get(name, first[name]) == first[name]:
                continue
            if found := first_difference(_unpacked(first[name]), _unpacked(second[name]), name):
                field, *held = found
                values = dict(zip(self.sides, held, strict=True))
                tick = json.loads(zlib.decompress(first["time"]))
                raise Fault(self.problem, self.hint, tick=tick, step=step, field=field, values=values)


def _packed(parts: Mapping[str, object]) -> Snapshot:
    return {name: zlib.compress(as_json(part, name).encode(), 1) for name, part in parts.items()}


def _unpacked(packed: bytes) -> object:
    return json.loads(zlib.decompress(packed))


def first_difference(first: object, second: object, path: str) -> tuple[str, object, object] | None:
    """Its path, and what each has there.

    A table's order does not count. 1, 1.0 and true differ, as they do in a state's hash.
    """
    if isinstance(first, dict) and isinstance(second, dict):
        pairs = {key: (first.get(key, MISSING), second.get(key, MISSING)) for key in first | second}
    elif isinstance(first, list) and isinstance(second, list):
        pairs = dict(enumerate(zip_longest(first, second, fillvalue=MISSING)))
    else:
        return None if repr(first) == repr(second) else (path, first, second)
    found = (first_difference(one, other, _inside(path, key)) for key, (one, other) in pairs.items())
    return next(filter(None, found), None)


def _first_non_json(value: object, path: str, depth: int = 0) -> tuple[str, str] | None:
    """Its path, and what is there."""
    if depth > MAX_DEPTH:
        return path, f"more than {MAX_DEPTH} levels of nesting"
    if isinstance(value, dict):
        for key in value:
            if not (key is None or isinstance(key, str | int | float)):
                return path, f"the key {quoted(key)}"
    elif isinstance(value, float) and not math.isfinite(value):
        return path, str(value)
    elif value is None or isinstance(value, str | int | float):
        return None
    elif not isinstance(value, list | tuple):
        return path, f"a value of the type {type(value).__name__}"
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    return next(filter(None, (_first_non_json(v, _inside(path, key), depth + 1) for key, v in inner)), None)


def _inside(path: str, key: object) -> str:
    if isinstance(key, str):
        return f"{path}.{key}" if key.isidentifier() else f"{path}[{json.dumps(key)}]"
    return f"{path}[{key}]"
