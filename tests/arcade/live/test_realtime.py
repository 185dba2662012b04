"""The real-time protocol, on the toy game and a clock that the tests turn by hand."""

import json
from contextlib import suppress
from random import Random

import pytest

from tests.arcade.host import Host
from tests.arcade.live.faults import Crash, FlakyStore
from tests.arcade.playing import verified
from tests.core.toy import game as toy
from tickwright.arcade.common.errors import Replaced
from tickwright.arcade.live.lag_quota import EARLY_MS, FREE_LAG_MS, FULL_QUOTA_MS, PLAY_PER_REFILL
from tickwright.arcade.live.lookahead import AHEAD_MS
from tickwright.arcade.live.realtime import UNSTORED_MS
from tickwright.arcade.runs.starting import create_run
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

# These test rules and pages more than SQL.
pytestmark = pytest.mark.databases("sqlite")

SEED = 7
SAY = {"say": None}
TOO_LATE = FREE_LAG_MS + FULL_QUOTA_MS + 1


class Table:
    """A run, a connection to it, and real time as the number `wall`."""

    def __init__(self, store, game, preset=None, *, dials=None, ranked=False):
        self.store, self.wall, self.next_id, self.heard = store, 5_000_000, 0, []
        self.rules = Rules.choose(game, preset, dials or {})
        seed = None if ranked else SEED
        self.id = create_run(store, self.rules, preset=preset, seed=seed, setup={}, ranked=ranked)
        self.greeting = self.connect()

    def hang_up(self):
        """What the socket does when it closes or falls quiet."""
        if getattr(self, "live", None):
            with suppress(Crash, Replaced):
                self.live.hang_up()

    def connect(self, log=None, *, after_a_crash=False):
        if not after_a_crash:
            self.hang_up()
        self.live = Host(log or self.store, self.id, lambda: self.wall)
        self.heard.append(self.whole(self.live.greeting()))
        return self.heard[-1]

    def send(self, kind, after=0, **fields):
        """Gives the reply, with the stream that follows it, if any, as its `stream`."""
        self.wall += after
        self.heard.append(self.whole(self.live.reply(json.dumps({"type": kind, **fields}))))
        for stream in self.live.streams:
            self.heard[-1]["stream"] = stream
            stream["frames"] = [self.whole(frame) for frame in stream["frames"]]
        return self.heard[-1]

    def whole(self, carrier):
        """With its view made whole, as the shell would."""
        if "changed" in carrier:
            carrier["view"] = self.view | carrier.pop("changed")
            for name, patch in carrier.pop("patched").items():
                old = self.view[name]
                is_list = isinstance(old, list)
                carrier["view"][name] = (
                    list((dict(enumerate(old)) | patch).values()) if is_list else old | patch
                )
        if "view" in carrier:
            self.view = carrier["view"]
        return carrier

    def press(self, t, action="empty", after=0):
        self.next_id += 1
        return self.send("press", after, id=self.next_id - 1, t=t, action=action)

    def stored(self):
        self.hang_up()
        return verified(self.store.replay(self.id))

    def stamps(self):
        return [given.t for given in self.stored().inputs]

    def quota(self):
        self.hang_up()
        return self.store.pace(self.id).quota

    def twin(self, script=(), until=0):
        run = Run(self.rules, SEED, {})
        for t, action in script:
            run.advance(t)
            run.act(action)
        run.advance(max(until, run.time))
        return run


@pytest.fixture
def table(store, drip):
    table = Table(store, drip)
    table.send("resume")
    return table


@pytest.fixture
def long_night(monkeypatch):
    monkeypatch.setattr(toy, "ENDS_AT", 100_000)


@pytest.mark.databases("sqlite", "postgresql")
def test_a_run_opens_paused_and_shows_no_future_until_it_is_resumed(store, drip):
    table = Table(store, drip)
    assert table.greeting["clock"] == "paused"
    assert "stream" not in table.greeting
    assert table.press(0)["error"] == "the run is paused."
    reply = table.send("resume", after=60_000)
    assert (reply["clock"], reply["t"], reply["stream"]["until"]) == ("running", 0, AHEAD_MS)


def test_the_stream_is_what_happens_if_nothing_is_pressed(table):
    frames = table.heard[-1]["stream"]["frames"]
    for t in range(250, 1001, 250):
        frames = frames + table.send("tick", after=250, t=t)["stream"]["frames"]
    twin = table.twin()
    expected = [{"t": t, "events": twin.advance(t), "view": twin.view()} for t in range(100, 2001, 100)]
    assert frames == expected
    assert any(frame["events"] for frame in frames)
    assert table.stored().time == 1000


def test_a_press_replaces_the_stream_and_repeats_none_of_its_events(table):
    reply = table.press(950, after=1000)
    assert table.twin(until=950).view() != reply["view"] == {"bucket": 0}
    assert [event["type"] for event in reply["events"]] == ["act"]
    stream = reply["stream"]
    assert (stream["after"], stream["until"]) == (950, 950 + AHEAD_MS)
    assert stream["frames"][-1]["view"] == table.twin([(950, "empty")], 1900).view()


def test_a_client_that_lets_its_stream_run_out_still_gets_every_event(table):
    streamed = [event for frame in table.heard[-1]["stream"]["frames"] for event in frame["events"]]
    assert streamed + table.send("tick", after=3000, t=3000)["events"] == table.twin().advance(3000)


@pytest.mark.parametrize(
    ("after", "stamp", "words"),
    [
        (100, 499, "stamp 499 runs backwards: the run is at 500."),
        (100, 601 + EARLY_MS, "is ahead of the server's clock, which is at 600."),
        (TOO_LATE, 500, "stamp 500 is too far behind the server's clock"),
    ],
)
def test_a_bad_stamp_is_refused_and_the_run_goes_on(table, after, stamp, words):
    table.press(500, after=500)
    refusal = table.press(stamp, after=after)
    assert (refusal["type"], refusal["cause"], refusal["id"]) == ("refused", "stamp", 1)
    assert words in refusal["error"]
    assert table.press(500 + after)["clock"] == "running"
    assert table.stamps() == [500, 500 + after]


def test_a_run_with_refused_and_zero_time_inputs_verifies_from_its_log(table):
    script = [(0, SAY), (0, "empty"), (900, "fly"), (700, "empty"), (700, None), (700, SAY), (3999, "empty")]
    began, replies = table.wall, []
    for t, action in script:
        table.wall = max(table.wall, began + t)
        replies.append(table.press(t, action))
    taken = [step for step, reply in zip(script, replies, strict=True) if reply["type"] == "state"]
    assert taken == [step for step in script if step[1] not in ("fly", None)]
    assert table.send("tick", after=1, t=4000)["clock"] == "over"
    assert table.store.replay(table.id) == table.twin(taken, 4000).replay()


def test_a_press_stamped_before_an_ending_that_was_streamed_counts(table):
    stream = table.send("tick", after=3500, t=3500)["stream"]
    assert (stream["stops"], stream["until"], stream["frames"][-1]["t"]) == (True, 4000, 4000)
    assert not table.press(3999, after=700)["run"]["over"]
    assert table.press(4000)["error"] == "the run is over."
    assert table.send("tick", t=4100)["run"]["over"]
    assert (table.stamps(), table.stored().time) == ([3999], 4000)


def test_a_tick_cannot_hurry_the_clock_or_turn_it_back(table):
    assert table.send("tick", after=200, t=3000)["t"] == 200
    assert table.send("tick", t=0)["t"] == 200
    assert table.send("pause", t=3000)["t"] == 200
    assert table.send("pause", after=5000, t=3000)["t"] == 200


@pytest.mark.parametrize("round_trip", [150, 700])
@pytest.mark.slow
def test_a_steady_slow_line_never_drains_the_quota(table, long_night, round_trip):
    began, dice = table.wall, Random(round_trip)
    for t in range(0, 20_000, 100):
        table.wall = began + t + round_trip + dice.randrange(90)
        assert table.press(t)["type"] == "state"
    assert table.quota() > FULL_QUOTA_MS - 100


def dawdle(table, t):
    """Spend a second on each tenth of a second, until a press is refused. Gives the last stamp taken."""
    while table.press(t + 100, after=1000)["type"] == "state":
        t += 100
        assert t < 50_000, "slow motion was never refused"
    return t


def test_slow_motion_drains_the_quota_and_only_play_refills_it(table, long_night):
    t = dawdle(table, 0)
    assert t == 100 * ((FULL_QUOTA_MS + FREE_LAG_MS) // 900)
    table.send("pause", t=t + 100)
    drained = table.quota()
    assert drained < 900
    table.wall += 600_000
    t = table.connect()["t"]
    table.send("resume")
    assert table.quota() == drained
    table.send("tick", after=10_000, t=t + 10_000)
    assert table.quota() == drained + 10_000 / PLAY_PER_REFILL


@pytest.mark.parametrize("way", ["late pause", "reconnect", "crash"])
def test_time_that_the_player_could_not_see_is_never_played(table, long_night, way):
    for _ in range(20):
        table.wall += AHEAD_MS
        table.send("pause", t=0) if way == "late pause" else table.connect(after_a_crash=way == "crash")
        assert table.send("resume")["t"] == 0
    assert table.stored().time == 0


def test_presses_made_up_after_dropping_the_connection_are_held_to_the_quota(table, long_night):
    rounds, stretch = 20, AHEAD_MS - 100
    for _ in range(rounds):
        t = table.connect()["t"]
        table.press(t + stretch, after=60_000)
        reached = table.send("pause", t=t + stretch + 50)["t"]
        table.send("resume")
    taken = len(table.stamps())
    assert taken == FULL_QUOTA_MS // stretch
    # A refused press takes its stretch of time with it.
    assert reached == taken * (stretch + 50)


def test_a_pause_holds_the_time_however_long_it_lasts(table):
    assert "stream" not in table.send("pause", after=700, t=650)
    assert table.press(650)["error"] == "the run is paused."
    assert table.send("tick", after=600_000, t=1500)["t"] == 650
    reply = table.send("resume")
    assert (reply["t"], reply["events"], reply["view"]) == (650, [], table.twin(until=650).view())
    assert table.press(660, after=10)["type"] == "state"
    assert table.quota() == FULL_QUOTA_MS


def test_after_a_lost_connection_the_client_can_send_what_it_played_of_its_last_stream(table):
    table.send("tick", after=500, t=500)
    table.wall += 600_000
    greeting = table.connect()
    assert (greeting["clock"], greeting["t"]) == ("paused", 500)
    assert table.connect()["t"] == 500
    assert table.quota() == FULL_QUOTA_MS
    assert table.press(600)["clock"] == "paused"
    assert table.press(500 + AHEAD_MS + 1)["type"] == "refused"
    assert table.send("pause", t=720)["t"] == 720
    assert table.stored().state_hash == table.twin([(600, "empty")], 720).state_hash


def test_the_stored_reach_covers_every_stream_though_few_reports_are_stored(table, long_night):
    stored_times = set()
    for t in range(250, 8001, 250):
        shown = table.send("tick", after=250, t=t)["stream"]["until"]
        if t == 4250:
            table.hang_up()
        stored_times.add(table.store.replay(table.id).result.time)
        assert t - UNSTORED_MS <= max(stored_times)
        assert shown <= table.store.pace(table.id).until
    assert len(stored_times) <= 12


def test_after_a_crash_the_client_brings_the_run_back_to_where_it_was(table):
    table.send("tick", after=500, t=500)
    assert table.connect(after_a_crash=True)["t"] == 0
    assert table.press(1400)["type"] == "state"
    assert table.send("pause", t=1450)["t"] == 1450


def test_a_lost_connection_never_ends_a_run(table):
    table.send("tick", after=3500, t=3500)
    table.connect()
    assert table.send("pause", t=toy.ENDS_AT + 100)["t"] == toy.ENDS_AT - 1


def test_a_tick_that_comes_far_too_late_pauses_the_run(table):
    reply = table.send("tick", after=60_000, t=250)
    assert (reply["clock"], reply["t"]) == ("paused", 0)
    assert table.send("pause", t=900)["t"] == 900


def test_a_cut_between_storing_and_acknowledging_gives_one_row(table):
    presses = [(100, "empty"), (150, "fly"), (200, SAY)]
    for t, action in presses[:2]:
        table.press(t, action, after=100)
    table.live.store = FlakyStore(table.store, lambda fault, _: fault == "crash after write")
    with pytest.raises(Crash):
        table.press(*presses[2])
    assert table.connect()["next_id"] == 3
    table.next_id = 0
    assert [table.press(*press)["type"] for press in presses] == ["state", "refused", "state"]
    assert table.stamps() == [100, 200]


@pytest.mark.databases("sqlite", "postgresql")
def test_a_replaced_connection_cannot_move_the_time(table):
    old = table.live
    table.connect()
    table.wall += 300
    with pytest.raises(Replaced):
        old.reply(json.dumps({"type": "tick", "t": 300}))
    assert table.stored().time == 0


def test_the_clock_stops_at_a_question(store, drip):
    table = Table(store, drip, dials={"judge": True})
    table.send("resume")
    assert table.send("tick", after=1500, t=1500)["stream"]["until"] == toy.ASKS_AT
    assert "which stops at 2000" in table.press(2100, after=600)["error"]
    reply = table.send("tick", t=2100)
    assert (reply["clock"], reply["t"]) == ("waiting", toy.ASKS_AT)


@pytest.mark.parametrize(("preset", "clock"), [("standard", "running"), ("turns", "waiting")])
def test_a_game_that_waits_for_a_press_has_no_clock_to_lag_behind(store, preset, clock):
    table = Table(store, find_game("knight"), preset)
    assert table.greeting["clock"] == "waiting"
    assert table.press(40, "start", after=40)["cause"] == "stamp"
    assert table.press(0, "start", after=600_000)["clock"] == clock
    assert table.press(0, table.stored().actions()[0], after=30)["type"] == "state"
    assert table.stamps() == [0, 0]
    assert table.quota() == FULL_QUOTA_MS


def test_no_message_of_a_ranked_run_holds_its_seed_until_it_is_over(store):
    table = Table(store, find_game("knight"), ranked=True)
    table.press(0, "start")
    table.press(0, "fly")
    table.send("pause", t=0)
    table.connect()
    reply = table.send("resume")
    while reply["clock"] != "over":
        reply = table.send("tick", after=250, t=reply["t"] + 250)
    seed = store.recipe(table.id).seed
    assert table.heard[-2]["stream"]["stops"]
    assert seed not in json.dumps(table.heard[:-1])
    assert reply["run"]["seed"] == seed


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("[]", 'an object whose "type" is one of: press, tick, pause, resume'),
        ('{"type": "pres"}', 'Did you mean "press"?'),
        ('{"type": "act", "seq": 0, "action": "empty"}', 'no type "act"'),
        ('{"type": "press", "id": 0, "t": 1.5, "action": "empty"}', 'field "t"'),
        ('{"type": "tick", "t": -1}', 'field "t"'),
        (b"{}", "is binary"),
    ],
)
def test_a_malformed_message_is_explained_and_changes_nothing(table, message, words):
    reply = table.live.reply(message)
    assert reply["type"] == "error"
    assert words in reply["error"]
    assert table.press(0)["clock"] == "running"
