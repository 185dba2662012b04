"""Long simulations for a request, kept from the threads and the processor that live players need."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import TooMany, Unavailable

WORKERS = 2
Made = TypeVar("Made")


class JobPool:
    """Two threads and a short queue. Call it on the event loop, where waiting holds no thread."""

    def __init__(self, is_stopping: Callable[[], bool], *, room: int, each: int) -> None:
        """`room` counts the jobs that run or wait, and `each` those of one player."""
        self.is_stopping, self._room, self._each = is_stopping, room, each
        self._threads = ThreadPoolExecutor(WORKERS, "job")
        self._jobs: Counter[str] = Counter()

    def check_room(self, player: str) -> None:
        if self._jobs[player] >= self._each:
            raise TooMany("the arcade is still working on your last requests. Try again in a moment.")
        if self._jobs.total() >= self._room:
            raise Unavailable("the arcade is busy with other replays. Try again in a moment.")

    def start(self, player: str, job: Callable[[Budget], Made]) -> "asyncio.Future[Made]":
        self.check_room(player)
        self._jobs[player] += 1
        future = asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: job(Budget(self.is_stopping))
        )
        future.add_done_callback(lambda _: self._leave(player))
        # A caller that goes away must not free the place of a job that still runs.
        return asyncio.shield(future)

    def _leave(self, player: str) -> None:
        self._jobs -= Counter([player])


class JobPools:
    """Apart, so that a long upload does not stop the replays that are being watched."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self.whole_runs = JobPool(is_stopping, room=12, each=2)
        self.seeks = JobPool(is_stopping, room=64, each=8)
