"""Who may ask for turning points, the queue, and the process that searches."""

import asyncio
import json
import os
import threading

import httpx
import psutil
import pytest

from tests.arcade.client import Client, another_device
from tests.arcade.playing import bot_run, wait_out
from tests.arcade.test_watching import played, upload
from tickwright.arcade.api import turning_points
from tickwright.arcade.common.errors import Conflict, TooMany, Unavailable
from tickwright.arcade.runs.starting import import_replay
from tickwright.arcade.runs.turning_points import jobs, worker
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app


def ask(client, run):
    return client.post(f"/api/runs/{run['id']}/turning-points")


@pytest.mark.slow
def test_a_search_gives_way_reports_progress_is_kept_and_repeats(arcade, client):
    replay = bot_run(3, "stay").replay()
    run = upload(client, replay)
    with client.stream("POST", f"/api/runs/{run['id']}/turning-points") as reply:
        lines = map(json.loads, reply.iter_lines())
        assert next(news for news in lines if news["share"] > 0)["ahead"] == 0
        searchers = [child.nice() for child in arcade.workers()]
        *_, last = lines
    assert searchers == [min(os.nice(0) + worker.NICENESS, 19)]
    assert ask(client, run).json() == last
    assert last["result"] == worker.search_apart(replay.text(), lambda _: None, lambda: False)
    assert client.post(
        f"/api/runs/{run['id']}/takeover", json={"frame": last["result"]["points"][0]["frame"]}
    ).is_success


@pytest.mark.slow
def test_only_a_finished_run_without_secrets_is_searched(arcade):
    with Client(arcade.url, another_device()) as me, Client(arcade.url, another_device()) as stranger:
        live, daily = me.new_run(), me.new_run(daily=True)
        with me.tab(daily["id"]) as tab:
            wait_out(tab)
        unfinished = upload(me, played("guild"))
        asked = [ask(stranger, live), ask(me, live), ask(me, daily), ask(me, unfinished)]
    assert [reply.status_code for reply in asked] == [404, 403, 403, 409]


@pytest.mark.slow
def test_a_stopping_server_ends_the_search_and_a_false_replay_is_named():
    replay, before = bot_run(3).replay(), psutil.Process().children()
    with pytest.raises(Unavailable):
        worker.search_apart(replay.text(), print, lambda: True)
    assert all(
        "resource_tracker" in " ".join(each.cmdline()) for each in {*psutil.Process().children()} - {*before}
    )
    with pytest.raises(Conflict, match="no longer replays"):
        worker.search_apart(replay.model_copy(update={"seed": "4"}).text(), print, lambda: False)


@pytest.mark.databases("sqlite")
def test_the_queue_is_short_and_fair_and_only_new_searches_count(store, monkeypatch):
    go_on, counted = threading.Event(), []
    monkeypatch.setattr(jobs, "search_apart", lambda *_: go_on.wait(60) and {"points": []})
    monkeypatch.setattr(jobs, "NEWS_SECONDS", 0.001)
    runs = [import_replay(store, bot_run(seed, "stay").replay()) for seed in range(jobs.ROOM + 1)]
    queue = jobs.Jobs(store, lambda: False)

    def join(number, player):
        return queue.job_for(runs[number], player, lambda: counted.append(number))

    async def follow(job):
        heard = []
        async for news in queue.news_of(job):
            heard.append(news)
            go_on.set()
        return heard[0], heard[-1]

    first = join(0, "player 0")
    with pytest.raises(TooMany):
        join(1, "player 0")
    *_, last = (join(number, f"player {number}") for number in range(1, jobs.ROOM))
    with pytest.raises(Unavailable):
        join(jobs.ROOM, "one too many")
    assert join(0, "one too many") is first
    assert asyncio.run(follow(last)) == ({"ahead": jobs.ROOM - 1, "share": 0}, {"result": {"points": []}})
    assert join(0, "anyone") is first
    assert counted == list(range(jobs.ROOM))


@pytest.mark.databases("sqlite")
def test_new_cookies_do_not_get_an_address_past_its_quota(store, monkeypatch):
    monkeypatch.setattr(jobs, "search_apart", lambda *_: {"points": []})
    monkeypatch.setattr(turning_points, "SEARCHES_AN_HOUR", 1)
    first, second = (import_replay(store, bot_run(seed, "stay").replay()) for seed in range(2))
    transport = httpx.ASGITransport(create_app(store, WarmUp([]), loopback_only=True))

    async def status(run_id):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as stranger:
            return (await ask(stranger, {"id": run_id})).status_code

    assert [asyncio.run(status(run_id)) for run_id in (first, second, first)] == [200, 429, 200]
