"""A run as a list of steps. `old_revision` loads this beside an older Tickwright, so it imports none."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickwright.core.game import Event, Fields
    from tickwright.core.run import Run

REALTIME_STEP_MS = 100


def steps_of(played: Run) -> Iterator[str]:
    """Its start, each input, and each tick or tenth of a second between them, as lines of JSON."""
    run = type(played)(played.rules, played.seed, played.setup)
    stride = {"ticks": 1, "realtime": REALTIME_STEP_MS}.get(run.rules.game.manifest.clock)

    def step(events: list[Event], given: Fields | None = None) -> str:
        fields = {"time": run.time, "input": given, "events": events, "state": run.state.save()}
        return json.dumps(fields)

    def wait(until: int) -> Iterator[str]:
        while stride and run.time < until and not run.over and run.state.question() is None:
            yield step(run.advance(min(run.time - run.time % stride + stride, until)))

    yield step([])
    for given in played.inputs:
        yield from wait(given.t - given.t % (stride or 1))
        yield step(run.take(given), given.model_dump(exclude_none=True))
    yield from wait(played.time)
