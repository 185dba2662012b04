"""Starting more processes of our own, and tying them to the one that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable

# A fork is unsafe beside threads, and would bring along open connections and code that has since been edited.
SPAWN = multiprocessing.get_context("spawn")


def die_with_parent(tidy: Callable[[], None] = lambda: None) -> None:
    """Call it in the child, which would otherwise go on for ever if its parent were killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        tidy()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def leave_ctrl_c_to_parent() -> None:
    """Call it in the child, which then hears of an interrupt once, and can still write to the terminal."""
    if os.name == "posix":
        os.setpgrp()
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
