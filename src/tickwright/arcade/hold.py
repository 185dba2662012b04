"""One connection's hold on a run, whatever its clock. A run is its input log, and is rebuilt from it."""

from abc import ABC, abstractmethod
from typing import Protocol

from tickwright.arcade.errors import Conflict
from tickwright.arcade.pace import Pace
from tickwright.arcade.records import Recipe, RunInfo, Standing
from tickwright.arcade.snapshots import Snapshot
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, parse_json
from tickwright.core.game import Fields
from tickwright.core.playback import verify
from tickwright.core.replay import Input, Replay
from tickwright.core.run import Run

MAX_MESSAGE_BYTES = 16 * 1024


class Log(Protocol):
    """What a live run needs of the store. A write with an old fence raises Replaced."""

    def info(self, run_id: str) -> RunInfo: ...
    def recipe(self, run_id: str) -> Recipe: ...
    def replay(self, run_id: str) -> Replay | None: ...
    def pace(self, run_id: str) -> Pace: ...
    def claim(self, run_id: str) -> int: ...
    def begin(self, run_id: str, fence: int, standing: Standing) -> None: ...
    def note_time(self, run_id: str, fence: int, standing: Standing, pace: Pace | None = None) -> RunInfo: ...
    def note_failure(self, run_id: str, error: Exception) -> None: ...
    def snapshot(self, run_id: str) -> Snapshot | None: ...
    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None: ...
    def append(
        self,
        run_id: str,
        fence: int,
        seq: int,
        given: Input,
        checkpoint: str | None,
        standing: Standing,
        pace: Pace | None = None,
    ) -> RunInfo: ...


class Hold(ABC):
    """It knows neither sockets nor SQL: it takes a message and gives the reply.

    Methods raise Replaced once the run is lost, and BadInput if it is gone.
    """

    def __init__(self, log: Log, run_id: str) -> None:
        """Take the run over. This is quick: the game does not start until `greeting`."""
        self._log = log
        self._id = run_id
        self.info = log.info(run_id)
        if self.info["origin"] == "file":
            raise Conflict("this run came from a replay file. It can be watched, but not played.")
        self.fence = log.claim(run_id)
        self.owes_time = False
        """Whether time has passed that is not yet stored. An input always is."""

    @abstractmethod
    def greeting(self) -> Fields: ...

    @abstractmethod
    def reply(self, message: str | bytes) -> Fields: ...

    def store_time(self) -> None:  # noqa: B027
        """Store what `owes_time` speaks of."""

    def _rebuilt(self) -> Run:
        replay = self._log.replay(self._id)
        if replay is None:
            run = self._log.recipe(self._id).start()
            self._log.begin(self._id, self.fence, Standing.of(run))
        else:
            run = self._verified(replay)
        self.info = self._log.info(self._id)
        return run

    def _verified(self, replay: Replay) -> Run:
        with blaming("this run cannot be resumed"):
            verdict = verify(replay)
            if verdict.problem is not None:
                # The problem quotes true metrics, which a ranked run keeps to itself.
                detail = "" if self.info["seed"] is None else f" ({verdict.problem.rstrip('.')})"
                raise Conflict(f"its stored inputs no longer replay under these rules{detail}.")
        return verdict.run

    def _store_last_input(self, run: Run, pace: Pace | None = None) -> None:
        count = len(run.inputs)
        checkpoint = next((c.state_hash for c in run.checkpoints[-1:] if c.after == count), None)
        self.info = self._log.append(
            self._id, self.fence, count - 1, run.inputs[-1], checkpoint, Standing.of(run), pace
        )
        self.owes_time = False


def json_of(message: str | bytes) -> object:
    if isinstance(message, bytes):
        raise BadInput("is binary. Send JSON as text.")
    if len(message.encode()) > MAX_MESSAGE_BYTES:
        raise BadInput(f"is larger than the limit of {MAX_MESSAGE_BYTES // 1024} KiB.")
    return parse_json(message)
