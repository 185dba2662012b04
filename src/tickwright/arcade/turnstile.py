"""Live messages take turns on a worker thread.

Threads that run side by side only fight for the interpreter, and one that holds the store's write lock then
holds it many times as long. So a message waits for the one before it, unless that one proves slow.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

PATIENCE_SECONDS = 0.015
THREADS = 8

T = TypeVar("T")


class Turnstile:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        # Its own, so that runs being opened cannot take them all.
        self._threads = ThreadPoolExecutor(THREADS, "live")

    async def run(self, work: Callable[[], T]) -> T:
        async with self._turn:
            job = asyncio.get_running_loop().run_in_executor(self._threads, work)
            try:
                await asyncio.wait([job], timeout=PATIENCE_SECONDS)
            except asyncio.CancelledError:
                job.cancel()
                raise
        return await job
