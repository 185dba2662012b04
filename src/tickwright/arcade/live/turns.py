"""A turn-based run being played. Nothing is acknowledged that the log does not hold."""

from typing import Any, Literal

from pydantic import Field

from tickwright.arcade.common.errors import Refusal, Unavailable
from tickwright.arcade.live.session import Hold, Log, json_of
from tickwright.core.errors import BadInput, IllegalAction
from tickwright.core.files import blaming, validated
from tickwright.core.game import Event, Fields
from tickwright.core.replay import Part
from tickwright.core.run import Run


class Act(Part):
    type: Literal["act"]
    seq: int = Field(ge=0, lt=2**31)
    action: Any

    def is_resent(self, run: Run) -> bool:
        """Whether the run holds it already. Raises IllegalAction unless it is that, or the next input."""
        expected = len(run.inputs)
        if self.seq > expected:
            raise IllegalAction(f"input {self.seq} is ahead of the run, whose next input is {expected}.")
        if self.seq < expected and run.inputs[self.seq].action != self.action:
            raise IllegalAction(f"input {self.seq} is already stored, and was a different action.")
        return self.seq < expected


class LiveRun(Hold):
    def __init__(self, log: Log, run_id: str) -> None:
        super().__init__(log, run_id)
        self._run: Run | None = None
        self._can_be_resent = False
        """Whether the draft replies to a message. If not, a failed write ends the connection."""

    def draft_greeting(self) -> Fields:
        self._can_be_resent = False
        return self._state(self._current(), [])

    def draft_reply(self, message: str | bytes) -> Fields:
        self._can_be_resent = True
        try:
            act = _parsed(message)
        except BadInput as error:
            return {"type": "error", "error": str(error)}
        try:
            return self._take(act)
        except Unavailable as error:
            return store_failure(error)

    def _take(self, act: Act) -> Fields:
        run = self._current()
        try:
            if act.is_resent(run):
                return self._state(run, [])
            # A failure from here on may leave it half changed.
            self._run = None
            events = run.take_action(act.action)
        except IllegalAction as error:
            self._run = run
            return self._refusal(run, str(error))
        self._store(run)
        events += self._settle(run)
        self._run = run
        return self._state(run, events)

    def _instead_of_reply(self, failed_write: Exception) -> Fields:
        # It is rebuilt from the log, which alone knows whether a write that reported an error went through.
        self._run = None
        if self._can_be_resent and isinstance(failed_write, Unavailable):
            return store_failure(failed_write)
        raise failed_write

    def _settle(self, run: Run) -> list[Event]:
        events = []
        while (question := run.state.question()) is not None and (reply := run.judge(question)) is not None:
            events += run.answer(reply)
            self._store(run)
        return events

    def _current(self) -> Run:
        if self._run is None:
            run = self._rebuilt()
            self._settle(run)
            self._run = run
        return self._run

    def _state(self, run: Run, events: list[Event]) -> Fields:
        return {"type": "state", "events": events, **self._position(run)}

    def _refusal(self, run: Run, reason: str) -> Fields:
        return {"type": "refused", "error": reason, **self._position(run)}

    def _position(self, run: Run) -> Fields:
        return {"seq": len(run.inputs), "view": run.view(), "run": self.info}


def store_failure(error: Refusal) -> Fields:
    return {"type": "error", "error": str(error), "retry": True}


def _parsed(message: str | bytes) -> Act:
    with blaming("message"):
        return validated(Act, json_of(message))
