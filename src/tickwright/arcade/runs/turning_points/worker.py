"""One search in a process of its own, which gives way to the server's."""

import os
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

from tickwright.arcade.common.budget import CPU_SECONDS
from tickwright.arcade.common.errors import Conflict, TooLarge, Unavailable
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields, Progress
from tickwright.core.playback import Mismatch
from tickwright.core.replay import Replay
from tickwright.core.system.spawning import SPAWN, die_with_parent, leave_ctrl_c_to_parent

NICENESS = 10
POLL_SECONDS = 0.1
LONGEST_SECONDS = 900
"""By the clock, on a machine that has little time to spare."""


def search_apart(replay: str, progress: Progress, is_stopping: Callable[[], bool]) -> Fields:
    """It waits for the result, so call it on a thread."""
    ours, theirs = SPAWN.Pipe()
    process, deadline = (
        SPAWN.Process(target=_work, args=[theirs], daemon=True),
        time.monotonic() + LONGEST_SECONDS,
    )
    process.start()
    theirs.close()
    try:
        if sys.platform != "win32":
            # From here, so that its imports give way too.
            os.setpriority(os.PRIO_PROCESS, process.pid or 0, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
        ours.send(replay)
        while not is_stopping() and time.monotonic() < deadline:
            match ours.recv() if ours.poll(POLL_SECONDS) else None:
                case float(share):
                    progress(share)
                case str(problem):
                    raise Conflict(problem)
                case dict(result):
                    return result
        raise Unavailable("the arcade is too busy, or is stopping. Try again later.")
    except (EOFError, OSError):
        raise TooLarge(f"the search failed, or took more than the limit of {CPU_SECONDS} s.") from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(pipe: Connection) -> None:
    leave_ctrl_c_to_parent()
    die_with_parent()
    if sys.platform != "win32":
        import resource

        # It also ends a game or a bot that never returns.
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    from tickwright.arcade.runs.turning_points.search import turning_points

    told = 0.0

    def tell(share: float) -> None:
        nonlocal told
        if share >= told + 0.01:
            pipe.send(told := float(share))

    try:
        pipe.send(turning_points(Replay.parse(pipe.recv()), tell))
    except Mismatch:
        pipe.send("this run no longer replays under these rules.")
    except BadInput as problem:
        pipe.send(str(problem))
