"""The searches that have been asked for: one at a time, from a short queue, and each result kept."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from tickwright.arcade.common.errors import TooMany, Unavailable
from tickwright.arcade.runs.replay_index_cache import replay_of
from tickwright.arcade.runs.turning_points.worker import search_apart
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields

ROOM = 6
"""The searches that run or wait."""
KEPT = 500
NEWS_SECONDS = 0.25

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job:
    player: str
    share: float = 0.0
    outcome: Fields | None = None
    """`{result}` or `{error}`."""


class Jobs:
    """Call it on the event loop."""

    def __init__(self, store: Store, is_stopping: Callable[[], bool]) -> None:
        self._store, self._is_stopping = store, is_stopping
        self._thread = ThreadPoolExecutor(1, "turning_points")
        self._jobs: dict[str, Job] = {}
        """By run, the oldest first."""

    def job_for(self, run_id: str, player: str, allow_one: Callable[[], None]) -> Job:
        """`allow_one` may refuse a new search. It is not asked about one that is kept or under way."""
        if (job := self._jobs.get(run_id)) and "error" not in (job.outcome or {}):
            return job
        waiting = self._waiting()
        if any(each.player == player for each in waiting):
            raise TooMany("the arcade is still looking through another run for you. Try again in a moment.")
        if len(waiting) >= ROOM:
            raise Unavailable("the arcade is busy with other runs' turning points. Try again in a minute.")
        allow_one()
        self._jobs.pop(run_id, None)
        job = self._jobs[run_id] = Job(player)
        if len(self._jobs) > KEPT:
            del self._jobs[next(iter(self._jobs))]
        self._thread.submit(self._search, run_id, job)
        return job

    async def news_of(self, job: Job) -> AsyncIterator[Fields]:
        while True:
            waiting = self._waiting()
            if job.outcome is not None:
                yield job.outcome
                return
            yield {"ahead": waiting.index(job), "share": job.share}
            await asyncio.sleep(NEWS_SECONDS)

    def _waiting(self) -> list[Job]:
        return [job for job in self._jobs.values() if job.outcome is None]

    def _search(self, run_id: str, job: Job) -> None:
        def note(share: float) -> None:
            job.share = round(share, 2)

        try:
            if self._is_stopping():
                raise Unavailable("the arcade is stopping.")
            job.outcome = {
                "result": search_apart(replay_of(self._store, run_id).text(), note, self._is_stopping)
            }
        except BadInput as problem:
            job.outcome = {"error": str(problem)}
        except Exception:
            log.exception("The search for turning points failed")
            job.outcome = {"error": "the server failed; its log has the details."}
