"""All that can be seen of a state, and the comparing of two such snapshots."""

import json
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from tickwright.conformance.differences import first_difference, first_non_json
from tickwright.conformance.faults import Failed, Fault
from tickwright.conformance.recordings import Recording, Starter
from tickwright.conformance.watchdog import WATCHDOG
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, State

Snapshot = dict[str, bytes]
"""Packed JSON, by the name with which a field's path starts."""
Trace = dict[int, Snapshot]
"""By the number of steps taken."""
STRETCHES = 8
JSON_HINT = "Use dicts with string keys, lists, strings, finite numbers, booleans and None. Sort a set first."


def examined_steps(recording: Recording, most: int) -> set[int]:
    """Every step of a short run. Of a long one, even stretches from its start to its end."""
    count = len(recording.steps) + 1
    if count <= most:
        return set(range(count))
    length = most // STRETCHES
    starts = [(count - length) * stretch // (STRETCHES - 1) for stretch in range(STRETCHES)]
    return {start + offset for start in starts for offset in range(length)}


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


def trace(recording: Recording, examined: Collection[int]) -> Trace:
    state = Starter(recording.trial)()
    return {
        number: snapshot(state, events) for number, events in follow(recording, state) if number in examined
    }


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
        field, found = first_non_json(value, path) or (path, str(error))
    raise Failed(Fault(f"JSON cannot hold {found}.", JSON_HINT, tick=WATCHDOG.tick, field=field))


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
                values = dict(zip(self.sides, (found.first, found.second), strict=True))
                tick = json.loads(zlib.decompress(first["time"]))
                fault = Fault(self.problem, self.hint, tick=tick, step=step, field=found.path, values=values)
                raise Failed(fault)


def _packed(parts: Mapping[str, object]) -> Snapshot:
    return {name: zlib.compress(as_json(part, name).encode(), 1) for name, part in parts.items()}


def _unpacked(packed: bytes) -> object:
    return json.loads(zlib.decompress(packed))
