"""The protocol of a game that ticks, and resuming from snapshots."""

import json
import time
from dataclasses import replace
from random import Random

import pytest

import tickwright
from tests.arcade.host import Host
from tests.arcade.playing import verified
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import Replaced
from tickwright.arcade.live import session
from tickwright.arcade.live.ticks import MAX_TICKS_A_STEP, SNAPSHOT_TICKS, STORED_EVERY_TICKS
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.runs.starting import create_run
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules

# These test rules and pages more than SQL.
pytestmark = pytest.mark.databases("sqlite")

ORDERS = {
    40: {"type": "rations", "size": "lean"},
    330: {"type": "bar", "hero": 1, "bar": {"mage": 12, "bard": 8}},
    610: {"type": "rations", "size": "hearty"},
}
END = 660


class Desk:
    def __init__(self, store, *, ranked=False):
        self.store, rules = store, Rules.choose(find_game("guild"), None, {})
        self.id = create_run(store, rules, preset=None, seed=None if ranked else 7, setup={}, ranked=ranked)
        self.connect()

    def connect(self):
        self.live = Host(self.store, self.id)
        self.last = self.live.greeting()
        return self.last

    def send(self, **message):
        self.last = self.live.reply(json.dumps(message))
        return self.last

    def play(self, stride, between=lambda: None):
        for goal in (*ORDERS, END):
            while self.last["t"] < goal:
                self.send(type="advance", to=min(self.last["t"] + stride(), goal))
                between()
            if goal in ORDERS:
                assert self.send(type="act", seq=self.last["seq"], action=ORDERS[goal])["type"] == "state"
        self.live.hang_up()
        return self.store.replay(self.id).result.state_hash


@pytest.mark.slow
def test_the_same_inputs_give_one_hash_at_any_speed_with_pauses_and_resumes(store):
    dice, stopping = Random(1), Desk(store)
    hashes = {Desk(store).play(lambda stride=stride: stride) for stride in (7, 32, MAX_TICKS_A_STEP)}
    hashes.add(stopping.play(lambda: dice.choice([0, 1, 90]), stopping.connect))
    assert hashes == {verified(store.replay(stopping.id)).state_hash}


@pytest.mark.databases("sqlite", "postgresql")
def test_a_run_opens_from_its_snapshot_and_not_from_the_start(store, monkeypatch):
    desk = Desk(store)
    desk.play(lambda: 100)
    from_the_log = verified(store.replay(desk.id))
    assert SNAPSHOT_TICKS <= store.snapshot(desk.id).time < max(ORDERS)
    monkeypatch.setattr(session, "verify", lambda replay: pytest.fail("it replayed the whole log"))
    greeting = desk.connect()
    assert (greeting["t"], greeting["seq"], greeting["view"]) == (END, len(ORDERS), from_the_log.view())


@pytest.mark.parametrize("damage", [{"stores": {"food": 80, "water": 80, "oil": 80}}, {"heroes": 3}, None])
@pytest.mark.databases("sqlite", "postgresql")
def test_a_damaged_snapshot_is_ignored(store, damage):
    desk = Desk(store)
    desk.play(lambda: 100)
    snapshot = store.snapshot(desk.id)
    state = snapshot.state | damage if damage else {}
    store.keep_snapshot(desk.id, desk.live.fence, replace(snapshot, state=state))
    assert desk.connect()["view"] == verified(store.replay(desk.id)).view()


@pytest.mark.databases("sqlite", "postgresql")
def test_a_resent_order_is_taken_once_and_a_refused_one_not_at_all(store):
    desk = Desk(store)
    for _ in range(2):
        assert desk.send(type="act", seq=0, action=ORDERS[40])["seq"] == 1
    assert "different action" in desk.send(type="act", seq=0, action=ORDERS[610])["error"]
    assert "ahead of the run" in desk.send(type="act", seq=5, action=ORDERS[610])["error"]
    assert "no relic" in desk.send(type="act", seq=1, action={"type": "wear", "relic": "x"})["error"]
    assert len(store.replay(desk.id).inputs) == 1


def test_a_step_can_stop_at_each_new_decision_and_nowhere_else(store):
    desk = Desk(store)
    twin, due, stops = tickwright.start("guild", seed=7), [], []
    while twin.time < END:
        known = {each["key"] for each in twin.view()["waiting"]}
        asks = any(event.get("asks") for event in twin.advance(twin.time + 1))
        if asks or {each["key"] for each in twin.view()["waiting"]} - known:
            due.append(twin.time)
    while desk.last["t"] < END:
        goal = min(desk.last["t"] + MAX_TICKS_A_STEP, END)
        if desk.send(type="advance", to=goal, stop_to_decide=True)["t"] < goal:
            stops.append(desk.last["t"])
    assert len(due) > 3
    assert stops == due
    desk.live.hang_up()
    assert store.replay(desk.id).result.state_hash == twin.state_hash


def test_a_step_is_bounded_and_time_never_runs_back(store):
    desk = Desk(store)
    assert f"at most {MAX_TICKS_A_STEP} ticks" in desk.send(type="advance", to=10**9)["error"]
    desk.send(type="advance", to=20)
    assert desk.send(type="advance", to=5)["t"] == 20
    assert desk.send(type="advance", to="soon")["type"] == "error"


def test_a_crash_takes_back_a_few_ticks_and_no_order(store):
    desk = Desk(store)
    desk.send(type="advance", to=3)
    desk.send(type="act", seq=0, action=ORDERS[40])
    desk.send(type="advance", to=STORED_EVERY_TICKS - 1)
    assert (desk.connect()["t"], desk.last["seq"]) == (3, 1)


@pytest.mark.parametrize("then", ["closes", "falls quiet"])
def test_the_exact_tick_is_stored_when_the_socket(client, served_store, then):
    with client.tab(run := client.new_run("guild")["id"]) as tab:
        tab.socket.send(json.dumps({"type": "advance", "to": 3}))
        tab.receive()
        if then == "closes":
            tab.socket.close()
        deadline = time.monotonic() + 60
        while served_store.replay(run).result.time != 3:
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.mark.databases("sqlite", "postgresql")
def test_a_replaced_connection_cannot_move_the_run(store):
    desk = Desk(store)
    old = desk.live
    desk.connect()
    with pytest.raises(Replaced):
        old.reply(json.dumps({"type": "advance", "to": 9}))


def test_no_message_of_a_ranked_run_holds_its_dice(store):
    desk = Desk(store, ranked=True)
    heard = [desk.last] + [desk.send(type="advance", to=to) for to in range(100, 700, 100)]
    secrets = store.snapshot(desk.id).state
    assert not any(str(secrets[name]) in json.dumps(heard) for name in ("seed", "key"))


def test_the_viewer_gets_a_frame_for_each_tick_in_milliseconds(store):
    desk = Desk(store)
    desk.send(type="advance", to=30)
    film, tick_ms = ReplayIndex(store.replay(desk.id), Budget()), find_game("guild").manifest.tick_ms
    assert (film.length, film.outline()["duration"]) == (31, 30 * tick_ms)
    assert [frame["t"] for frame in film.frames(29, 5, Budget(), reveal=True)] == [29 * tick_ms, 30 * tick_ms]
