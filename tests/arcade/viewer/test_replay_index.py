"""Watching a clocked run."""

import asyncio

import pytest

import tickwright
from tests.arcade.live.test_realtime import Table
from tests.arcade.playing import verified
from tests.core.toy import game as toy
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.job_pool import JobPools
from tickwright.arcade.runs import replay_index as films
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.runs.replay_index_cache import ReplayIndexCache
from tickwright.core.bots.playing import play
from tickwright.core.playback import Mismatch, play_back, restart
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run

# These test rules and pages more than SQL.
pytestmark = pytest.mark.databases("sqlite")


def events_of(replay):
    return [event for events in play_back(replay, restart(replay)) for event in events]


def test_there_is_a_frame_for_each_beat_and_input_and_for_where_the_run_stands(drip):
    run = Run(Rules.choose(drip, None, {}), 3, {})
    for t in (0, 150, 200):
        run.advance(t)
        run.act("empty")
    run.advance(420)
    frames = ReplayIndex(run.replay(), Budget()).frames(0, 100, Budget(), reveal=True)
    assert [frame["t"] for frame in frames] == [0, 0, 100, 150, 200, 200, 300, 400, 420]
    assert [event for frame in frames for event in frame["events"]] == events_of(run.replay())


@pytest.mark.databases("sqlite", "postgresql")
def test_a_long_run_keeps_few_snapshots_and_marks_and_every_seek_agrees(drip, monkeypatch):
    monkeypatch.setattr(toy, "ENDS_AT", 60_000)
    apply = toy.Drip.apply
    monkeypatch.setattr(toy.Drip, "apply", lambda *given: [each | {"mark": True} for each in apply(*given)])
    monkeypatch.setattr(films, "MAX_SNAPSHOTS", 4)
    monkeypatch.setattr(films, "MAX_MARKS", 10)
    replay = play(Run(Rules.choose(drip, None, {}), 3, {}, "tidy")).replay()
    film = ReplayIndex(replay, Budget())
    whole = film.frames(0, film.length + 5, Budget(), reveal=True)
    assert len(whole) == film.length == 1 + 600 + len(replay.inputs)
    assert all(
        film.frames(start, 2, Budget(), reveal=True) == whole[start : start + 2]
        for start in range(0, film.length + 1, 20)
    )
    marks = film.outline()["marks"]
    assert len(film._snapshots) <= 4
    assert 5 <= len(marks) <= 10 < len(replay.inputs)
    assert marks[-1]["t"] > 40_000
    assert all(whole[mark["frame"]]["t"] == mark["t"] for mark in marks)


def test_time_that_a_script_let_pass_with_an_action_is_filmed_tick_by_tick():
    run = tickwright.start("guild", seed=3)
    for action in (
        {"type": "wait", "ticks": 3},
        {"type": "rations", "size": "lean"},
        {"type": "wait", "ticks": 20},
    ):
        run.act(action)
    frames = ReplayIndex(run.replay(), Budget()).frames(0, 100, Budget(), reveal=True)
    assert [frame["view"]["time"] for frame in frames] == [0, 1, 2, 3, *range(3, 24)]
    assert frames[-1]["view"] == run.state.view(reveal=True)
    assert [event for frame in frames for event in frame["events"]] == events_of(run.replay())


def test_a_false_replay_gets_no_film(drip):
    replay = play(Run(Rules.choose(drip, None, {}), 3, {}, "tidy")).replay()
    with pytest.raises(Mismatch):
        ReplayIndex(replay.model_copy(update={"inputs": replay.inputs[:1]}), Budget())


def test_the_film_follows_a_run_that_only_time_has_moved(store, drip):
    table, archive = Table(store, drip), ReplayIndexCache(store, JobPools(bool).whole_runs)
    for t in (300, 600):
        table.send("resume")
        table.send("pause", after=300, t=t)
        assert asyncio.run(archive.index_of(store.info(table.id), "me")).outline()["duration"] == t


@pytest.mark.parametrize("preset", ["standard", "turns"])
def test_a_bot_plays_a_clocked_game_and_the_run_can_be_watched(client, preset):
    run = client.new_run("knight", preset=preset, seed="3", bot="idle")
    replay = Replay.parse(client.get(f"/api/runs/{run['id']}/replay").text)
    length = client.read(f"/api/runs/{run['id']}/film")["length"]
    frames = [
        frame
        for start in range(0, length, 50)
        for frame in client.read(f"/api/runs/{run['id']}/frames", start=start, count=50)
    ]
    assert run["over"]
    assert frames[-1]["view"] == verified(replay).state.view(reveal=True)
    assert [event for frame in frames for event in frame["events"]] == events_of(replay)
    assert frames[0]["waits"]
    assert frames[2]["waits"] == (preset == "turns")
