"""Executors on this machine, handed over only when every worker is ready to play."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier
from typing import ParamSpec, TypeVar

from tickwright.core.errors import BadInput
from tickwright.core.interrupts import on_interrupt
from tickwright.lab.plan import Plan, get_ready

Params = ParamSpec("Params")
Returned = TypeVar("Returned")


class InProcess(Executor):
    """Does each task at once, where a debugger or a profiler can see it."""

    def submit(
        self, fn: Callable[Params, Returned], /, *args: Params.args, **kwargs: Params.kwargs
    ) -> Future[Returned]:
        future: Future[Returned] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(plan: Plan, count: int) -> Iterator[Executor]:
    if count == 1:
        get_ready(plan)
        yield InProcess()
        return
    # Forking a process that has threads is unsafe, and spawning is the same on every system.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context, _start_worker, (plan, context.Barrier(count)))
    try:
        # Workers inherit this, so that Ctrl-C during their imports prints no traceback.
        with on_interrupt(signal.SIG_IGN):
            # The pool starts a process only for a task that finds none idle, and the barrier keeps all busy.
            starts = [pool.submit(os.getpid) for _ in range(count)]
        for start in starts:
            start.result()
        yield pool
    except BrokenExecutor:
        raise BadInput("a worker process died. Try fewer --workers, or 1 to see the cause.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(plan: Plan, all_ready: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    sys.stdout = sys.stderr  # What a designer's bot prints is not part of the result.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    get_ready(plan)
    all_ready.wait()


def _die_with_parent() -> None:
    """A pool's workers would wait for ever on a parent that was killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
