"""What follows a player from run to run, and their one try at the day's seed."""

from dataclasses import replace

import pytest

import tickwright
from tests.arcade.playtesting import Playtest
from tickwright.arcade.http.visitors import COOKIE
from tickwright.arcade.live.records import Progress, Standing
from tickwright.games.guild.content import CONTENT


@pytest.fixture
def playtest(store, monkeypatch):
    return Playtest(store, monkeypatch)


def end(store, run, **sequel):
    start = Standing.of(store.recipe(run).start())
    ending = replace(start, result=start.result.model_copy(update={"over": True}), sequel=sequel)
    store.write(Progress(run, store.claim(run), ending))
    return run


def started(person, game, **order):
    return person.store.recipe(person.tell("runs", game=game, **order)["id"]).setup


def test_the_record_comes_back_from_runs_that_each_began_with_nothing(playtest, store):
    person = playtest.person()
    runs = [end(store, person.start("knight"), runs=1, best=best) for best in (900, 40)]
    setups = [
        started(person, "knight", **order)
        for order in ({}, {"daily": True}, {"preset": "launch"}, {"seed": "7"})
    ]
    setups.append(store.recipe(person.tell(f"runs/{runs[1]}/sequel")["id"]).setup)
    assert [(setup["runs"], setup["best"]) for setup in setups] == [(2, 900)] * 5
    assert started(playtest.person(), "knight")["best"] == 0


def test_collections_badges_and_a_thaw_add_up(playtest, store):
    person = playtest.person()
    finds, badges = CONTENT.names.curios[:2], list(CONTENT.badges)[:2]
    for find, badge, has_thawed in zip(finds, badges, (True, False), strict=True):
        end(store, person.start("guild"), games=1, collection=[finds[0], find], badges=[badge])
        end(store, person.start("hunker"), winters=1, has_thawed=has_thawed)
    guild, hunker = started(person, "guild"), started(person, "hunker")
    assert (guild["games"], guild["collection"], guild["badges"]) == (2, list(finds), badges)
    assert (hunker["winters"], hunker["has_thawed"]) == (2, True)
    assert started(person, "warren") == tickwright.start("warren").setup.model_dump(mode="json")


def test_a_find_that_has_reached_the_surface_follows_before_its_game_is_over(playtest, store):
    person = playtest.person()
    run = store.recipe(first := person.start("guild")).start()
    run.state.delve.collection.append(find := CONTENT.names.curios[0])
    store.write(Progress(first, store.claim(first), Standing.of(run)))
    assert started(person, "guild")["collection"] == [find]
    assert not store.info(first)["has_sequel"]
    assert person.post(f"/api/runs/{first}/sequel").status_code == 409


def test_no_record_is_made_with_chosen_dials_or_a_typed_setup(playtest, store):
    person = playtest.person()
    end(store, person.tell("runs", game="knight", setup={"best": 10**9})["id"], runs=1, best=10**9)
    end(store, person.start("knight", ranked=False), runs=1, best=10**6)
    assert started(person, "knight")["best"] == 0


def test_a_late_daily_run_adds_to_the_record_and_its_sequel_is_ranked(playtest, store):
    person = playtest.person()
    run = person.tell("runs", game="knight", daily=True)["id"]
    playtest.wait(days=1)
    sequel = person.tell(f"runs/{end(store, run, runs=1, best=70)}/sequel")
    assert (sequel["ranked"], started(person, "knight")["best"]) == (True, 70)


def test_deleting_ones_data_gives_no_second_try_at_the_daily(playtest):
    desk, phone = playtest.person(), playtest.person()
    phone.tell("me/join", code=desk.tell("me/code")["code"])
    desk.tell("runs", game="knight", daily=True)
    tokens = [phone.token, desk.token]
    for _ in range(2):
        tokens.append(desk.post("/api/me/delete", json={}).cookies[COOKIE])
        desk.headers["Cookie"] = f"{COOKIE}={tokens[-1]}"

    def status(token, game="knight"):
        return desk.post(
            "/api/runs", json={"game": game, "daily": True}, headers={"Cookie": f"{COOKIE}={token}"}
        ).status_code

    assert [status(token) for token in tokens] == [409] * 4
    assert status(tokens[-1], "guild") == 200
    playtest.wait(days=1)
    assert status(tokens[-1]) == 200


def test_a_player_is_told_which_replays_are_held_back_and_until_when(playtest, store):
    person = playtest.person()
    live, daily = person.start("knight"), end(store, person.start("knight", day="2030-01-01"))
    end(store, person.start("knight"))
    held = {run["id"]: run["until"] for run in person.get("/api/me/held").json()}
    assert held == {live: "the run is over", daily: "2030-01-01 ends, at midnight UTC"}
