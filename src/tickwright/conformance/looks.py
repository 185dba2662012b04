"""All that can be seen of a state, and the comparing of two such looks."""

import json
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from tickwright.conformance.differences import first_difference, first_non_json
from tickwright.conformance.faults import Failed, Fault
from tickwright.conformance.tapes import Starter, Tape
from tickwright.conformance.watchdog import WATCHDOG
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Event, State

Look = dict[str, bytes]
"""Packed JSON, by the name with which a field's path starts."""
Trace = dict[int, Look]
"""By the number of steps taken."""
STRETCHES = 8
JSON_HINT = "Use dicts with string keys, lists, strings, finite numbers, booleans and None. Sort a set first."


def examined_steps(tape: Tape, most: int) -> set[int]:
    """Every step of a short run. Of a long one, even stretches from its start to its end."""
    count = len(tape.steps) + 1
    if count <= most:
        return set(range(count))
    length = most // STRETCHES
    starts = [(count - length) * stretch // (STRETCHES - 1) for stretch in range(STRETCHES)]
    return {start + offset for start in starts for offset in range(length)}


def follow(tape: Tape, state: State) -> Iterator[tuple[int, list[Event]]]:
    """Take the tape's steps, and stop early where a game that is not deterministic leaves them."""
    yield 0, []
    for number, step in enumerate(tape.steps, start=1):
        if state.over:
            return
        try:
            events = step.take(state)
        except IllegalAction as error:
            yield number, [{"t": state.time, "type": "refusal", "text": str(error)}]
            return
        yield number, events


def trace(tape: Tape, examined: Collection[int]) -> Trace:
    state = Starter(tape.trial)()
    return {number: look(state, events) for number, events in follow(tape, state) if number in examined}


def glance(state: State, events: list[Event] | None = None) -> Look:
    """The cheap part of a look."""
    WATCHDOG.beat(state.time)
    parts = {"state": state.save(), "time": state.time, "over": state.over}
    return _packed(parts if events is None else parts | {"events": events})


def look(state: State, events: list[Event] | None = None) -> Look:
    seen = glance(state, events)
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
    """What it means when two looks differ."""

    problem: str
    sides: tuple[str, str]
    hint: str | None = None

    def require(self, first: Look, second: Look, step: int) -> None:
        """That they agree in every part which both have."""
        for name in first:
            if second.get(name, first[name]) == first[name]:
                continue
            if found := first_difference(_unpacked(first[name]), _unpacked(second[name]), name):
                values = dict(zip(self.sides, (found.first, found.second), strict=True))
                tick = json.loads(zlib.decompress(first["time"]))
                fault = Fault(self.problem, self.hint, tick=tick, step=step, field=found.path, values=values)
                raise Failed(fault)


def _packed(parts: Mapping[str, object]) -> Look:
    return {name: zlib.compress(as_json(part, name).encode(), 1) for name, part in parts.items()}


def _unpacked(packed: bytes) -> object:
    return json.loads(zlib.decompress(packed))
