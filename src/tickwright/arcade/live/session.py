"""One connection's hold on a run, whatever its clock. A run is its input log, and is rebuilt from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from tickwright.arcade.common.errors import Conflict
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.records import Entry, Progress, Recipe, RunInfo, Standing
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, parse_json
from tickwright.core.game import Fields
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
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
    def write(self, progress: Progress) -> RunInfo: ...
    def write_together(self, writes: Sequence[Progress]) -> list[RunInfo | Exception]: ...
    def note_failure(self, run_id: str, error: Exception) -> None: ...
    def snapshot(self, run_id: str) -> Snapshot | None: ...
    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None: ...


class Hold(ABC):
    """It knows neither sockets nor SQL: it takes a message and gives the reply.

    A reply is drafted, its write is made, and only then is it signed and shown. `reply` does all three, and
    the turnstile does them apart, so that many runs share a commit.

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
        self._unwritten: Progress | None = None
        self._stored_inputs = 0

    def greeting(self) -> Fields:
        return self.alone(self.draft_greeting)

    def reply(self, message: str | bytes) -> Fields:
        return self.alone(lambda: self.draft_reply(message))

    def alone(self, work: Callable[[], Fields]) -> Fields:
        """Draft a reply, and make its write in a transaction of its own."""
        draft, progress = self.drafted(work)
        try:
            written = self._log.write(progress) if progress else None
        except Exception as error:
            return self.signed(draft, error)
        return self.signed(draft, written)

    def drafted(self, work: Callable[[], Fields]) -> tuple[Fields, Progress | None]:
        try:
            draft = work()
        except Exception:
            # The error's report needs the input that led to it.
            self._write()
            raise
        progress, self._unwritten = self._unwritten, None
        return draft, progress

    def signed(self, draft: Fields, written: RunInfo | Exception | None) -> Fields:
        if isinstance(written, Exception):
            return self._instead_of_reply(written)
        self.info = written or self.info
        return draft | {"run": self.info} if "run" in draft else draft

    @abstractmethod
    def draft_greeting(self) -> Fields: ...

    @abstractmethod
    def draft_reply(self, message: str | bytes) -> Fields: ...

    def draft_time(self) -> Fields:
        """Store what `owes_time` speaks of. There is nothing to say."""
        return {}

    def _instead_of_reply(self, failed_write: Exception) -> Fields:
        raise failed_write

    def _write(self) -> None:
        progress, self._unwritten = self._unwritten, None
        if progress:
            self.info = self._log.write(progress)

    def _rebuilt(self) -> Run:
        replay = self._log.replay(self._id)
        if replay is None:
            run = self._log.recipe(self._id).start()
            self._log.begin(self._id, self.fence, Standing.of(run))
        else:
            run = self._verified(replay)
        self.info, self._stored_inputs = self._log.info(self._id), len(run.inputs)
        return run

    def _has_unstored_inputs(self, run: Run) -> bool:
        return len(run.inputs) > self._stored_inputs

    def _verified(self, replay: Replay) -> Run:
        with blaming("this run cannot be resumed"):
            verdict = verify(replay)
            if verdict.problem is not None:
                # The problem quotes true metrics, which a ranked run keeps to itself.
                detail = "" if self.info["seed"] is None else f" ({verdict.problem.rstrip('.')})"
                raise Conflict(f"its stored inputs no longer replay under these rules{detail}.")
        return verdict.run

    def _store(self, run: Run, pace: Pace | None = None) -> None:
        """With every input that the run has gained. It is written before the reply is shown."""
        gained = range(self._stored_inputs, len(run.inputs))
        hashes = (
            {each.after - 1: each.state_hash for each in run.checkpoints[-len(gained) :]} if gained else {}
        )
        earlier = self._unwritten.entries if self._unwritten else ()
        entries = (*earlier, *(Entry(seq, run.inputs[seq], hashes.get(seq)) for seq in gained))
        self._stored_inputs = len(run.inputs)
        self._unwritten = Progress(self._id, self.fence, Standing.of(run), entries, pace and replace(pace))
        self.owes_time = False


def json_of(message: str | bytes) -> object:
    if isinstance(message, bytes):
        raise BadInput("is binary. Send JSON as text.")
    if len(message.encode()) > MAX_MESSAGE_BYTES:
        raise BadInput(f"is larger than the limit of {MAX_MESSAGE_BYTES // 1024} KiB.")
    return parse_json(message)
