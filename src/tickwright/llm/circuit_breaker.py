"""Leaves a failing server alone for a while, so that not every question waits to find it down."""

import time
from collections.abc import Callable

from tickwright.llm.backend import Fault, Outage
from tickwright.llm.client import Consultation

FIRST_SECONDS, MOST_SECONDS = 60, 600
BEARABLE_SECONDS = 3
"""A server that fails faster than this is simply asked again, and so is used as soon as it is back."""


class CircuitBreaker:
    def __init__(self, time_limit: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._bearable, self._clock = min(BEARABLE_SECONDS, time_limit), clock
        self._cause: Outage | None = None
        self._until = 0.0
        self._next: float = FIRST_SECONDS

    def excuse(self) -> Fault | None:
        """Why the model is not to be asked now."""
        if self._cause is None or (left := self._until - self._clock()) <= 0:
            return None
        return Fault(f"{self._cause}, and will be asked again in {max(round(left), 1):,} s")

    def note(self, heard: Consultation) -> None:
        if heard.fault is None:
            self._cause, self._next = None, FIRST_SECONDS
        elif isinstance(heard.fault, Outage):
            seconds = heard.fault.retry_after or 0
            if heard.seconds >= self._bearable:
                seconds, self._next = max(seconds, self._next), min(2 * self._next, MOST_SECONDS)
            self._cause, self._until = heard.fault, self._clock() + seconds
