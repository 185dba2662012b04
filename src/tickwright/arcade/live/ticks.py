"""A run with a `ticks` clock being played. The client asks for ticks at whatever pace it likes.

Pause and speed are the client's alone, so neither can change an outcome.
"""

from typing import Literal

from pydantic import Field

from tickwright.arcade.live.deltas import Deltas
from tickwright.arcade.live.session import Hold, Log, json_of
from tickwright.arcade.live.snapshots import Snapshot, resumed
from tickwright.arcade.live.turns import Act
from tickwright.core.errors import BadInput, IllegalAction
from tickwright.core.files import blaming, validated
from tickwright.core.game import Event, Fields
from tickwright.core.replay import Part
from tickwright.core.run import Run

MAX_TICKS_A_STEP = 200
SNAPSHOT_TICKS = 500
STORED_EVERY_TICKS = 8


class Advance(Part):
    type: Literal["advance"]
    to: int = Field(ge=0, lt=2**53)


class TickingRun(Hold):
    """A crash can take back a few ticks, but no input. A failure of the store ends the connection."""

    _run: Run

    def __init__(self, log: Log, run_id: str) -> None:
        super().__init__(log, run_id)
        self._deltas = Deltas()
        self._snapshot_at = self._stored_at = 0

    def draft_greeting(self) -> Fields:
        replay, snapshot = self._log.replay(self._id), self._log.snapshot(self._id)
        if replay and snapshot and (run := resumed(replay, snapshot)):
            self._run, self._snapshot_at, self._stored_inputs = run, snapshot.time, len(run.inputs)
        else:
            self._run = self._rebuilt()
        self._stored_at = self._run.time
        events = self._run.settle()
        if self._has_unstored_inputs(self._run):
            self.draft_time()
        return self._state(events)

    def draft_time(self) -> Fields:
        self._store(self._run)
        self._stored_at = self._run.time
        return {}

    def draft_reply(self, message: str | bytes) -> Fields:
        try:
            asked = _parsed(message)
        except BadInput as error:
            return {"type": "error", "error": str(error)}
        try:
            events = self._advance(asked.to) if isinstance(asked, Advance) else self._act(asked)
        except IllegalAction as error:
            return self._state([]) | {"type": "refused", "error": str(error)}
        if self._run.time - self._snapshot_at >= SNAPSHOT_TICKS and not self.owes_time:
            self._write()  # A snapshot is never ahead of the log.
            self._log.keep_snapshot(self._id, self.fence, Snapshot.of(self._run))
            self._snapshot_at = self._run.time
        return self._state(events)

    def _advance(self, to: int) -> list[Event]:
        run = self._run
        if to > run.time + MAX_TICKS_A_STEP:
            raise IllegalAction(
                f"one step is at most {MAX_TICKS_A_STEP} ticks, and the run is at {run.time}."
            )
        if to <= run.time or run.over:
            return []
        events = run.advance(to)
        while run.state.question() is not None and not run.over:
            events += run.settle()
            if run.state.question() is not None:
                break
            events += run.advance(to)
        self.owes_time = True
        if run.over or self._has_unstored_inputs(run) or run.time - self._stored_at >= STORED_EVERY_TICKS:
            self.draft_time()
        return events

    def _act(self, act: Act) -> list[Event]:
        run = self._run
        if act.is_resent(run):
            return []
        events = run.act(act.action)
        self._store(run)
        return events

    def _state(self, events: list[Event]) -> Fields:
        run = self._run
        position = {"seq": len(run.inputs), "t": run.time, "run": self.info}
        return {"type": "state", "events": events, **position, **self._deltas.pack(run.view())}


def _parsed(message: str | bytes) -> Act | Advance:
    with blaming("message"):
        document = json_of(message)
        is_advance = isinstance(document, dict) and document.get("type") == "advance"
        return validated(Advance, document) if is_advance else validated(Act, document)
