"""One player and another's runs; and how long a seed stays on the server."""

from contextlib import ExitStack
from datetime import timedelta

import pytest

import tickwright
from tests.arcade.client import Client, another_device
from tests.arcade.playing import finished, wait_out
from tickwright.arcade.common import days
from tickwright.arcade.http.access import check_no_secrets
from tickwright.arcade.runs.starting import create_daily

WATCHING = ("replay", "film", "frames")


@pytest.fixture
def pair(arcade):
    with ExitStack() as stack:
        yield [stack.enter_context(Client(arcade.url, another_device())) for _ in range(2)]


@pytest.mark.parametrize("order", [{}, {"seed": "4"}, {"daily": True}], ids=["ranked", "unranked", "daily"])
def test_a_stranger_can_neither_read_nor_disturb_a_live_run(pair, order):
    owner, stranger = pair
    run = owner.new_run(**order)["id"]
    with owner.tab(run) as tab:
        answers = [stranger.get(f"/api/runs/{run}/{route}".rstrip("/")) for route in ("", *WATCHING)]
        answers.append(stranger.post(f"/api/runs/{run}/sequel"))
        answers.append(stranger.get(f"/api/runs/{run}/dials"))
        assert {answer.status_code for answer in answers} == {404}
        assert run not in stranger.get("/api/runs").text
        with stranger.tab(run) as intrusion:
            assert intrusion.greeting["type"] == "gone"
        assert tab.act(0, "stay")["type"] == "state"


@pytest.mark.slow
def test_a_finished_run_is_anybodys_to_watch_but_leads_to_no_live_one(pair, served_store):
    owner, stranger = pair
    with owner.tab(run := owner.new_run()["id"]) as tab:
        wait_out(tab)
    served_store.add(
        f"{run}-child", served_store.recipe(run), served_store.info_and_owner(run)[1], parent=run
    )
    assert owner.read(f"/api/runs/{run}")["child"] == f"{run}-child"
    seen = stranger.read(f"/api/runs/{run}")
    assert (seen["mine"], seen["child"]) == (False, None)
    assert {stranger.get(f"/api/runs/{run}/{route}").status_code for route in WATCHING} == {200}
    assert stranger.post(f"/api/runs/{run}/sequel").status_code == 403
    with stranger.tab(run) as intrusion:
        assert intrusion.greeting["type"] == "gone"


def test_everyone_has_one_try_at_the_same_daily_seed(pair, served_store):
    first, second = (client.new_run(daily=True)["id"] for client in pair)
    assert pair[0].new_run(daily=True)["id"] == first != second
    seeds = [
        served_store.recipe(run).seed for run in (first, second, pair[0].new_run("knight", daily=True)["id"])
    ]
    assert seeds[0] == seeds[1] != seeds[2]


@pytest.mark.parametrize(
    "extra", [{"seed": "1"}, {"preset": "tuned"}, {"bot": "stay"}, {"setup": {"night": 2}}]
)
def test_a_daily_run_takes_no_options(client, extra):
    refusal = client.post("/api/runs", json={"game": "warren", "daily": True} | extra)
    assert (refusal.status_code, "same for all" in refusal.text) == (400, True)


def test_a_finished_daily_runs_seed_leaves_by_no_route_on_its_day(pair, served_store):
    owner, _ = pair
    with owner.tab(run := owner.new_run(daily=True)["id"]) as tab:
        wait_out(tab)
    heard = tab.heard
    for client in pair:
        refusals = [client.get(f"/api/runs/{run}/{route}") for route in WATCHING]
        assert {refusal.status_code for refusal in refusals} == {403}
        board = client.get("/api/boards/warren?day=today")
        assert run in board.text
        others = [
            client.get("/api/runs"),
            client.get(f"/api/runs/{run}"),
            client.post(f"/api/runs/{run}/sequel"),
        ]
        heard += [answer.text for answer in (*refusals, board, *others)]
    assert served_store.recipe(run).seed not in "".join(heard)


def test_the_next_day_frees_the_seed_and_brings_a_new_one(store, monkeypatch):
    run = finished(store, "ann", daily=True)
    assert store.info(run)["seed"] is None
    tomorrow = days.moment() + timedelta(days=1)
    monkeypatch.setattr(days, "moment", lambda: tomorrow)
    check_no_secrets(store.info(run))
    newer = create_daily(store, tickwright.start("knight").rules, "ann")
    assert store.info(run)["seed"] == store.recipe(run).seed != store.recipe(newer).seed


@pytest.mark.parametrize("game", ["knight", "hunker", "guild", "warren"])
def test_no_games_opening_shows_a_secret_seed(pair, served_store, game):
    with pair[0].tab(run := pair[0].new_run(game, daily=True)["id"]) as tab:
        assert tab.greeting["type"] == "state"
    assert served_store.recipe(run).seed not in tab.heard[0]
