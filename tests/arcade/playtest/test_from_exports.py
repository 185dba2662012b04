"""What an export sends to an arcade, and the file that its player saves."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import tickwright
from tests.arcade.playing import actions_of, bot_run, verified
from tests.arcade.playtest.exported import PLAYER, hour, note, playtest_file, saved_run, visit
from tests.arcade.playtesting import PHONE, TOKEN, Playtest
from tests.arcade.stores import contents
from tickwright.arcade.database.transactions import file_url
from tickwright.arcade.http import export_quota
from tickwright.arcade.runs import from_exports
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app, routed_app
from tickwright.arcade.store.run_store import Store
from tickwright.core.playtest_file import PlaytestFile
from tickwright.core.replay import MAX_REPLAY_BYTES, Replay

STORED = Path(__file__).with_name("stored_v1.json")
ELSEWHERE = {"Origin": "https://portal.example", "User-Agent": PHONE}
NOTHING_NEW = {"runs": 0, "known_runs": 1, "feedback": 0, "refused": []}


@pytest.fixture
def playtest(store, monkeypatch, rules):
    return Playtest(store, monkeypatch)


@pytest.fixture(scope="module")
def ended(rules):
    return bot_run(1, "stay")


def post(playtest, file, route="exports"):
    return TestClient(playtest.app).post(f"/api/{route}", content=json.dumps(file), headers=ELSEWHERE)


def send(playtest, *parts, **options):
    return post(playtest, playtest_file(*parts, **options)).raise_for_status().json()


def test_a_run_is_verified_and_kept_apart_from_the_arcades_own(playtest, ended):
    own = playtest.person().play()
    receipt = send(playtest, [saved_run(ended)], [note()], [visit(hour(), hour(24, reached=True))])
    assert receipt == {"runs": 1, "known_runs": 0, "feedback": 1, "refused": []}
    (run,) = playtest.listed(source="export", device="phone")
    assert verified(playtest.store.replay(run)).state_hash == ended.state_hash
    assert (playtest.listed(), playtest.steps()) == ([own], [1, 1, 0, 0, 0])
    assert playtest.steps(source="export") == playtest.steps(source="export", game="warren") == [1] * 5
    assert playtest.read("returns", source="export")["all"]["median_played_ms"] == 120_000
    assert playtest.read("endings/warren", source="export")["runs"] == 1
    assert playtest.admin.get("/api/boards/warren").json()["boards"] == []
    assert [(each["run"], each["source"]) for each in playtest.read("feedback")["feedback"]] == [
        (run, "export")
    ]
    assert playtest.read("feedback", source="arcade")["count"] == 0


def test_the_same_again_or_something_older_changes_nothing(playtest, ended, database_url):
    send(playtest, [saved_run(ended)], [note()], [visit(hour(played_ms=90_000, runs_begun=2))])
    playtest.admin.tell(f"admin/feedback/{playtest.read('feedback')['feedback'][0]['id']}", done=True)
    before, older = contents(database_url), playtest_file([saved_run(ended)], [note()], [visit()])
    assert post(playtest, older).json() == playtest.admin.tell("admin/import", **older) == NOTHING_NEW
    assert contents(database_url) == before


def test_a_run_that_came_unfinished_grows_but_only_by_its_own_player(playtest, ended):
    begun = tickwright.start("warren", seed=1)
    begun.act(actions_of(ended)[0])
    send(playtest, [saved_run(begun)], [note()])
    (run,) = playtest.listed(source="export")
    assert send(playtest, [saved_run(ended)], player="cd" * 16) == NOTHING_NEW
    assert send(playtest, [saved_run(bot_run(2, "stay"))]) == NOTHING_NEW
    assert playtest.store.info(run)["inputs"] == 1
    assert send(playtest, [saved_run(ended)])["runs"] == 1
    assert send(playtest, [saved_run(begun)]) == NOTHING_NEW
    assert playtest.listed(source="export", kind="feedback") == [run]
    assert verified(playtest.store.replay(run)).over


@pytest.mark.databases("sqlite")
def test_a_false_run_is_refused_by_either_way_in_and_the_designer_is_told(playtest, ended):
    document = json.loads(saved_run(ended)["replay"])
    document["result"]["metrics"]["nights"] = 99
    false = saved_run(ended, id="ff", replay=json.dumps(document))
    assert "does not verify" in send(playtest, [false], [note(run="ff")])["refused"][0]["problem"]
    assert "does not verify" in playtest.read("errors")["errors"][0]["latest"][0]["message"]
    assert [each["run"] for each in playtest.read("feedback")["feedback"]] == [None]
    unknown = saved_run(ended, id="ee", replay=json.dumps(document | {"game": "pong"}))
    file = playtest_file([false, saved_run(ended), unknown], visits=[visit(game="pong")])
    receipt = playtest.admin.tell("admin/import", **file)
    assert (receipt["runs"], [each["id"] for each in receipt["refused"]]) == (1, ["ff", "ee"])
    assert len(playtest.store.run_ids()) == 1


@pytest.mark.databases("sqlite")
def test_a_run_at_which_the_game_fails_does_not_keep_the_feedback_out(playtest, ended, monkeypatch):
    monkeypatch.setattr(from_exports, "verified_index", lambda replay, budget: 1 / 0)
    receipt = send(playtest, [saved_run(ended)], [note()])
    assert (receipt["feedback"], "the game failed" in receipt["refused"][0]["problem"]) == (1, True)


@pytest.mark.databases("sqlite")
def test_a_bots_run_or_a_chosen_seed_is_kept_for_its_feedback_and_is_in_no_figure(playtest, ended):
    send(playtest, [saved_run(ended, replay=ended.replay().text())], [note()])
    send(playtest, [saved_run(ended, id="1b", number=None)])
    assert (len(playtest.store.run_ids()), playtest.listed(source="export")) == (2, [])


@pytest.mark.databases("sqlite")
def test_a_clock_that_is_years_ahead_puts_nothing_in_the_future(playtest, ended, database_url):
    late = "2040-01-01T00:00:00Z"
    told = visit(hour(10**6)) | {"arrived": late, "first_input": late}
    send(playtest, [saved_run(ended, started=late, touched=late)], [note(created=late)], [told])
    assert "2040" not in re.findall(r'"(\d{4})-\d\d-\d\d', json.dumps(contents(database_url)))


def test_a_player_deletes_all_that_they_sent_and_nobody_elses(playtest, ended, database_url):
    playtest.person().play()
    send(playtest, [saved_run(ended, id="1b")], [note(run="1b")], [visit()], player="cd" * 16)
    before = contents(database_url)
    send(playtest, [saved_run(ended)], [note()], [visit()])
    assert PLAYER not in str(contents(database_url))
    assert post(playtest, {"player": PLAYER}, "exports/delete").json() == {"deleted": True}
    assert contents(database_url) == before


@pytest.mark.databases("sqlite")
def test_bad_files_and_too_many_are_refused_in_words_that_the_page_can_read(playtest, ended, monkeypatch):
    for file, status, words in [
        (json.loads(saved_run(ended)["replay"]), 400, "not a playtest file"),
        (playtest_file() | {"version": 2}, 400, "Upgrade Tickwright"),
        (playtest_file(player="me"), 400, "player"),
        (playtest_file(feedback=[note(created="yesterday")]), 400, "feedback.0.created"),
        (playtest_file(feedback=[note(text="x" * 4001)]), 400, "feedback.0.text"),
        (playtest_file([saved_run(ended)] * 2), 413, "more than one run"),
        ("x" * MAX_REPLAY_BYTES, 413, "16 MiB"),
    ]:
        reply = post(playtest, file)
        assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (status, "*")
        assert words in reply.json()["error"]
    monkeypatch.setitem(export_quota.A_DAY, "notes", 0.01)
    files = [playtest_file(feedback=[note()], player=f"{number:032x}") for number in (0, *range(11))]
    assert [post(playtest, file).status_code for file in files] == [200, 429, *[200] * 9, 429]


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
@pytest.mark.databases("sqlite")
def test_no_other_route_is_open_to_another_site_and_these_use_no_cookie(playtest):
    paths = routed_app(playtest.store, WarmUp([]), is_private=False).openapi()["paths"]
    browser = TestClient(
        playtest.app, raise_server_exceptions=False, headers=ELSEWHERE | {"Authorization": f"Bearer {TOKEN}"}
    )
    opened = set()
    for path, methods in paths.items():
        for method in [*methods, "options"]:
            reply = browser.request(method, re.sub(r"{[\w:]+}", "a", path))
            if "Access-Control-Allow-Origin" in reply.headers or (
                method == "post" and reply.status_code != 403
            ):
                opened.add((method, path))
                assert "Set-Cookie" not in reply.headers
            browser.cookies.clear()
    assert opened == {("post", "/api/exports"), ("post", "/api/exports/delete")}


def test_a_private_arcade_hears_only_exports_on_its_own_machine(tmp_path, monkeypatch):
    def status(origin):
        browser = TestClient(create_app(store, WarmUp([]), loopback_only=True), "http://localhost")
        return browser.post("/api/exports", json=playtest_file(), headers={"Origin": origin}).status_code

    with closing(Store(file_url(tmp_path / "store"))) as store:
        assert list(map(status, ["http://127.0.0.1:8000", "https://portal.example", "null"])) == [
            200,
            403,
            403,
        ]
        monkeypatch.setenv("TICKWRIGHT_PUBLIC_URL", "https://play.example.org")
        assert list(map(status, ["https://portal.example", "null"])) == [200, 200]


@pytest.mark.databases("sqlite")
def test_a_file_of_the_first_format_still_comes_in(playtest):
    receipt = playtest.admin.post("/api/admin/import", content=b"\xef\xbb\xbf" + STORED.read_bytes()).json()
    assert receipt == {"runs": 1, "known_runs": 0, "feedback": 1, "refused": []}
    (run,) = playtest.listed(source="export")
    assert playtest.store.replay(run) == Replay.parse(PlaytestFile.read(STORED).runs[0].replay)
