"""The HTTP routes of a real server."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

import tickwright
from tests.arcade.playing import actions_of, bot_run, first_run, verified, wait_out
from tickwright.arcade.runs.replay_index import MIN_STRIDE
from tickwright.arcade.runs.starting import create_run, import_replay
from tickwright.core.dice import MAX_SEED
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules


def download(client, run_id):
    response = client.get(f"/api/runs/{run_id}/replay").raise_for_status()
    assert response.headers["Content-Disposition"].startswith("attachment")
    return Replay.parse(response.text)


def test_a_game_lists_its_bots_dials_and_setup(client, rules):
    client.wait_until_warm()
    card = next(game for game in client.read("/api/games") if game["id"] == "warren")
    assert (card["warm"], card["error"], card["feeling"]) == (1, None, rules.game.manifest.feeling)
    assert {bot["name"]: bot["all_seeing"] for bot in card["bots"]}["expert"] is True
    dials = client.read("/api/games/warren/dials", preset=card["default_preset"])
    assert {dial["name"]: dial["value"] for dial in dials} == rules.values
    assert set(dials[0]) == {"name", "value", "whole", "unit", "min", "max", "why", "source"}
    assert "night" in client.read("/api/games/warren/setup")["properties"]


@pytest.mark.parametrize(
    ("order", "ranked"),
    [
        ({}, True),
        ({"preset": "classic", "seed": " ", "dials": "# none\n", "setup": {}, "bot": None}, True),
        ({"seed": "0"}, False),
        ({"dials": {"siege.enabled": False}}, False),
        ({"setup": "night = 4"}, False),
        ({"bot": "stay"}, False),
    ],
)
def test_a_run_is_ranked_only_if_nothing_was_chosen(client, order, ranked):
    run = client.new_run(**order)
    assert (run["ranked"], run["seed"] is None) == (ranked, ranked)


def test_pasted_settings_may_have_a_bom_and_crlf(client):
    run = client.new_run(dials="\ufeff[siege]\r\nenabled = false\r\n", setup='\ufeff{"night": 4}\r\n')
    replay = download(client, run["id"])
    assert (replay.dials["siege.enabled"], replay.setup["night"]) == (False, 4)


BAD_ORDERS = {
    'Did you mean "warren"': {"game": "waren"},
    "no preset": {"preset": "../classic"},
    "a seed is a whole number": {"seed": str(MAX_SEED + 1)},
    'field "seed"': {"seed": 7},
    'line 2: no dial "siege.enabeld"': {"dials": "\nsiege.enabeld = true"},
    "takes a whole number from": {"dials": {"troop.move_points": -5}},
    "expected text or an object": {"dials": [1]},
    "setup: is not valid TOML": {"setup": "night ="},
    'setup: field "night"': {"setup": {"night": 0}},
    "no bot": {"bot": "nobody"},
    "there is no such field": {"ranked": True},
    "larger than the limit": {"dials": "#" * 300_000},
}


@pytest.mark.parametrize("reason", BAD_ORDERS)
def test_a_bad_order_is_explained_and_makes_no_run(client, served_store, reason):
    before = served_store.run_ids()
    response = client.post("/api/runs", json={"game": "warren"} | BAD_ORDERS[reason])
    assert response.status_code == (413 if "limit" in reason else 400)
    assert reason in response.json()["error"]
    assert served_store.run_ids() == before


@pytest.mark.parametrize(
    ("body", "reason"), [(b'{"game": "war', "cut short"), (b"[" * 9000, "nested"), (b"\x80", "UTF-8")]
)
def test_a_body_that_is_not_json_is_explained(client, body, reason):
    response = client.post("/api/runs", content=body)
    assert response.status_code == 400
    assert reason in response.json()["error"]


def test_a_request_cannot_load_a_bot_from_a_file(client, tmp_path):
    (tmp_path / "bot.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n")
    response = client.post("/api/runs", json={"game": "warren", "bot": f"{tmp_path}/bot.py:play"})
    assert response.status_code == 400
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("path", "status", "reason"),
    [
        ("/api/runs/nothing", 404, 'no run "nothing"'),
        ("/api/runs/nothing/film", 404, 'no run "nothing"'),
        ("/api/games/chess/dials", 404, 'no game "chess"'),
        ("/api/games/warren/dials?preset=x", 400, 'no preset "x"'),
        ("/api/runs?limit=many", 400, 'parameter "limit"'),
        ("/api/runs?origin=moon", 400, 'parameter "origin"'),
        ("/api/nothing", 404, "nothing at this address"),
    ],
)
def test_a_bad_address_is_explained(client, path, status, reason):
    response = client.get(path)
    assert response.status_code == status
    assert reason in response.json()["error"]


def test_the_largest_seed_goes_through_and_verifies(client):
    run = client.new_run(seed=str(MAX_SEED))
    assert run["seed"] == str(MAX_SEED)
    with client.tab(run["id"]) as tab:
        wait_out(tab)
    played = verified(download(client, run["id"]))
    assert (played.seed, played.over) == (MAX_SEED, True)


def test_a_ranked_run_keeps_its_seed_until_it_is_over(client, served_store, rules, monkeypatch):
    # A seed too long to turn up by chance, on which the troop outlives its first tick.
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 7_346_198_250_114_637_821)
    run_id = create_run(served_store, rules, preset=None, seed=None, setup={}, ranked=True)
    run = client.read(f"/api/runs/{run_id}")
    path, seed = f"/api/runs/{run['id']}", served_store.recipe(run["id"]).seed
    with client.tab(run["id"]) as tab:
        tab.act(0, "fly")
        tab.act(9, "stay")
        tab.act(-1, "stay")
        tab.act(0, "stay")
    closed = [client.get(f"{path}/{door}") for door in ("replay", "film", "frames")]
    assert [response.status_code for response in closed] == [403] * 3
    responses = [*closed, client.get(path), client.get("/api/runs"), client.post(f"{path}/sequel")]
    with client.tab(run["id"]) as resumed:
        last = wait_out(resumed)
    said = [json.dumps(run), *tab.heard, *resumed.heard[:-1], *(response.text for response in responses)]
    assert [text for text in said if seed in text] == []
    assert last["run"]["seed"] == verified(download(client, run["id"])).replay().seed == seed


def test_runs_are_listed_by_when_they_were_last_played(client):
    older, newer, bot = client.new_run()["id"], client.new_run()["id"], client.new_run(bot="stay")["id"]
    with client.tab(older) as tab:
        tab.act(0, "stay")
    assert [run["id"] for run in client.read("/api/runs", game="", origin="", limit=3)] == [older, bot, newer]
    assert [run["id"] for run in client.read("/api/runs", origin="player", limit=2)] == [older, newer]
    assert client.read("/api/runs", game="chess") == []


@pytest.mark.parametrize("ranked", [True, False])
@pytest.mark.slow
def test_a_finished_run_has_one_sequel(client, served_store, monkeypatch, ranked):
    twin = first_run(lambda run: run.state.sequel())
    monkeypatch.setattr(secrets, "randbelow", lambda limit: twin.seed)
    # A dial that is not the preset's, and that cannot matter before the fall.
    rules = Rules.choose(twin.rules.game, None, {"family.heirlooms": 1})
    assert rules.values != twin.rules.values
    run = create_run(served_store, rules, preset=None, seed=None, setup={}, ranked=ranked)
    path = f"/api/runs/{run}"
    assert client.post(f"{path}/sequel").status_code == 409
    with client.tab(run) as tab:
        parent = [tab.act(seq, action) for seq, action in enumerate(actions_of(twin))][-1]["run"]
    assert parent["has_sequel"]
    with ThreadPoolExecutor(4) as pool:
        child, *others = pool.map(lambda _: client.post(f"{path}/sequel").json(), range(4))
    assert others == [child] * 3
    assert (child["parent"], child["ranked"]) == (run, ranked)
    assert client.read(path)["child"] == child["id"]
    before, after = served_store.recipe(run), served_store.recipe(child["id"])
    assert (after.dials, after.preset) == (twin.rules.values if ranked else before.dials, before.preset)
    assert after.seed != before.seed
    with client.tab(child["id"]) as tab:
        assert tab.greeting["run"]["summary"]["generation"] == 2


def test_a_line_that_has_ended_has_no_sequel(client, served_store):
    run = import_replay(served_store, first_run(lambda run: not run.state.sequel()).replay())
    response = client.post(f"/api/runs/{run}/sequel")
    assert (response.status_code, response.json()) == (409, {"error": "no run follows this one."})


def test_a_bot_run_is_stored_finished_and_equals_the_local_one(client):
    run = client.new_run(bot="hybrid", seed="9")
    assert (run["origin"], run["over"], run["bot"]) == ("bot", True, "hybrid")
    assert download(client, run["id"]) == bot_run(9).replay()


@pytest.mark.slow
def test_any_frame_equals_the_revealed_run_at_that_input(client, served_store):
    played = first_run(lambda run: len(run.inputs) > 2 * MIN_STRIDE + 5)
    twin = tickwright.start("warren", played.seed)
    frames = [{"view": twin.state.view(reveal=True), "events": []}]
    frames += [{"events": twin.take(given), "view": twin.state.view(reveal=True)} for given in played.inputs]
    frames = json.loads(json.dumps(frames))
    path = f"/api/runs/{import_replay(served_store, played.replay())}"

    film = client.read(f"{path}/film")
    assert film["length"] == len(frames)
    marked = [(n, e["text"]) for n, frame in enumerate(frames) for e in frame["events"] if e.get("mark")]
    assert [(mark["frame"], mark["text"]) for mark in film["marks"]] == marked != []
    for start in (len(frames) - 2, MIN_STRIDE - 2, 0, 2 * MIN_STRIDE, 0, len(frames), 10**30):
        assert client.read(f"{path}/frames", start=start, count=4) == frames[start : start + 4]
    assert len(client.read(f"{path}/frames", count=1000)) == 100
    assert client.get(f"{path}/frames", params={"start": -1}).status_code == 400


def test_the_film_of_an_unranked_run_grows_as_it_is_played(client):
    run = client.new_run(seed="2")["id"]
    assert client.read(f"/api/runs/{run}/film")["length"] == 1
    with client.tab(run) as tab:
        tab.act(0, "stay")
    assert client.read(f"/api/runs/{run}/film")["length"] == 2


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_sites_page_can_neither_post_nor_play(client, origin):
    assert client.post("/api/runs", json={"game": "warren"}, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), client.tab(client.new_run()["id"], origin=origin):
        pass


def test_the_arcades_own_page_can_post_and_play(arcade, client):
    run = client.post("/api/runs", json={"game": "warren"}, headers={"Origin": arcade.url}).json()
    with client.tab(run["id"], origin=arcade.url) as tab:
        assert tab.greeting["type"] == "state"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:80", 200), ("[::1]:80", 200), ("elsewhere.example", 403), ("127.0.0.1.example", 403)],
)
def test_a_loopback_arcade_answers_only_to_loopback_names(client, host, status):
    assert client.get("/api/runs", headers={"Host": host}).status_code == status
