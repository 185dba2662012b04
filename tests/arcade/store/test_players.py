"""Names, carry codes, and a player's right to their data."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

import httpx
import pytest
from sqlalchemy import select

from tests.arcade.client import Client, another_device
from tests.arcade.playing import finished, verified, wait_out
from tickwright.arcade.common import days
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.database.schema import metadata
from tickwright.arcade.http.visitors import COOKIE, device_id
from tickwright.arcade.store.names import checked_name
from tickwright.arcade.store.personal_data import erase
from tickwright.arcade.store.players import CODE_MINUTES, Players
from tickwright.core.errors import BadInput
from tickwright.core.replay import Replay

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


def everything_in(store):
    with store.database.reading() as connection:
        return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])


@pytest.mark.parametrize("name", ["山" * 24, FAMILY * 24, "कि" * 24, "می\u200cشود", "<b>", "=1+1", "O'Neil"])
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert checked_name(name) == name


def test_a_name_is_tidied():
    assert checked_name("  Zoe\u0308 \t B\n") == "Zoë B"
    assert checked_name(" ") is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("山" * 25, "longer than 24"),
        ("a" * 10**6, "longer than 24"),
        ("a\0", "U\\+0000"),
        ("a\u202eb", "U\\+202E"),
        ("a\ud800", "U\\+D800"),
        ("a" + "\u0301" * 40, "too many marks"),
        ("\u200b\u3164", "nothing that can be seen"),
    ],
    ids=range(7),
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(BadInput, match=cause):
        checked_name(name)


def test_a_code_joins_two_players_with_all_their_devices_and_runs(store):
    players = Players(store.database)
    runs = {finished(store, device) for device in ("desk", "phone", "tablet")}
    players.set_name("tablet", "Ann")
    players.hide_name("phone", hidden=True)
    assert players.join("tablet", players.new_code("phone")) == "phone"
    assert (
        players.join("phone", players.new_code("desk").lower().replace("-", " ").replace("0", "o")) == "desk"
    )
    assert {players.of_device(device) for device in ("desk", "phone", "tablet")} == {"desk"}
    assert {run["id"] for run in store.recent("desk")} == runs
    assert players.profile("desk") == {"name": "Ann", "name_hidden": True}
    assert players.join("desk", players.new_code("desk")) == "desk"


def test_a_code_works_once_until_it_is_replaced_or_old(store, monkeypatch):
    players = Players(store.database)
    replaced, used, old = players.new_code("ann"), players.new_code("ann"), players.new_code("bo")
    assert used.replace("-", "") not in everything_in(store)
    players.join("phone", used)
    for code in (replaced, used, "", "\0\ud800"):
        with pytest.raises(NotFound):
            players.join("stranger", code)
    later = days.moment() + timedelta(minutes=CODE_MINUTES, seconds=1)
    monkeypatch.setattr(days, "moment", lambda: later)
    with pytest.raises(NotFound):
        players.join("stranger", old)


def test_erasing_leaves_no_trace_of_one_player_and_all_of_another(store):
    players = Players(store.database)
    kept, gone = finished(store, "keeper"), finished(store, "leaver")
    store.add("leavers-child", store.recipe(gone), "leaver", parent=gone)
    players.set_name("leaver", "Leaver's name")
    players.join("leavers-phone", players.new_code("leaver"))
    players.new_code("leaver")
    erase(store, "leaver")
    left = everything_in(store).lower()
    assert "leaver" not in left
    assert gone not in left
    assert store.info(kept)["over"]


@pytest.mark.slow
def test_an_export_holds_replays_but_no_secret_seed(arcade, served_store):
    with Client(arcade.url, another_device()) as client:
        client.post("/api/me/name", json={"name": "Zoë"})
        done, live, daily = (client.new_run(**order)["id"] for order in ({}, {}, {"daily": True}))
        for run in (done, daily):
            with client.tab(run) as tab:
                wait_out(tab)
        with client.tab(live), ZipFile(io.BytesIO(client.get("/api/me/export").content)) as archive:
            files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert set(files) == {"player.json", f"replays/warren-{done}.json"}
    assert verified(Replay.parse(files[f"replays/warren-{done}.json"])).over
    document = json.loads(files["player.json"])
    assert set(document["replays_left_out"]) == {live, daily}
    assert document["players"][0]["name"] == "Zoë"
    assert not [run for run in (live, daily) if served_store.recipe(run).seed in str(files)]


def test_a_hidden_name_stays_off_the_board_through_a_renaming(arcade, served_store):
    token = another_device()
    finished(served_store, device_id(token), label="hiding")
    with Client(arcade.url, token) as client:

        def shown_after(name):
            client.post("/api/me/name", json={"name": name}).raise_for_status()
            boards = client.read("/api/boards/knight")["boards"]
            return [run["name"] for board in boards for run in board["runs"] if run["mine"]]

        assert shown_after("Rude") == ["Rude"]
        Players(served_store.database).hide_name(device_id(token), hidden=True)
        assert shown_after("Ruder") == [None]


def test_a_new_device_gets_a_private_cookie_that_is_never_stored(arcade):
    with httpx.Client(base_url=arcade.url, trust_env=False) as device:
        made = device.post("/api/runs", json={"game": "warren"})
        assert "HttpOnly; SameSite=Lax" in made.headers["Set-Cookie"]
        assert made.json()["id"] in device.get("/api/runs").text
        token = device.cookies[COOKIE]
        stored = b"".join(path.read_bytes() for path in arcade.home.glob("arcade.sqlite3*"))
        assert device_id(token).encode() in stored
        assert token.encode() not in stored
        device.post("/api/me/delete")
        assert device.cookies[COOKIE] != token
        assert device.get(f"/api/runs/{made.json()['id']}").status_code == 404


def test_another_sites_image_cannot_replace_the_cookie(arcade):
    embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
    assert "Set-Cookie" not in httpx.get(arcade.url, headers=embedded, trust_env=False).headers
