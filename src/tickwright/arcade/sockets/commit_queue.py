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
from tickwright.arcade.live.session import Hold, Log
from tickwright.core.game import Fields

PATIENCE_SECONDS = 0.25
GATHERING_SECONDS = 0.01
"""How long a write may wait for those of messages that are already in the queue."""
THREADS = 32


@dataclass(frozen=True)
class _Turn:
    live: Hold
    work: Callable[[], Fields]
    reply: "asyncio.Future[Fields]"

    def end(self, outcome: Fields | Exception) -> None:
        # The server may have stopped meanwhile.
        with suppress(RuntimeError):
            self.reply.get_loop().call_soon_threadsafe(self._deliver, outcome)

    def sign(self, draft: Fields, written: RunInfo | Exception | None) -> None:
        try:
            self.end(self.live.signed(draft, written))
        except Exception as error:
            self.end(error)

    def _deliver(self, outcome: Fields | Exception) -> None:
        if self.reply.cancelled():
            return
        if isinstance(outcome, Exception):
            self.reply.set_exception(outcome)
        else:
            self.reply.set_result(outcome)


_Draft = tuple[_Turn, Fields, Progress]


class CommitQueue:
    def __init__(self, log: Log) -> None:
        self._log = log
        # Its own, so that runs being opened cannot take them all.
        self._threads = ThreadPoolExecutor(THREADS, "live")
        self._waiting: deque[_Turn] = deque()
        self._drafts: list[_Draft] = []
        self._lock = threading.Lock()
        self._serving: object | None = None
        """Stands for the one thread that may take the next job."""
        self._last_start = self._commit_due = 0.0
        self._is_watching = False

    def take(self, live: Hold, work: Callable[[], Fields]) -> "asyncio.Future[Fields]":
        """The reply that `work` drafts, once its write is durable. A run takes one turn at a time."""
        turn = _Turn(live, work, asyncio.get_running_loop().create_future())
        with self._lock:
            self._waiting.append(turn)
            if self._serving is None:
                self._start_serving()
        if not self._is_watching:
            self._watch()
        return turn.reply

    def _start_serving(self) -> None:
        self._serving, self._last_start = object(), time.monotonic()
        self._threads.submit(self._serve, self._serving)

    def _watch(self) -> None:
        with self._lock:
            self._is_watching = bool(self._waiting or self._drafts)
            if self._is_watching and time.monotonic() - self._last_start > PATIENCE_SECONDS:
                self._start_serving()
        if self._is_watching:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS / 4, self._watch)

    def _serve(self, server: object) -> None:
        while job := self._next_job(server):
            job()

    def _next_job(self, server: object) -> Callable[[], None] | None:
        with self._lock:
            if self._serving is not server:
                return None
            self._last_start = time.monotonic()
            if self._drafts and (not self._waiting or self._last_start > self._commit_due):
                drafts, self._drafts = self._drafts, []
                return partial(self._commit, drafts)
            if self._waiting:
                return partial(self._draft, self._waiting.popleft())
            self._serving = None
            return None

    def _draft(self, turn: _Turn) -> None:
        try:
            draft, progress = turn.live.drafted(turn.work)
        except Exception as error:
            turn.end(error)
            return
        if progress is None:
            turn.sign(draft, None)
            return
        with self._lock:
            if not self._drafts:
                self._commit_due = time.monotonic() + GATHERING_SECONDS
            self._drafts.append((turn, draft, progress))
            # This thread may have been overtaken, and the other may have finished.
            if self._serving is None:
                self._start_serving()

    def _commit(self, drafts: list[_Draft]) -> None:
        try:
            outcomes = self._log.write_together([progress for _, _, progress in drafts])
        except Exception as error:
            outcomes = [error] * len(drafts)
        for (turn, draft, _), written in zip(drafts, outcomes, strict=True):
            turn.sign(draft, written)
