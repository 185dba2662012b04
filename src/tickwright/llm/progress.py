"""How slow work says where it is, and learns that it should stop."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeVar

Result = TypeVar("Result")
Report = Callable[[str, float | None], None]
"""Takes the step's name and its share done, if known. It is called often, and may raise `Stopped`."""


class Stopped(Exception):
    """The user no longer wants this."""


def no_report(step: str, share: float | None) -> None:
    """The `Report` for work that nobody watches."""


def watched(work: Coroutine[object, object, Result], tell: Callable[[], None]) -> Result:
    """Waits for `work`, and calls `tell` all the while, so that a `Stopped` from it ends the wait at once."""

    async def watch() -> Result:
        task = asyncio.ensure_future(work)
        while not task.done():
            tell()
            await asyncio.wait([task], timeout=0.1)
        return task.result()

    return asyncio.run(watch())
