"""Long simulations are few at a time, done once, and stopped."""

import asyncio
import threading

import pytest

import tickwright
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import TooLarge, TooMany, Unavailable
from tickwright.arcade.common.job_pool import JobPool, JobPools
from tickwright.arcade.runs import replay_index_cache as archives
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.runs.replay_index_cache import ReplayIndexCache
from tickwright.arcade.runs.starting import create_bot_run
from tickwright.core.errors import BadInput


def test_a_lane_runs_two_jobs_queues_a_few_and_refuses_the_rest():
    release, threads = threading.Event(), set()

    def job(budget):
        threads.add(threading.get_ident())
        return release.wait(60)

    async def crowd():
        lane = JobPool(bool, room=4, each=2)
        jobs = [lane.start(player, job) for player in "aabc"]
        try:
            with pytest.raises(TooMany):
                lane.start("a", job)
            with pytest.raises(Unavailable):
                lane.start("d", job)
        finally:
            release.set()
        return [*await asyncio.gather(*jobs), await lane.start("a", job)]

    assert asyncio.run(crowd()) == [True] * 5
    assert len(threads) == 2


def test_a_simulation_stops_at_its_deadline_or_with_the_server(store, monkeypatch):
    run = tickwright.start("guild")
    run.advance(50)
    with pytest.raises(Unavailable, match="stopping"):
        ReplayIndex(run.replay(), Budget(lambda: True))
    monkeypatch.setattr("tickwright.arcade.common.budget.CPU_SECONDS", 0)
    with pytest.raises(TooLarge, match="to simulate"):
        ReplayIndex(run.replay(), Budget())
    with pytest.raises(BadInput, match="to simulate"):
        create_bot_run(store, run.rules, "idle", preset=None, seed=1, setup={})
    assert store.run_ids() == []


@pytest.mark.parametrize("limit", ["KEPT_INDEXES", "KEPT_INPUTS", "KEPT_STATES"])
def test_watchers_share_one_film_until_another_needs_its_room(store, rules, monkeypatch, limit):
    monkeypatch.setattr(archives, limit, 1)
    first, second = (
        store.info(create_bot_run(store, rules, "stay", preset=None, seed=seed, setup={})) for seed in (1, 2)
    )

    async def watch():
        archive = ReplayIndexCache(store, JobPools(bool).whole_runs)
        films = await asyncio.gather(*(archive.index_of(first, str(player)) for player in range(30)))
        assert len({*films, await archive.index_of(first, "late")}) == 1
        await archive.index_of(second, "other")
        assert await archive.index_of(first, "later") is not films[0]

    asyncio.run(watch())
