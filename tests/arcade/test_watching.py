"""The viewer's routes: cursor tracks, uploads, taking over, and what the admin may watch."""

import json
from contextlib import closing

import pytest

import tickwright
from tests.arcade.client import Client, another_device
from tests.serving import Arcade
from tickwright.arcade.common import days
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import TooLarge, TooMany
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.http import bot_run_quota
from tickwright.arcade.runs import starting, uploads
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.store import cursor
from tickwright.arcade.store.cursor import Batch, add_batch, track_of
from tickwright.arcade.store.run_store import Store
from tickwright.cli.app import main
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.replay import MAX_REPLAY_BYTES, Replay
from tickwright.core.run import Run

ADMIN = {"Authorization": "Bearer the-viewers-admin-token"}
BOTS = {"warren": "hybrid", "knight": "greedy", "hunker": "greedy", "guild": "steward"}
SHORT = {"warren": 30, "knight": 20_000, "hunker": 60, "guild": 120}
# On a drawn seed the troop sometimes falls in its first tick, and a run that is over has no secrets.
SAFE_SEED = "7000000000000000007"
SAMPLES = "0,0,150,250,500,0 0,0,-3,4,33,1"


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, rules):
    token = ADMIN["Authorization"].split()[1]
    with Arcade(tmp_path_factory.mktemp("watching"), {"TICKWRIGHT_ADMIN_TOKEN": token}) as arcade:
        with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
            store.daily_seed("warren", days.today(), SAFE_SEED)
        yield arcade
    assert "Traceback" not in arcade.log.read_text()


@pytest.fixture
def me(hosted):
    with Client(hosted.url, another_device()) as client:
        yield client


@pytest.fixture
def stranger(hosted):
    with Client(hosted.url, another_device()) as client:
        yield client


def played(game, longer=1):
    return play(
        Run(tickwright.start(game).rules, 3, {}, BOTS[game]), tick_limit=longer * SHORT[game]
    ).replay()


def upload(client, replay):
    return client.post("/api/replays", content=replay.text()).raise_for_status().json()


def downloaded(client, run):
    return Replay.parse(client.get(f"/api/runs/{run['id']}/replay").raise_for_status().text)


def take_over(client, run, frame, **options):
    return client.post(f"/api/runs/{run['id']}/takeover", json={"frame": frame}, **options)


@pytest.mark.slow
def test_a_cursor_batch_is_its_owners_and_is_kept_once(me, stranger):
    run = me.new_run(seed="1")
    path = f"/api/runs/{run['id']}/cursor"
    with me.tab(run["id"]) as tab:
        tab.act(0, "stay")
    for seq, samples in [(5, SAMPLES), (5, "0,0,0,0,0,0"), (4, "1,0,0,0,0,4")]:
        me.post(path, json={"seq": seq, "samples": samples}).raise_for_status()
    assert stranger.post(path, json={"seq": 6, "samples": SAMPLES}).status_code == 404
    for bad in ("", "<b>", "1,2,3", SAMPLES + "\n", " ".join([SAMPLES] * 2000)):
        assert me.post(path, json={"seq": 7, "samples": bad}).status_code == 400
    replay = downloaded(me, run)
    assert replay.tracks["cursor"] == me.read(path) == ["1,0,0,0,0,4", SAMPLES]
    copy = upload(stranger, replay)
    assert downloaded(stranger, copy) == replay
    assert stranger.read(f"/api/runs/{copy['id']}/cursor") == replay.tracks["cursor"]


def test_a_full_cursor_track_takes_no_more(store, rules, monkeypatch):
    monkeypatch.setattr(cursor, "MAX_TRACK_BYTES", len(SAMPLES) + 10)
    run = starting.create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)
    for _ in range(2):
        add_batch(store.database, run, Batch(seq=0, samples=SAMPLES))
    with pytest.raises(TooLarge):
        add_batch(store.database, run, Batch(seq=1, samples=SAMPLES))
    assert track_of(store.database, run) == [SAMPLES]


@pytest.mark.parametrize("game", BOTS)
def test_a_run_taken_over_at_any_frame_verifies(game):
    film = ReplayIndex(played(game), Budget())
    for frame in {*range(6), film.length // 2, film.length - 1}:
        [still] = film.frames(frame, 1, Budget(), reveal=False)
        verdict = verify(film.run_at(frame, Budget()).replay())
        assert (verdict.problem, verdict.run.view()) == (None, still["view"])


@pytest.mark.parametrize("game", BOTS)
def test_a_stranger_takes_an_upload_over_and_it_opens_there(me, stranger, game):
    replay = played(game)
    run = upload(me, replay)
    assert (run["origin"], run["ranked"]) == ("file", False)
    taken = take_over(stranger, run, 9).raise_for_status().json()
    assert (taken["origin"], taken["ranked"], taken["bot"], taken["mine"]) == ("player", False, None, True)
    assert me.get(f"/api/runs/{taken['id']}").status_code == 404
    there = ReplayIndex(replay, Budget()).run_at(9, Budget())
    assert downloaded(stranger, taken).result == there.result()
    with stranger.tab(taken["id"]) as tab:
        assert tab.greeting["type"] == "state"
        assert tab.greeting.get("t", there.time) == there.time
    assert verify(downloaded(stranger, taken)).problem is None


def test_a_frame_that_waits_for_its_ruling_gets_one_when_taken_over(me):
    replay = played("hunker")
    asking = next(at for at, given in enumerate(replay.inputs) if given.answer)
    taken = take_over(me, upload(me, replay), asking).json()
    assert taken["inputs"] == asking
    with me.tab(taken["id"]) as tab:
        state = tab.greeting
        while state["seq"] == asking:
            state = tab.receive()
    after = downloaded(me, taken)
    assert after.inputs[asking].answer["judge"] == "built-in"
    assert verify(after).problem is None


def test_nothing_is_taken_over_at_the_end_or_past_it(me):
    run = me.new_run(bot="stay", seed="1")
    assert [take_over(me, run, run["inputs"] + more).status_code for more in (-1, 0, 1)] == [200, 409, 400]


def test_a_twin_is_kept_once_and_verifies_and_a_run_with_secrets_has_none(me, stranger):
    def twin_of(client, run, number):
        return client.post(f"/api/runs/{run['id']}/alternative", json={"number": number})

    run = me.new_run(bot="flee-3", seed="1")
    twin = twin_of(stranger, run, 0).json()
    assert (twin["bot"], twin["ranked"], twin_of(stranger, run, 0).json()["id"]) == (
        "twin",
        False,
        twin["id"],
    )
    actions = verify(downloaded(me, run)).run.state.alternative(0)
    assert [given.action for given in verify(downloaded(stranger, twin)).run.inputs] == actions
    refused = [(run, 3), (run, -1), (me.new_run(seed="1"), 0), (me.new_run(), 0)]
    assert [twin_of(me, *each).status_code for each in refused] == [409, 400, 409, 403]


def test_taking_over_needs_room_and_uploads_have_an_allowance(store, monkeypatch):
    replay = played("warren")
    monkeypatch.setattr(starting, "MAX_OPEN_RUNS", 1)
    monkeypatch.setattr(bot_run_quota, "MAX_UPLOADS_A_DAY", 1)
    bot_run_quota.check_uploads(store, "me")
    source, run = (
        starting.import_replay(store, replay, "me"),
        ReplayIndex(replay, Budget()).run_at(2, Budget()),
    )
    starting.create_takeover(store, source, run, "me")
    with pytest.raises(TooMany):
        starting.create_takeover(store, source, run, "me")
    with pytest.raises(TooMany):
        bot_run_quota.check_uploads(store, "me")


@pytest.mark.parametrize("order", [{}, {"daily": True}])
def test_the_admin_watches_a_secret_run_as_its_player_saw_it(
    hosted, me, stranger, order, tmp_path, monkeypatch
):
    for _ in range(10):
        run = me.new_run(**order)
        with me.tab(run["id"]) as tab:
            views = [tab.greeting["view"], (reply := tab.act(0, "stay"))["view"]]
        if not reply["run"]["over"]:
            break
    path = f"/api/runs/{run['id']}"
    frames = stranger.get(f"{path}/frames", headers=ADMIN).json()
    assert [frame["view"] for frame in frames] == views
    for part in ("film", "frames", "cursor", "moment?input=1", "replay"):
        statuses = [who.get(f"{path}/{part}").status_code for who in (me, stranger)]
        statuses.append(stranger.get(f"{path}/{part}", headers=ADMIN).status_code)
        assert statuses == [403, 404, 403 if part == "replay" else 200]
    assert take_over(me, run, 0).status_code == take_over(stranger, run, 0, headers=ADMIN).status_code == 403
    assert take_over(stranger, run, 0).status_code == 404
    live, unknown = (stranger.get(f"/watch/{name}") for name in (run["id"], "0" * 16))
    assert (live.status_code, live.text) == (unknown.status_code, unknown.text)

    monkeypatch.setenv("TICKWRIGHT_HOME", str(hosted.home))
    with pytest.raises(SystemExit, match="0"):
        main(["pull", run["id"], "--out", str(tmp_path / "run.json")])
    pulled = verify(Replay.read(tmp_path / "run.json"))
    assert pulled.problem is None
    assert json.loads(json.dumps(pulled.run.state.view(reveal=True))) != views[1]
    with closing(Store(file_url(hosted.home / FILE_NAME))) as store:
        assert str(pulled.run.seed) == store.recipe(run["id"]).seed


@pytest.mark.parametrize("game", ["knight", "guild"])
def test_a_count_of_inputs_and_a_time_find_their_frame(game):
    film = ReplayIndex(played(game), Budget())
    for frame in range(0, film.length, 7):
        run = film.run_at(frame, Budget())
        found = film.run_at(film.frame_of(len(run.inputs), run.time, Budget()), Budget())
        assert (len(found.inputs), found.time) == (len(run.inputs), run.time)
    assert film.frame_of(10**9, 10**9, Budget()) == film.length - 1


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"game": "chess"}, 400, "chess"),
        ({"format": 99}, 400, "Upgrade"),
        ({"seed": "4"}, 400, "does not verify"),
        ({"inputs": [{"t": 0, "action": {"type": ["<b>"]}}]}, 400, "does not verify"),
        ({"inputs": [{"t": 10**12, "action": "x"}]}, 413, "1,000,000 ticks"),
        ({"result": {"time": 10**9, "over": False, "metrics": {}, "state_hash": ""}}, 413, "ticks"),
        ({"bot": "a\0b"}, 400, '"bot"'),
        ({"tracks": {"cursor": ["<script>"]}}, 400, "tracks.cursor.0"),
        ({"tracks": {"cursor": [SAMPLES] * 10_001}}, 413, "cursor track"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(me, change, status, words):
    response = me.post("/api/replays", json=json.loads(played("guild").text()) | change)
    assert (response.status_code, words in response.json()["error"]) == (status, True), response.text
    assert me.read("/api/runs", origin="file") == []


def test_damaged_and_oversized_files_are_refused_and_resaved_ones_taken(me, monkeypatch):
    text = played("warren").text()
    for body, words in [(b"", "empty"), (text[:200].encode(), "cut short"), (b"[]", "not a replay")]:
        assert words in me.post("/api/replays", content=body).json()["error"]
    assert me.post("/api/replays", content=b" " * (MAX_REPLAY_BYTES + 1)).status_code == 413
    saved = [text.encode(), text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode("utf-16")]
    assert len({me.post("/api/replays", content=body).json()["id"] for body in saved}) == 1
    monkeypatch.setattr(uploads, "MAX_INPUTS", 2)
    with pytest.raises(TooLarge, match="the limit is 2"):
        uploads.read_upload(text.encode())
