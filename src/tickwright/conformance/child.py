"""The process in which a game's code runs. It takes pickled tasks on stdin, and answers on stdout."""

import faulthandler
import math
import os
import pickle
import time
from dataclasses import dataclass, replace
from pathlib import Path

from tickwright.conformance.faults import Fault, crash

REWIND_EVERY = 0.2


@dataclass
class Watchdog:
    """Ends this process, and writes out where it was, when a game's code does not come back.

    The interpreter's fault handler does it, since that works even inside compiled code.
    """

    log: int = 2
    patience: float = 0.0
    wound: float = -math.inf
    folder: Path | None = None
    tick: int | None = None
    """The game time of the last sign of life."""

    def beat(self, tick: int | None) -> None:
        self.tick = tick
        if (now := time.monotonic()) > self.wound + REWIND_EVERY:
            self.wound = now
            faulthandler.dump_traceback_later(self.patience + REWIND_EVERY, file=self.log, exit=True)


WATCHDOG = Watchdog()


def serve(clock_shift: float) -> None:
    tasks, answers, WATCHDOG.log = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os.dup(2)
    faulthandler.enable(WATCHDOG.log, all_threads=False)
    # Whatever a game prints or reads must not touch the channels.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    if clock_shift:
        # So that a game that reads only the hour or the day is caught too.
        now, now_ns = time.time, time.time_ns
        time.time = lambda: now() + clock_shift
        time.time_ns = lambda: now_ns() + int(clock_shift * 1e9)
    while tasks.peek(1):
        task, given, WATCHDOG.patience, WATCHDOG.folder = pickle.load(tasks)
        WATCHDOG.wound = -math.inf
        WATCHDOG.beat(None)
        try:
            answer = pickle.dumps(task(given))
        except Fault as fault:
            answer = pickle.dumps(fault)
        except BaseException as error:
            answer = pickle.dumps(replace(crash(error, WATCHDOG.folder), tick=WATCHDOG.tick))
        faulthandler.cancel_dump_traceback_later()
        answers.write(answer)
        answers.flush()
