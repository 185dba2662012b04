"""Live messages take turns, off the event loop.

Threads that run side by side only fight for the interpreter, and one that holds the store's write lock then
holds it many times as long. So one thread takes them in order, and another steps in only if it is stuck.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

PATIENCE_SECONDS = 0.25
THREADS = 8

T = TypeVar("T")


class Turnstile:
    def __init__(self) -> None:
        # Its own, so that runs being opened cannot take them all.
        self._threads = ThreadPoolExecutor(THREADS, "live")
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._lock = threading.Lock()
        self._serving: object | None = None
        """Stands for the one thread that may take the next job."""
        self._last_start = 0.0
        self._is_watching = False

    def run(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        result: Future[T] = Future()
        with self._lock:
            self._waiting.append((work, result))
            if self._serving is None:
                self._start_serving()
        if not self._is_watching:
            self._watch()
        return asyncio.wrap_future(result)

    def _start_serving(self) -> None:
        self._serving, self._last_start = object(), time.monotonic()
        self._threads.submit(self._serve, self._serving)

    def _watch(self) -> None:
        with self._lock:
            self._is_watching = bool(self._waiting)
            if self._is_watching and time.monotonic() - self._last_start > PATIENCE_SECONDS:
                self._start_serving()
        if self._is_watching:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS / 4, self._watch)

    def _serve(self, turn: object) -> None:
        while True:
            with self._lock:
                if self._serving is not turn:
                    return
                if not self._waiting:
                    self._serving = None
                    return
                (work, result), self._last_start = self._waiting.popleft(), time.monotonic()
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(work())
                except BaseException as error:
                    result.set_exception(error)
