"""Serving two presets, and deciding between them. Bots stand in for people."""

import io
import json
import math
from zipfile import ZipFile

import polars as pl
import pytest
from scipy import integrate, stats

from tests.arcade.playing import bot_run, first_run
from tests.arcade.playtest.stand_ins import FAR_HARDER, USUAL, first_calls
from tests.arcade.playtesting import CRAWLER, Playtest
from tickwright.arcade.live.records import Progress, Standing, todays_rule_sets
from tickwright.arcade.playtest import intervals, splits
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app
from tickwright.core.registry import find_game

PRESETS = {"a": "classic", "b": "tuned"}


@pytest.fixture
def playtest(store, monkeypatch, rules):
    return Playtest(store, monkeypatch)


def start(playtest):
    return playtest.admin.tell("admin/splits/warren", **PRESETS)["id"]


def person_in(playtest, split, arm):
    return next(
        person for person in iter(playtest.person, None) if splits.arm_of(split, person.player) == arm
    )


def new_run(person, **order):
    return person.tell("runs", game="warren", **order)


def results(playtest):
    return playtest.read("splits/warren")["splits"][0]


def finish(playtest, run):
    """As if it had seen a dawn, so that a sequel follows."""
    standing = Standing.of(first_run(lambda each: each.metrics["nights"] == 1))
    playtest.store.write(Progress(run["id"], playtest.store.claim(run["id"]), standing))
    return run


def test_a_player_keeps_their_preset_through_a_restart_a_sequel_and_a_second_device(playtest):
    split = start(playtest)
    person = person_in(playtest, split, "b")
    first = finish(playtest, new_run(person))
    playtest.app = create_app(playtest.store, WarmUp([]), loopback_only=False)
    phone = person_in(playtest, split, "a")
    assert finish(playtest, new_run(phone))["preset"] == "classic"
    boards = phone.get("/api/boards/warren").json()["boards"]
    assert [(each["preset"], len(each["runs"])) for each in boards] == [("classic", 1), ("tuned", 1)]
    person.tell("me/join", code=phone.tell("me/code")["code"])
    later = [person.tell(f"runs/{first['id']}/sequel"), new_run(person), new_run(phone)]
    assert {run["preset"] for run in [first, *later, phone.get("/api/me/preset/warren").json()]} == {"tuned"}
    assert results(playtest)["players"] == [0, 1]


def test_only_new_players_join_and_they_count_by_assignment_whatever_they_play(playtest):
    (veteran := playtest.person()).play()
    split = start(playtest)
    chooser, daily, tinkerer = (person_in(playtest, split, "b") for _ in range(3))
    orders = {veteran: {}, chooser: {"preset": "classic"}, daily: {"daily": True}, tinkerer: {"seed": "1"}}
    assert {new_run(person, **order)["preset"] for person, order in orders.items()} == {"classic"}
    new_run(playtest.person(CRAWLER).visit())
    assert results(playtest)["players"] == [0, 1]
    assert new_run(chooser)["preset"] == "tuned"


def test_a_stopped_split_takes_nobody_new_and_holds_for_those_still_followed(playtest):
    split = start(playtest)
    assert playtest.admin.post("/api/admin/splits/warren", json=PRESETS).status_code == 409
    assert playtest.admin.post("/api/admin/splits/knight", json=PRESETS).status_code == 400
    new_run(early := person_in(playtest, split, "b"))
    playtest.admin.tell(f"admin/splits/{split}/stop")
    assert [new_run(each)["preset"] for each in (early, person_in(playtest, split, "b"))] == [
        "tuned",
        "classic",
    ]
    playtest.wait(hours=36)
    assert (new_run(early)["preset"], results(playtest)["players"]) == ("classic", [0, 1])


@pytest.mark.databases("sqlite")
def test_a_split_whose_preset_has_changed_takes_nobody_new(playtest, monkeypatch):
    split = start(playtest)
    monkeypatch.setitem(todays_rule_sets(find_game("warren")), "tuned", "edited")
    assert new_run(person_in(playtest, split, "b"))["preset"] == "classic"
    assert (results(playtest)["players"], results(playtest)["has_same_rules"]) == ([0, 0], False)


def test_a_players_hours_and_assignment_are_in_their_export_and_go_with_them(playtest):
    start(playtest)
    (person := playtest.person()).play(run=new_run(person)["id"])
    held = json.loads(ZipFile(io.BytesIO(person.get("/api/me/export").content)).read("player.json"))
    assert (len(held["hours"]), len(held["assignments"])) == (1, 1)
    person.tell("me/delete")
    for table in "hours", "assignments":
        assert len(playtest.admin.get(f"/api/admin/export/{table}.csv").text.splitlines()) == 1


@pytest.mark.slow
def test_scripted_players_who_stay_longer_under_b_are_found_and_each_measure_is_a_column(playtest):
    split = start(playtest)
    people = [(arm, person_in(playtest, split, arm)) for arm in "ab" * 14]
    for arm, person in people:
        run = person.play(run=new_run(person)["id"])
        if arm == "b":
            playtest.wait(seconds=60)
            person.play(run=run)
            person.play(run=new_run(person)["id"])
    new_run(person_in(playtest, split, "a"))
    assert {(each["delta"], each["low"]) for each in results(playtest)["measures"]} == {(None, None)}
    playtest.wait(hours=13)
    before = results(playtest)["measures"]
    people[0][1].play(run=new_run(people[0][1])["id"])
    assert results(playtest)["measures"] == before
    playtest.wait(days=1)
    found = {each["name"]: each for each in results(playtest)["measures"]}
    assert {name: each["means"] for name, each in found.items()} == {
        "milestone": [0, 0],
        "second_run": [0, 1],
        "minutes_played": [0, pytest.approx(1, abs=0.001)],
        "return": [1 / 15, 0],
    }
    assert [found[name]["is_different"] for name in ("milestone", "second_run", "return")] == [
        False,
        True,
        False,
    ]
    table = pl.read_parquet(playtest.admin.get("/api/admin/export/assignments.parquet").content)
    assert table.filter(arm="b").select(*found).mean().row(0) == (0, 1, pytest.approx(1, abs=0.001), 0)


@pytest.mark.databases("sqlite")
def test_each_metric_of_a_run_is_a_column_unless_it_is_secret(playtest):
    ended, person = bot_run(1, "stay"), playtest.person()
    over, live = person.play([given.action for given in ended.inputs]), person.play()
    table = pl.read_parquet(playtest.admin.get("/api/admin/export/runs.parquet").content)
    columns = [f"metric_{name}" for name in ended.metrics]
    assert table.filter(id=over).select(columns).row(0) == tuple(ended.metrics.values())
    assert set(table.filter(id=live).select(columns).row(0)) == {None}


def test_the_interval_ends_where_the_mixtures_likelihood_ratio_is_one_over_the_risk():
    first, second = list(range(20)), list(range(3, 23))
    low, high = intervals.interval(first, second, 0.05, is_share=False)
    t = (high - low) / 2 / math.sqrt(2 * stats.tvar(first) / 20)
    prior = stats.norm(0, math.sqrt(40 / intervals.MIXTURE_PLAYERS))
    mixed, _ = integrate.quad(lambda shift: stats.nct.pdf(t, 38, shift) * prior.pdf(shift), -3, 12)
    assert mixed / stats.t.pdf(t, 38) == pytest.approx(1 / 0.05, rel=1e-3)


@pytest.mark.slow
def test_with_bots_for_people_daily_looks_call_no_difference_at_most_one_time_in_20(rules):
    assert len(first_calls(100, USUAL, USUAL)) <= 100 / 20


@pytest.mark.slow
def test_with_bots_for_people_a_real_difference_is_found_in_its_own_direction(rules):
    calls = first_calls(20, USUAL, FAR_HARDER)
    assert len(calls) >= 18
    assert all(each["high"] < 0 for _, called in calls for each in called)
