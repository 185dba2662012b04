"""Interrupts a game's code that does not come back, so that one run cannot keep a thread from the rest.

It samples the threads' stacks, so it covers every route and every plug-in, and costs a step nothing.
"""

import ctypes
import logging
import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from traceback import walk_stack
from types import FrameType

from tickwright.arcade.common.errors import TooLarge
from tickwright.core.game import AnyGame

STEP_SECONDS = 5.0
"""For one call into a game. With the presets' dials the slowest takes a small fraction of it."""
OURS = str(Path(__file__).parents[2])
STOPPING_SECONDS = 0.5
LOOK_SECONDS = 0.1
SLOW_BY_DESIGN = {"warm", "propose", "play_out", "play_before", "<module>"}
"""These compile, load a model, or play a whole run for the admin's Lab."""

logger = logging.getLogger(__name__)


class Overrun(TooLarge):
    def __init__(self, message: str = "") -> None:
        super().__init__(
            message
            or f"one step of the game took more than {STEP_SECONDS:g} s. Choose gentler dials or setup."
        )


class Overruns:
    def __init__(self, games: Iterable[AnyGame]) -> None:
        self._folders = tuple(f"{game.folder}{os.sep}" for game in games)
        self._limit = STEP_SECONDS
        self._calls: dict[int, tuple[FrameType, float]] = {}
        """For each thread that is in a game: its outermost frame there, and for how long."""
        self._ended = threading.Event()

    @property
    def is_busy(self) -> bool:
        return any(map(self._call_in, sys._current_frames().values()))

    @property
    def is_stuck(self) -> bool:
        """Compiled code, and code that sleeps, does not hear an interrupt."""
        return any(seconds > STEP_SECONDS + 1 for _, seconds in self._calls.values())

    def start(self) -> None:
        threading.Thread(target=self._watch, name="overruns", daemon=True).start()

    def hurry(self) -> None:
        """The server is stopping."""
        self._limit = STOPPING_SECONDS

    def end(self) -> None:
        self._ended.set()

    def _watch(self) -> None:
        # Looks are counted, and no clock is read, so that a laptop's sleep interrupts nobody.
        while not self._ended.wait(LOOK_SECONDS):
            calls = {}
            for thread, frame in sys._current_frames().items():
                if (call := self._call_in(frame)) is None:
                    continue
                earlier, seconds = self._calls.get(thread, (None, 0.0))
                calls[thread] = call, seconds + LOOK_SECONDS if earlier is call else 0.0
                if calls[thread][1] > self._limit:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(thread), ctypes.py_object(Overrun)
                    )
                    if seconds <= self._limit:
                        code = frame.f_code
                        logger.warning("A game overran, in %s, line %s.", code.co_filename, frame.f_lineno)
            self._calls = calls

    def _call_in(self, innermost: FrameType) -> FrameType | None:
        """The call that the arcade made. A thread that a game has started is the game's own affair."""
        outermost = None
        for frame, _ in walk_stack(innermost):
            if self._is_games(frame.f_code.co_filename):
                if frame.f_code.co_name in SLOW_BY_DESIGN:
                    return None
                if frame.f_back is not None and frame.f_back.f_code.co_filename.startswith(OURS):
                    outermost = frame
        return outermost

    def _is_games(self, file: str) -> bool:
        # A game's folder may hold its virtual environment.
        return any(
            file.startswith(each) and "site-packages" not in file[len(each) :] for each in self._folders
        )
