"""A run being played. It is its input log: nothing is acknowledged that the log does not hold.

This module knows neither sockets nor SQL. It takes a message and gives the reply.
"""

from typing import Any, Literal, Protocol

from pydantic import Field

from tickwright.arcade.errors import Conflict, Unavailable
from tickwright.arcade.records import Recipe, RunInfo, Standing
from tickwright.core.errors import BadInput, IllegalAction
from tickwright.core.files import blaming, parse_json, validated
from tickwright.core.game import Event, Fields
from tickwright.core.playback import verify
from tickwright.core.replay import Input, Part, Replay
from tickwright.core.run import Run

MAX_MESSAGE_BYTES = 16 * 1024


class Log(Protocol):
    """What a live run needs of the store. A write with an old fence raises Replaced."""

    def info(self, run_id: str) -> RunInfo: ...
    def recipe(self, run_id: str) -> Recipe: ...
    def replay(self, run_id: str) -> Replay | None: ...
    def claim(self, run_id: str) -> int: ...
    def begin(self, run_id: str, fence: int, standing: Standing) -> None: ...
    def append(
        self, run_id: str, fence: int, seq: int, given: Input, checkpoint: str | None, standing: Standing
    ) -> RunInfo: ...


class Act(Part):
    type: Literal["act"]
    seq: int = Field(ge=0, lt=2**31)
    action: Any


class LiveRun:
    """One connection's hold on a run. Methods raise Replaced once it is lost, and BadInput if it is gone."""

    def __init__(self, log: Log, run_id: str) -> None:
        """Take the run over. This is quick: the game does not start until `greeting`."""
        self._log = log
        self._id = run_id
        self.info = log.info(run_id)
        if self.info["origin"] == "file":
            raise Conflict("this run came from a replay file. It can be watched, but not played.")
        self.fence = log.claim(run_id)
        self._run: Run | None = None

    def greeting(self) -> Fields:
        return self._state(self._current(), [])

    def reply(self, message: str | bytes) -> Fields:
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
        expected = len(run.inputs)
        if act.seq > expected:
            return self._refusal(run, f"input {act.seq} is ahead of the run, whose next input is {expected}.")
        if act.seq < expected:
            if run.inputs[act.seq].action == act.action:
                return self._state(run, [])
            return self._refusal(run, f"input {act.seq} is already stored, and was a different action.")
        # Until the log confirms the input, this run is not to be trusted. After any failure it is rebuilt
        # from the log, which alone knows whether a write that reported an error went through.
        self._run = None
        try:
            events = run.act(act.action)
        except IllegalAction as error:
            self._run = run
            return self._refusal(run, str(error))
        checkpoint = next((c.state_hash for c in run.checkpoints[-1:] if c.after == len(run.inputs)), None)
        standing = Standing.of(run)
        self.info = self._log.append(self._id, self.fence, act.seq, run.inputs[-1], checkpoint, standing)
        self._run = run
        return self._state(run, events)

    def _current(self) -> Run:
        if self._run is None:
            run = self._rebuilt()
            self.info = self._log.info(self._id)
            self._run = run
        return self._run

    def _rebuilt(self) -> Run:
        replay = self._log.replay(self._id)
        if replay is None:
            run = self._log.recipe(self._id).start()
            self._log.begin(self._id, self.fence, Standing.of(run))
            return run
        with blaming("this run cannot be resumed"):
            verdict = verify(replay)
            if verdict.problem is not None:
                # The problem quotes true metrics, which a ranked run keeps to itself.
                detail = "" if self.info["seed"] is None else f" ({verdict.problem.rstrip('.')})"
                raise Conflict(f"its stored inputs no longer replay under these rules{detail}.")
        return verdict.run

    def _state(self, run: Run, events: list[Event]) -> Fields:
        return {"type": "state", "events": events, **self._position(run)}

    def _refusal(self, run: Run, reason: str) -> Fields:
        return {"type": "refused", "error": reason, **self._position(run)}

    def _position(self, run: Run) -> Fields:
        return {"seq": len(run.inputs), "view": run.view(), "run": self.info}


def store_failure(error: Unavailable) -> Fields:
    return {"type": "error", "error": str(error), "retry": True}


def _parsed(message: str | bytes) -> Act:
    with blaming("message"):
        if isinstance(message, bytes):
            raise BadInput("is binary. Send JSON as text.")
        if len(message.encode()) > MAX_MESSAGE_BYTES:
            raise BadInput(f"is larger than the limit of {MAX_MESSAGE_BYTES // 1024} KiB.")
        return validated(Act, parse_json(message))
