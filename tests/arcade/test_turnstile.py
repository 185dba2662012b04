"""Messages take turns, but a slow one holds nobody up."""

import asyncio
import threading

from tickwright.arcade import turnstile


def test_quick_jobs_never_overlap(monkeypatch):
    monkeypatch.setattr(turnstile, "PATIENCE_SECONDS", 60)
    busy = threading.Lock()

    def work():
        was_free = busy.acquire(blocking=False)
        threading.Event().wait(0.002)
        if was_free:
            busy.release()
        return was_free

    async def crowd():
        turns = turnstile.Turnstile()
        return await asyncio.gather(*(turns.run(work) for _ in range(20)))

    assert all(asyncio.run(crowd()))


def test_a_job_that_is_stuck_is_overtaken():
    freed = threading.Event()

    async def both():
        turns = turnstile.Turnstile()
        return await asyncio.gather(turns.run(lambda: freed.wait(60)), turns.run(freed.set))

    assert asyncio.run(both()) == [True, None]
