"""Ends this process, and writes out where it was, when a game's code does not come back.

The interpreter's fault handler does it, since that works even inside compiled code.
"""

import faulthandler
import math
import time
from pathlib import Path

REWIND_EVERY = 0.2


class Watchdog:
    def __init__(self) -> None:
        self.folder: Path | None = None
        self.tick: int | None = None
        """The game time of the last sign of life."""
        self._patience = 0.0
        self._log = 2
        self._wound = -math.inf

    def write_to(self, log: int) -> None:
        self._log = log
        faulthandler.enable(log, all_threads=False)

    def start(self, patience: float) -> None:
        self._patience, self._wound = patience, -math.inf
        self.beat(None)

    def beat(self, tick: int | None) -> None:
        self.tick = tick
        if (now := time.monotonic()) > self._wound + REWIND_EVERY:
            self._wound = now
            faulthandler.dump_traceback_later(self._patience + REWIND_EVERY, file=self._log, exit=True)

    def stop(self) -> None:
        faulthandler.cancel_dump_traceback_later()


WATCHDOG = Watchdog()
