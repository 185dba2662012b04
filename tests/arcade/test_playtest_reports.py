"""Feedback, errors, sign-ups, notes, names and exports, and the admin's door."""

import csv
import io
import json
import re
from contextlib import closing
from zipfile import ZipFile

import polars as pl
import pytest
from sqlalchemy import func, select
from starlette.testclient import TestClient

from tests.arcade.playing import actions_of, bot_run
from tests.arcade.playtesting import ADDRESS, PHONE, TOKEN, Playtest
from tickwright.arcade.common import days
from tickwright.arcade.database.schema import metadata
from tickwright.arcade.database.transactions import file_url
from tickwright.arcade.playtest import exports, reports
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app
from tickwright.arcade.store.run_store import Store
from tickwright.core.run import Run
from tickwright.core.system import extras

HOSTILE = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "a\t =1", 'a\n"=1', "\uff1d1", 'Ünï, "çödé"\n雪 <b>']


@pytest.fixture
def playtest(store, monkeypatch, rules):
    return Playtest(store, monkeypatch)


def finished(person, **options):
    return person.play(actions_of(bot_run(1, "stay")), **options)


def exported(playtest, file):
    content = playtest.admin.get(f"/api/admin/export/{file}").raise_for_status().content
    if file.endswith(".parquet"):
        return pl.read_parquet(content).to_dicts()
    assert content.startswith("\ufeff".encode())
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
@pytest.mark.parametrize(
    ("token", "shown", "status"), [("", "", 403), ("", "x", 403), (TOKEN, "", 401), (TOKEN, "x", 401)]
)
def test_every_admin_route_is_closed_without_the_token(tmp_path, monkeypatch, token, shown, status):
    monkeypatch.setenv("TICKWRIGHT_ADMIN_TOKEN", token)
    with closing(Store(file_url(tmp_path / "store"))) as store:
        app = inner = create_app(store, WarmUp([]), loopback_only=True)
        while not hasattr(inner, "openapi"):
            inner = inner._app
        routes = [
            (method, path)
            for path, each in inner.openapi()["paths"].items()
            for method in each
            if path.startswith("/api/admin/")
        ]
        assert ("get", "/api/admin/funnel") in routes
        local = TestClient(
            app, "http://localhost", headers={"Authorization": f"Bearer {shown}"}, client=("127.0.0.1", 1)
        )
        statuses = {
            route: local.request(route[0], re.sub(r"{\w+}", "a", route[1])).status_code for route in routes
        }
        assert statuses == dict.fromkeys(routes, status)
        assert local.get("/api/admin").json() == {"open": False, "status": status}


def test_feedback_reaches_the_inbox_with_its_moment_and_can_be_marked_done(playtest):
    person = playtest.person(PHONE)
    run = person.play()
    person.tell("feedback", text=" <b>Hard</b>\0\r\n雪 ", page="/play/\0", run=run, input=1, t=2**40)
    (item,) = playtest.read("feedback")["feedback"]
    assert item["text"] == "<b>Hard</b>\ufffd\n雪"
    assert (item["run"], item["input"], item["t"], item["device_kind"]) == (run, 1, 2**40, "phone")
    playtest.admin.tell(f"admin/feedback/{item['id']}", done=True)
    assert [playtest.read("feedback", done=done)["count"] for done in (False, True)] == [0, 1]
    assert playtest.admin.post("/api/admin/feedback/abc", json={"done": True}).status_code == 404


def test_a_run_that_is_not_the_players_to_read_is_left_off(playtest):
    person = playtest.person()
    for run in (playtest.person().play(), "\0"):
        person.tell("feedback", text="It will not open.", run=run)
        person.tell("errors", message="Broken", run=run)
    kept = playtest.read("feedback")["feedback"] + playtest.read("errors")["errors"][0]["latest"]
    assert [report["run"] for report in kept] == [None] * 4


def test_bad_reports_are_refused(playtest):
    person = playtest.person()
    for path, body, status in [
        ("feedback", {"text": " "}, 400),
        ("feedback", {"text": "x" * 4001}, 400),
        ("feedback", {"text": "x" * 300_000}, 413),
        ("feedback", {"text": "\ud800"}, 400),
        ("feedback", {"text": "x", "input": 2**31}, 400),
        ("errors", {"message": "x" * 501}, 400),
        ("visits", {"game": 7}, 400),
        *(
            ("news", {"email": text}, 400)
            for text in ("", "nobody", "a@b", "a\0@example.com", "a@example.com\nBcc: b")
        ),
    ]:
        assert person.post(f"/api/{path}", content=json.dumps(body)).status_code == status, body
    assert playtest.read("feedback")["count"] == playtest.read("errors")["count"] == 0


def test_a_player_may_send_only_so_much_in_a_day(playtest, monkeypatch):
    monkeypatch.setattr(reports, "FEEDBACK_A_DAY", 2)
    monkeypatch.setattr(reports, "ERRORS_A_DAY", 2)
    person = playtest.person()
    for _ in range(2):
        assert [person.post("/api/feedback", json={"text": "x"}).status_code for _ in range(3)] == [
            200,
            200,
            429,
        ]
        assert [person.tell("errors", message="x")["kept"] for _ in range(3)] == [True, True, False]
        assert playtest.person().tell("errors", message="x")["kept"]
        playtest.wait(days=1)


@pytest.mark.slow
def test_like_errors_are_grouped_and_reopen_when_they_recur(playtest):
    def report(message, file="map.js"):
        playtest.person().tell("errors", message=message, stack=f"at draw (/games/guild/{file}:3:9)\0")

    for room in (3, 41):
        report(f"TypeError: no room {room}")
    report("TypeError: no room 3", "desk.js")
    report("RangeError: too far")
    groups = playtest.read("errors")["errors"]
    assert [group["reports"] for group in groups] == [1, 1, 2]
    playtest.admin.tell(f"admin/errors/{groups[2]['id']}", done=True)
    assert [playtest.read("errors", done=done)["count"] for done in (False, True)] == [2, 1]
    report("TypeError: no room 7")
    assert [group["reports"] for group in playtest.read("errors")["errors"]] == [3, 1, 1]


def test_the_servers_exception_is_reported_with_its_run_and_without_its_seed(playtest, monkeypatch):
    def fail(run, action):
        raise KeyError(f"seed {run.seed}")

    person = playtest.person()
    run = person.play(seed=98765)
    monkeypatch.setattr(Run, "take_action", fail)
    with person.websocket_connect(f"/api/runs/{run}/live") as socket:
        socket.receive_json()
        socket.send_json({"type": "act", "seq": 1, "action": "stay"})
        assert socket.receive_json()["type"] == "gone"
    (report,) = playtest.read("errors")["errors"][0]["latest"]
    assert (report["source"], report["run"], report["input"]) == ("server", run, 1)
    assert report["message"] == "KeyError: 'seed (the seed)'"
    assert " in fail, line " in report["stack"].splitlines()[0]
    assert b"KeyError" not in ZipFile(io.BytesIO(person.get("/api/me/export").content)).read("player.json")


def test_a_sign_up_can_be_changed_joined_and_withdrawn(playtest):
    person, other = playtest.person(), playtest.person()
    person.tell("news", email="old@example.com")
    assert person.tell("news", email=" Zoë@EXAMPLE.com ") == {"emails": ["Zoë@example.com"]}
    assert other.get("/api/news").json() == {"emails": []}
    other.tell("news", email="Zoë@example.com")
    other.tell("me/join", code=person.tell("me/code")["code"])
    assert other.get("/api/news").json() == {"emails": ["Zoë@example.com"]}
    assert person.tell("news/withdraw") == {"emails": []}
    assert exported(playtest, "signups.csv") == []


def test_notes_are_kept_in_the_order_of_their_frames(playtest):
    path = f"runs/{playtest.person().play()}/notes"
    late, early = (playtest.admin.tell(f"admin/{path}", frame=frame, text="Lost here") for frame in (9, 2))
    assert playtest.read(path) == [early, late]
    playtest.admin.tell(f"admin/notes/{early['id']}/delete")
    assert playtest.read(path) == [late]
    for missing in (f"notes/{early['id']}/delete", "runs/none/notes"):
        assert playtest.admin.post(f"/api/admin/{missing}", json={"frame": 0, "text": "x"}).status_code == 404


def test_a_name_is_found_and_hidden_from_the_boards(playtest):
    rude = playtest.person()
    finished(rude)
    rude.tell("me/name", name="100% Rude")
    playtest.person().tell("me/name", name="Mild")
    assert [each["name"] for each in playtest.read("names")["names"]] == ["Mild", "100% Rude"]
    (found,) = playtest.read("names", search="% r")["names"]
    for hidden, shown in [(True, None), (False, "100% Rude")]:
        playtest.admin.tell(f"admin/names/{found['id']}", hidden=hidden)
        assert rude.get("/api/boards/warren").json()["boards"][0]["runs"][0]["name"] == shown
    assert playtest.admin.post("/api/admin/names/abc", json={"hidden": True}).status_code == 404


def test_a_player_exports_and_deletes_everything_but_another_players_words(playtest):
    person, watcher = playtest.person().visit(), playtest.person()
    run = finished(person)
    person.tell("feedback", text="Mine", run=run)
    person.tell("errors", message="Broken", run=run)
    person.tell("news", email="me@example.com")
    playtest.admin.tell(f"admin/runs/{run}/notes", frame=0, text="A note")
    watcher.tell("feedback", text="Theirs", run=run)
    held = json.loads(ZipFile(io.BytesIO(person.get("/api/me/export").content)).read("player.json"))
    assert [len(held[name]) for name in ("visits", "plays", "feedback", "errors", "signups")] == [
        2,
        1,
        1,
        1,
        1,
    ]
    person.tell("me/delete")
    with playtest.store.database.reading() as connection:
        for name in ("visits", "plays", "errors", "signups", "notes"):
            assert connection.scalar(select(func.count()).select_from(metadata.tables[name])) == 0, name
    assert [(item["text"], item["run"]) for item in playtest.read("feedback")["feedback"]] == [
        ("Theirs", None)
    ]


def test_exports_are_whole_and_hold_no_secret(playtest, monkeypatch):
    monkeypatch.setattr(exports, "BATCH_ROWS", 2)
    assert [exported(playtest, f"{name}.parquet") for name in exports.SHEETS] == [[]] * 9
    people = [playtest.person().visit() for _ in range(3)]
    seeds = {people[0].play(): None, finished(people[1], day=days.today()): None, finished(people[2]): "1"}
    seeds[people[0].start(seed=7, ranked=False)] = "7"
    for ending in ("csv", "parquet"):
        runs, visits = exported(playtest, f"runs.{ending}"), exported(playtest, f"visits.{ending}")
        assert {run["id"].lstrip("'"): run["seed"] or None for run in runs} == seeds
        assert len({(visit["player"], visit["game"]) for visit in visits}) == len(visits) == 6
        assert not any(person.token in str(runs + visits) for person in people)
    assert playtest.admin.get("/api/admin/export/devices.csv").status_code == 404
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert 'pip install ".[lab]"' in playtest.admin.get("/api/admin/export/runs.parquet").json()["error"]


def test_text_is_exact_in_parquet_and_never_a_formula_in_csv(playtest):
    person, texts = playtest.person(), [*HOSTILE, "1234567890123456789"]
    for text in texts:
        person.tell("feedback", text=text)
    assert sorted(row["text"] for row in exported(playtest, "feedback.parquet")) == sorted(texts)
    cells = {row["text"] for row in exported(playtest, "feedback.csv")}
    assert {cell.replace("'", "") for cell in cells} == set(texts)
    assert {HOSTILE[-1], "'1234567890123456789"} < cells
    pieces = [piece.strip(' "') for cell in cells for piece in re.split("[;\t\n]", cell)]
    assert not [piece for piece in pieces if piece.startswith(tuple("=+-@\uff1d"))]


def test_the_store_holds_no_address_user_agent_or_token(tmp_path, monkeypatch, rules):
    with closing(Store(file_url(tmp_path / "store"))) as store:
        person = Playtest(store, monkeypatch).person(PHONE).visit()
        person.tell("feedback", text="A needle", run=person.play())
        person.tell("errors", message="Broken")
        person.tell("news", email="me@example.com")
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("store*"))
    assert b"A needle" in stored
    assert [word for word in (ADDRESS, "Mozilla", "CUBOT", person.token) if word.encode() in stored] == []
