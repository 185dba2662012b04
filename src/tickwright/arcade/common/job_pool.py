"""Long simulations for a request, kept from the threads and the processor that live players need."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tickwright.arcade.common.errors import TooLarge, TooMany, Unavailable

CPU_SECONDS = 120
WORKERS = 2
BREATH_EVERY_SECONDS = 0.001
BREATH_SECONDS = 0.0001
Made = TypeVar("Made")


class Budget:
    """One job's processor time. Make it in the job's thread, and call `check` at every step."""

    def __init__(self, pool: "JobPool | None" = None) -> None:
        self._pool = pool
        self._ends, self._breathed = time.thread_time() + CPU_SECONDS, 0.0

    def check(self) -> None:
        if time.perf_counter() - self._breathed < BREATH_EVERY_SECONDS:
            return
        if time.thread_time() >= self._ends:
            raise TooLarge(f"the run takes more than the limit of {CPU_SECONDS} s to simulate.")
        if self._pool is not None:
            if self._pool.is_stopping():
                raise Unavailable("the arcade is stopping.")
            # Left alone, a busy thread keeps the interpreter for 5 ms each time that a socket wants it.
            time.sleep(BREATH_SECONDS)
        self._breathed = time.perf_counter()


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
        future = asyncio.get_running_loop().run_in_executor(self._threads, lambda: job(Budget(self)))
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
