"""The process in which a game's code runs. It takes pickled tasks on stdin, and answers on stdout."""

import os
import pickle
import sys
import time
from dataclasses import replace

from tickwright.conformance.faults import Failed, crash
from tickwright.conformance.watchdog import WATCHDOG


def serve(clock_shift: float) -> None:
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    WATCHDOG.write_to(os.dup(2))
    # Whatever a game prints or reads must not touch the channels.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    if clock_shift:
        _shift_clock(clock_shift)
    while tasks.peek(1):
        task, arguments, patience, WATCHDOG.folder = pickle.load(tasks)
        WATCHDOG.start(patience)
        try:
            answer = pickle.dumps(task(*arguments))
        except Failed as failed:
            answer = pickle.dumps(failed)
        except BaseException as error:
            answer = pickle.dumps(Failed(replace(crash(error, WATCHDOG.folder), tick=WATCHDOG.tick)))
        WATCHDOG.stop()
        answers.write(answer)
        answers.flush()


def _shift_clock(seconds: float) -> None:
    """So that a game that reads only the hour or the day is caught too."""
    now, now_ns = time.time, time.time_ns
    time.time = lambda: now() + seconds
    time.time_ns = lambda: now_ns() + int(seconds * 1e9)


if __name__ == "__main__":
    serve(float(sys.argv[1]))
