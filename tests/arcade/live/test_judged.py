"""A model's answers on their way through a real arcade, and onto its boards."""

import json
from contextlib import closing

import pytest

import tickwright
from tests.arcade.client import Client
from tests.arcade.playing import verified
from tests.llm.asking import SPEAR
from tests.llm.stand_in import FORECAST, KEY, RULING, StandIn, answers, hangs, says
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.runs.starting import import_replay
from tickwright.arcade.store.run_store import Store
from tickwright.core.replay import Replay
from tickwright.llm.settings import Settings, save_settings

pytestmark = pytest.mark.slow

SAY = {"type": "say", "surface": "forge", "text": SPEAR}


@pytest.fixture(scope="module")
def court(tmp_path_factory):
    """An arcade of its own, since these tests change its judge and kill it."""
    with Arcade(tmp_path_factory.mktemp("court")) as arcade:
        yield arcade
    log = arcade.log.read_text()
    assert "Traceback" not in log
    assert KEY not in log


@pytest.fixture
def client(court):
    with Client(court.url) as client:
        yield client


@pytest.fixture
def store(court):
    with closing(Store(file_url(court.home / FILE_NAME))) as store:
        yield store


@pytest.fixture
def model(court, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_HOME", str(court.home))
    with StandIn() as server:
        save_settings(server.settings())
        yield server


def kinds(message):
    return [event["type"] for event in message["events"]]


def judges(store, run):
    return [given.answer and given.answer["judge"] for given in store.replay(run).inputs]


def sleep_out(client, **order):
    """Does nothing until the winter ends, and gives the finished run."""
    run = order.get("id") or client.new_run("hunker", **order)["id"]
    with client.tab(run) as tab:
        reply = tab.greeting
        while not reply["run"]["over"]:
            reply = tab.act(reply["seq"], "sleep")
            if reply["type"] == "refused":
                reply = tab.act(reply["seq"], "wait")
            while reply["waiting"]:
                reply = tab.receive()
    return reply["run"]


def test_the_action_is_stored_before_the_wait_and_the_answer_before_it_is_shown(client, store, model):
    model.steps = [hangs]
    run = client.new_run("hunker")["id"]
    with client.tab(run) as tab:
        assert tab.greeting["judge"] == {"name": "stand-in", "gave_way": False}
        waiting = tab.act(0, SAY)
        assert (waiting["waiting"]["judge"], waiting["waiting"]["limit"]) == ("stand-in", 60)
        assert judges(store, run) == [None]
        assert model.asked.wait(60)
        assert client.read("/healthz") == {"ok": True}
        model.released.set()
        answered = tab.receive()
    assert judges(store, run) == [None, "stand-in"]
    assert (answered["seq"], answered["waiting"], kinds(answered)) == (2, None, ["ruling"])
    assert KEY not in "".join(tab.heard)


def test_new_settings_rule_the_next_question_and_the_built_in_judge_needs_no_wait(client, store, model):
    run = client.new_run("hunker")["id"]
    with client.tab(run) as tab:
        save_settings(Settings())
        reply = tab.act(0, SAY)
    assert (reply["seq"], reply["waiting"], reply["judge"]["name"]) == (2, None, "built-in")
    assert {"say", "ruling"} <= set(kinds(reply))
    assert model.requests == []


def test_a_cancel_ends_only_the_wait_that_it_names(client, model):
    model.steps = [hangs]
    with client.tab(client.new_run("hunker")["id"]) as tab:
        tab.act(0, SAY)
        tab.socket.send(json.dumps({"type": "cancel", "seq": 1}))
        cancelled = tab.receive()
        assert "notice" in kinds(cancelled)
        assert cancelled["judge"] == {"name": "stand-in", "gave_way": True}
        tab.socket.send(json.dumps({"type": "cancel", "seq": 1}))
        assert tab.act(2, SAY)["waiting"]
        tab.socket.send(json.dumps({"type": "cancel", "seq": 1}))
        assert tab.act(2, SAY)["waiting"]
        model.released.set()
        assert tab.receive()["judge"] == {"name": "stand-in", "gave_way": False}


def test_a_client_cannot_answer(client, store, model):
    model.steps = [hangs]
    run = client.new_run("hunker")["id"]
    forged = {"judge": "me", "proposal": RULING}
    with client.tab(run) as tab:
        tab.act(0, SAY)
        for message in ({"type": "answer"}, {"type": "act", "action": None}, {"type": "cancel"}):
            tab.socket.send(json.dumps(message | {"seq": 1, "answer": forged}))
            assert tab.receive()["type"] == "error"
        refusal = tab.act(1, forged)
        assert (refusal["type"], refusal["waiting"]["judge"]) == ("refused", "stand-in")
        model.released.set()
        tab.receive()
    assert judges(store, run) == [None, "stand-in"]


def test_a_reconnect_and_a_takeover_share_one_question(client, store, model):
    model.steps = [hangs]
    run = client.new_run("hunker")["id"]
    with client.tab(run) as closed:
        closed.act(0, SAY)
    with client.tab(run) as old, client.tab(run) as new:
        assert old.greeting["waiting"]
        assert old.receive() == {"type": "replaced"}
        assert new.act(0, SAY)["seq"] == 1
        model.released.set()
        assert kinds(new.receive()) == ["ruling"]
    assert (judges(store, run), len(model.requests)) == ([None, "stand-in"], 1)


def test_a_server_killed_during_a_wait_asks_again(court, client, store, model):
    model.steps = [hangs, answers]
    run = client.new_run("hunker")["id"]
    with client.tab(run) as tab:
        tab.act(0, SAY)
        assert model.asked.wait(60)
        court.kill()
    court.start()
    with client.tab(run) as tab:
        assert tab.greeting["waiting"]
        assert kinds(tab.receive()) == ["ruling"]
    assert judges(store, run) == [None, "stand-in"]


def test_a_runs_cap_counts_its_stored_answers(client, model):
    model.steps = [says(RULING, usage={"prompt_tokens": 99_000, "completion_tokens": 100})]
    run = client.new_run("hunker")["id"]
    with client.tab(run) as tab:
        tab.act(0, SAY)
        tab.receive()
    # Enough for the second question, but for what the first used.
    save_settings(model.settings(run_tokens=100_000))
    with client.tab(run) as tab:
        tab.act(2, SAY | {"text": "a club"})
        assert "cap of 100,000 tokens for this run" in tab.receive()["events"][0]["text"]
    assert len(model.requests) == 1


def test_boards_keep_judges_apart_and_take_only_ranked_play(client, store, model):
    with_model = sleep_out(client)
    asked = len(model.requests)
    save_settings(Settings())
    replay = Replay.model_validate(client.read(f"/api/runs/{with_model['id']}/replay"))
    assert verified(replay).over
    assert len(model.requests) == asked > 0
    assert client.read(f"/api/runs/{with_model['id']}/film")["judges"] == ["stand-in"]
    honest = [sleep_out(client) for _ in range(3)]

    forgery = tickwright.start("hunker", seed=7)
    forgery.judge = lambda question: {"judge": "built-in", "proposal": FORECAST}
    while not forgery.over:
        forgery.act("sleep" if "sleep" in forgery.actions() else "wait")
    assert verified(forgery.replay()).over
    uploaded = import_replay(store, forgery.replay())
    with client.tab(uploaded) as tab:
        assert "replay file" in tab.greeting["error"]
    sleep_out(client, id=client.post(f"/api/runs/{uploaded}/sequel").json()["id"])
    sleep_out(client, seed="7")
    client.new_run("hunker", bot="idle")
    for field in ({"inputs": forgery.replay().model_dump()["inputs"]}, {"ranked": True}):
        assert client.post("/api/runs", json={"game": "hunker", **field}).status_code == 400
    assert client.post("/api/boards/hunker", content=forgery.replay().text()).status_code == 405

    found = client.read("/api/boards/hunker")
    honest.sort(key=lambda run: [-run["metrics"][name] for name in found["ranking"]])
    assert [(board["board"], [run["id"] for run in board["runs"]]) for board in found["boards"]] == [
        ("built-in", [honest[0]["id"]]),
        ("stand-in", [with_model["id"]]),
    ]
