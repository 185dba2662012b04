"""A game with a clock that also asks questions: every input that its log gains is stored."""

import json

import pytest

from tests.arcade.playing import verified
from tests.core.toy import game as toy
from tickwright.arcade.live.realtime import RealtimeRun
from tickwright.arcade.live.ticks import TickingRun
from tickwright.arcade.runs.starting import create_run
from tickwright.core.rules import Rules


@pytest.fixture
def run(store, drip, monkeypatch):
    """Emptying the bucket asks a question, and so does the time ASKS_AT."""
    apply = toy.Drip.apply

    def apply_and_ask(state, action):
        events, state.asking = apply(state, action), True
        return events

    monkeypatch.setattr(toy.Drip, "apply", apply_and_ask)
    monkeypatch.setattr(drip, "reply", lambda question, dials: {"bonus": 1}, raising=False)
    rules = Rules.choose(drip, None, {"judge": True})
    return create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)


def say(live, **message):
    reply = live.reply(json.dumps(message))
    assert reply["type"] == "state", reply
    return reply


def kinds(store, run):
    replay = store.replay(run)
    verified(replay)
    return ["answer" if given.answer else given.action for given in replay.inputs]


def test_with_a_ticking_clock(store, run):
    live = TickingRun(store, run)
    live.greeting()
    for seq in range(0, 26, 2):
        say(live, type="act", seq=seq, action="empty")
    assert kinds(store, run) == ["empty", "answer"] * 13
    assert len(store.replay(run).checkpoints) == 1
    for to in range(150, toy.ASKS_AT + 150, 150):
        assert say(live, type="advance", to=to)["t"] == to
    assert kinds(store, run)[26:] == ["answer"]
    assert TickingRun(store, run).greeting()["seq"] == 27


def test_in_real_time(store, run):
    now = [0.0]
    live = RealtimeRun(store, run, lambda: now[0])
    live.greeting()
    say(live, type="resume")
    say(live, type="press", id=0, t=0, action="empty")
    assert kinds(store, run) == ["empty", "answer"]
    for t in range(250, toy.ASKS_AT + 1, 250):
        now[0] += 250
        reply = say(live, type="tick", t=t)
    assert (reply["t"], reply["clock"]) == (toy.ASKS_AT, "running")
    assert live.stream()["frames"][0]["t"] == toy.ASKS_AT + 100
    assert kinds(store, run) == ["empty", "answer", "answer"]
