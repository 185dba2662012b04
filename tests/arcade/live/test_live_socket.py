"""A live run over a real socket to a real server."""

import json
import socket
import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

import tickwright
from tests.arcade.client import PATIENCE_SECONDS, Client
from tests.arcade.playing import actions_of, bot_run, verified
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME
from tickwright.arcade.live.messages import MAX_MESSAGE_BYTES
from tickwright.arcade.runs.starting import import_replay
from tickwright.core.replay import Replay

# On a drawn seed the troop sometimes falls within its first ticks.
SAFE_SEED = "7"


def cut(tab):
    """Drop the connection with no closing handshake."""
    tab.socket.socket.shutdown(socket.SHUT_RDWR)


def close_code(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.receive()
    return closed.value.rcvd.code


def wait_until_stored(client, run_id, count):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while client.read(f"/api/runs/{run_id}")["inputs"] < count:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def execute(arcade, statement, *parameters):
    with closing(sqlite3.connect(arcade.home / FILE_NAME, isolation_level=None)) as database:
        database.execute(statement, parameters)


def as_sent(value):
    return json.loads(json.dumps(value))


def test_replies_are_what_the_rules_give(client):
    twin = tickwright.start("warren", 7)
    with client.tab(client.new_run(seed="7")["id"]) as tab:
        assert (tab.greeting["type"], tab.greeting["seq"], tab.greeting["events"]) == ("state", 0, [])
        assert tab.greeting["view"] == as_sent(twin.view())
        for seq, action in enumerate(actions_of(bot_run(7))):
            reply = tab.act(seq, action)
            assert reply["events"] == as_sent(twin.act(action))
            assert (reply["seq"], reply["view"]) == (seq + 1, as_sent(twin.view()))
    assert reply["run"]["over"]
    assert (reply["run"]["metrics"], reply["run"]["summary"]) == (twin.metrics, twin.state.summary())


@pytest.mark.parametrize("leave", [cut, lambda tab: tab.socket.close()], ids=["dropped", "reloaded"])
def test_a_lost_socket_resumes_with_every_acknowledged_input(client, leave):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        replies = [tab.act(seq, "stay") for seq in range(3)]
        leave(tab)
    with client.tab(run) as tab:
        assert (tab.greeting["seq"], tab.greeting["view"]) == (3, replies[-1]["view"])
        assert tab.act(3, "stay")["seq"] == 4


def test_an_input_stored_but_not_acknowledged_is_applied_once(client, served_store):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        tab.send(0, "stay")
        wait_until_stored(client, run, 1)
        cut(tab)
    with client.tab(run) as tab:
        resent = tab.act(0, "stay")
        assert (resent["type"], resent["seq"], resent["events"]) == ("state", 1, [])
        assert tab.act(1, "stay")["seq"] == 2
    assert verified(served_store.replay(run)).time == 2


@pytest.mark.slow
def test_kill_9_loses_no_acknowledged_input(tmp_path):
    twin = bot_run(11)
    actions = actions_of(twin)
    half = len(actions) // 2
    with Arcade(tmp_path) as arcade, Client(arcade.url) as client:
        run = client.new_run(seed="11")["id"]
        with client.tab(run) as tab:
            for seq in range(half):
                assert tab.act(seq, actions[seq])["seq"] == seq + 1
            tab.send(half, actions[half])
            arcade.kill()
            arcade.start()
        with client.tab(run) as tab:
            # The input in flight may or may not have been stored. Resending it is right either way.
            assert tab.greeting["seq"] in (half, half + 1)
            for seq in range(half, len(actions)):
                assert tab.act(seq, actions[seq])["seq"] == seq + 1
        replay = Replay.parse(client.get(f"/api/runs/{run}/replay").text)
    assert actions_of(replay) == actions
    assert verified(replay).state_hash == twin.state_hash


def test_a_second_tab_takes_the_run_over(client, served_store):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as first:
        first.act(0, "stay")
        with client.tab(run) as second:
            assert first.receive() == {"type": "replaced"}
            assert close_code(first) == 4001
            assert second.greeting["seq"] == 1
            assert second.act(1, "stay")["seq"] == 2
    assert len(served_store.replay(run).inputs) == 2


def test_a_claim_by_another_process_fences_the_socket(client, served_store):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        served_store.claim(run)
        assert tab.act(0, "stay") == {"type": "replaced"}
        assert close_code(tab) == 4001
    assert served_store.replay(run).inputs == []


@pytest.mark.parametrize(
    ("seq", "action", "reason"),
    [
        (1, "fly", '"fly" is not an action'),
        (1, {"go": [1, 2]}, "is not an action"),
        (1, None, "cannot be empty"),
        (5, "stay", "ahead of the run"),
        (0, "hold", "already stored"),
    ],
)
def test_a_refused_input_changes_nothing(client, served_store, seq, action, reason):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        before = tab.act(0, "stay")
        refused = tab.act(seq, action)
        assert (refused["type"], refused["seq"], refused["view"]) == ("refused", 1, before["view"])
        assert reason in refused["error"]
        assert tab.act(1, "stay")["seq"] == 2
    assert actions_of(served_store.replay(run)) == ["stay", "stay"]


MALFORMED = {
    "cut short": '{"type": "act", "se',
    "is not JSON": "",
    "expected an object": "[]",
    'no type "undo"': '{"type": "undo", "seq": 0, "action": "stay"}',
    '"seq"': '{"type": "act", "seq": true, "action": "stay"}',
    "greater than or equal to 0": '{"type": "act", "seq": -1, "action": "stay"}',
    '"action"': '{"type": "act", "seq": 0}',
    "not a finite number": '{"type": "act", "seq": 0, "action": NaN}',
    "not valid Unicode": '{"type": "act", "seq": 0, "action": "\\ud800"}',
    "nested more than": "[" * 5000 + "]" * 5000,
    "larger than the limit": " " * (100 * MAX_MESSAGE_BYTES),
    "binary": b"{}",
}


@pytest.mark.parametrize("reason", MALFORMED)
def test_a_malformed_message_is_explained_and_the_socket_stays_open(client, reason):
    with client.tab(client.new_run(seed=SAFE_SEED)["id"]) as tab:
        tab.socket.send(MALFORMED[reason])
        reply = tab.receive()
        assert (reply["type"], set(reply)) == ("error", {"type", "error"})
        assert reason in reply["error"]
        assert tab.act(0, "stay")["seq"] == 1


def test_a_run_with_refused_and_zero_time_inputs_verifies_from_its_log(client, served_store):
    setup = {"lineage": {"choices": ["hush"], "picks": 1}}
    twin = bot_run(3, setup=setup)
    assert twin.inputs[0].t == twin.inputs[1].t, "taking an heirloom takes no time"
    run = client.new_run(seed="3", setup=setup)["id"]
    with client.tab(run) as tab:
        for seq, action in enumerate(actions_of(twin)):
            assert tab.act(seq, "attack 999")["type"] == "refused"
            assert tab.act(seq, action)["type"] == "state"
        assert tab.act(len(twin.inputs), "stay")["error"] == "the run is over."
    stored = served_store.replay(run)
    assert stored == twin.replay().model_copy(update={"bot": None})
    assert verified(stored).over


def test_a_failed_write_is_not_acknowledged_and_can_be_retried(arcade, client, served_store):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        execute(arcade, "ALTER TABLE inputs RENAME TO away")
        try:
            failure = tab.act(0, "stay")
        finally:
            execute(arcade, "ALTER TABLE away RENAME TO inputs")
        assert (failure["type"], failure["retry"]) == ("error", True)
        assert tab.act(1, "stay")["type"] == "refused"
        assert tab.act(0, "stay")["seq"] == 1
    assert verified(served_store.replay(run)).time == 1


def test_unknown_and_imported_runs_cannot_be_played(client, served_store):
    imported = import_replay(served_store, bot_run(1).replay())
    for run, reason in [("nothing", 'no run "nothing"'), (imported, "came from a replay file")]:
        with client.tab(run) as tab:
            assert tab.greeting["type"] == "gone"
            assert reason in tab.greeting["error"]
            assert close_code(tab) == 4004


@pytest.mark.parametrize(
    ("damage", "reason"),
    [('{"t": 0, "action": "fly"}', "no longer replay"), ('{"t": 0}', "damaged"), ('{"t', "damaged")],
)
def test_a_log_that_does_not_replay_is_reported_and_kept(arcade, client, damage, reason):
    run = client.new_run(seed=SAFE_SEED)["id"]
    with client.tab(run) as tab:
        tab.act(0, "stay")
    execute(arcade, "UPDATE inputs SET input = ? WHERE run = ?", damage, run)
    with client.tab(run) as tab:
        assert tab.greeting["type"] == "gone"
        assert reason in tab.greeting["error"]
        assert close_code(tab) == 4004
    assert client.read(f"/api/runs/{run}")["inputs"] == 1
