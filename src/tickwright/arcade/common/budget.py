"""A limit on the processor time of one request's simulation."""

import time
from collections.abc import Callable

from tickwright.arcade.common.errors import TooLarge, Unavailable

CPU_SECONDS = 120
BREATH_EVERY_SECONDS = 0.001
BREATH_SECONDS = 0.0001


class Budget:
    """One job's processor time. Make it in the job's thread, and call `check` at every step."""

    def __init__(
        self, is_stopping: Callable[[], bool] | None = None, clock: Callable[[], float] | None = None
    ) -> None:
        """`is_stopping` is for a job that shares its process with live players."""
        self._is_stopping, self._clock = is_stopping, clock or time.thread_time
        self._ends, self._breathed = self._clock() + CPU_SECONDS, 0.0

    def check(self) -> None:
        if time.perf_counter() - self._breathed < BREATH_EVERY_SECONDS:
            return
        if self._clock() >= self._ends:
            raise TooLarge(f"the run takes more than the limit of {CPU_SECONDS} s to simulate.")
        if self._is_stopping is not None:
            if self._is_stopping():
                raise Unavailable("the arcade is stopping.")
            # Left alone, a busy thread keeps the interpreter for 5 ms each time that a socket wants it.
            time.sleep(BREATH_SECONDS)
        self._breathed = time.perf_counter()
