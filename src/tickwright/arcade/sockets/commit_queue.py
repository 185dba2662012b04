"""Live messages take turns, off the event loop, and those that come together share a commit.

Threads that run side by side only fight for the interpreter, and one that holds the store's write lock then
holds it many times as long. So one thread takes them in order, and another steps in only if it is stuck.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tickwright.arcade.live.records import Progress, RunInfo
from tickwright.arcade.live.session import Step
from tickwright.arcade.store.run_store import Store

PATIENCE_SECONDS = 0.25
GATHERING_SECONDS = 0.01
"""How long a write may wait for those of messages that are already in the queue."""
THREADS = 32


Stored = tuple[Step, RunInfo | None]
"""A step, and what its run now is if the step had anything to write."""


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Step]
    result: "asyncio.Future[Stored]"

    def end(self, outcome: Stored | Exception) -> None:
        # The server may have stopped meanwhile.
        with suppress(RuntimeError):
            self.result.get_loop().call_soon_threadsafe(self._deliver, outcome)

    def _deliver(self, outcome: Stored | Exception) -> None:
        if self.result.cancelled():
            return
        if isinstance(outcome, Exception):
            self.result.set_exception(outcome)
        else:
            self.result.set_result(outcome)


_Write = tuple[_Job, Step, Progress]


class CommitQueue:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Its own, so that runs being opened cannot take them all.
        self._threads = ThreadPoolExecutor(THREADS, "live")
        self._waiting: deque[_Job] = deque()
        self._writes: list[_Write] = []
        self._lock = threading.Lock()
        self._serving: object | None = None
        """Stands for the one thread that may take the next job."""
        self._last_start = self._commit_due = 0.0
        self._is_watching = False

    def take(self, work: Callable[[], Step]) -> "asyncio.Future[Stored]":
        """The step that `work` makes, once it is durable. A run must have one job here at a time."""
        job = _Job(work, asyncio.get_running_loop().create_future())
        with self._lock:
            self._waiting.append(job)
            if self._serving is None:
                self._start_serving()
        if not self._is_watching:
            self._watch()
        return job.result

    def _start_serving(self) -> None:
        self._serving, self._last_start = object(), time.monotonic()
        self._threads.submit(self._serve, self._serving)

    def _watch(self) -> None:
        with self._lock:
            self._is_watching = bool(self._waiting or self._writes)
            if self._is_watching and time.monotonic() - self._last_start > PATIENCE_SECONDS:
                self._start_serving()
        if self._is_watching:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS / 4, self._watch)

    def _serve(self, server: object) -> None:
        while task := self._next_task(server):
            task()

    def _next_task(self, server: object) -> Callable[[], None] | None:
        with self._lock:
            if self._serving is not server:
                return None
            self._last_start = time.monotonic()
            if self._writes and (not self._waiting or self._last_start > self._commit_due):
                writes, self._writes = self._writes, []
                return partial(self._commit, writes)
            if self._waiting:
                return partial(self._play, self._waiting.popleft())
            self._serving = None
            return None

    def _play(self, job: _Job) -> None:
        try:
            step = job.work()
        except Exception as error:
            job.end(error)
            return
        if step.progress is None:
            job.end((step, None))
            return
        with self._lock:
            if not self._writes:
                self._commit_due = time.monotonic() + GATHERING_SECONDS
            self._writes.append((job, step, step.progress))
            # This thread may have been overtaken, and the other may have finished.
            if self._serving is None:
                self._start_serving()

    def _commit(self, writes: list[_Write]) -> None:
        try:
            outcomes = self._store.write_together([progress for _, _, progress in writes])
        except Exception as error:
            outcomes = [error] * len(writes)
        for (job, step, _), written in zip(writes, outcomes, strict=True):
            job.end(written if isinstance(written, Exception) else (step, written))
