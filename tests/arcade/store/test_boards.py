"""The order of a board, what keeps boards apart, and what stays off them."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickwright
from tests.arcade.client import Client, another_device
from tests.arcade.playing import finished, wait_out
from tickwright.arcade.common import days
from tickwright.arcade.database.board_entries import position
from tickwright.arcade.live.records import Progress, Standing
from tickwright.arcade.runs.starting import create_daily, create_sequel
from tickwright.arcade.store.boards import Boards
from tickwright.arcade.store.players import Players
from tickwright.core.registry import find_game

numbers = st.floats(allow_nan=False) | st.integers(-(2**53), 2**53)


def listed(store, game, day=None):
    boards = Boards(store.database)
    return {
        (row.preset, row.label): [run.id for run in boards.page(row.id, 0, 100)]
        for row in boards.of_game(game, day)
    }


def end(store, run, sequel=None):
    start = replace(Standing.of(store.recipe(run).start()), sequel=sequel)
    ending = replace(start, result=start.result.model_copy(update={"over": True}))
    store.write(Progress(run, store.claim(run), ending))


@given(st.tuples(numbers, numbers), st.tuples(numbers, numbers))
@pytest.mark.slow
def test_positions_sort_as_the_metrics_do(first, second):
    manifest, when = find_game("guild").manifest, days.now()
    one, other = (
        position(manifest, dict(zip(manifest.ranking, each, strict=True)), when) for each in (first, second)
    )
    assert (one < other, one == other) == (first > second, first == second)


def test_a_tie_goes_to_the_second_metric_and_then_to_the_earlier(store):
    scores = [(9, 5), (10, 1), (10, 2.5), (10, 1), (2, 0)]
    runs = [
        finished(store, f"p{at}", "guild", levels=levels, rooms=rooms)
        for at, (levels, rooms) in enumerate(scores)
    ]
    finished(store, "ann", "guild", over=False, levels=99)
    assert list(listed(store, "guild").values()) == [[runs[index] for index in (2, 1, 3, 0, 4)]]


def test_presets_labels_and_days_have_their_own_boards(store):
    usual, launch = finished(store, "ann"), finished(store, "ann", preset="launch")
    judged, daily = finished(store, "ann", label="a model"), finished(store, "ann", daily=True)
    expected = {("standard", None): [usual], ("launch", None): [launch], ("standard", "a model"): [judged]}
    assert listed(store, "knight") == expected
    assert listed(store, "knight", days.today()) == {("standard", None): [daily]}


def test_a_change_of_balance_starts_a_new_board(store):
    old = finished(store, "ann")
    recipe = store.recipe(old)
    switch = next(name for name, value in recipe.dials.items() if isinstance(value, bool))
    store.add("newer", replace(recipe, dials=recipe.dials | {switch: not recipe.dials[switch]}), "ann")
    end(store, "newer")
    assert len({row.rule_set for row in Boards(store.database).of_game("knight", None)}) == 2


def test_a_run_whose_end_is_stored_twice_is_ranked_once(store):
    run = finished(store, "ann")
    end(store, run)
    assert list(listed(store, "knight").values()) == [[run]]


def test_a_player_has_one_row_and_it_is_their_best(store):
    first, rival = finished(store, "ann", score=5), finished(store, "bo", score=7)
    for score in (3, 5):
        finished(store, "ann", score=score)
    assert list(listed(store, "knight").values()) == [[rival, first]]
    best = finished(store, "ann", score=9)
    assert list(listed(store, "knight").values()) == [[best, rival]]
    players = Players(store.database)
    players.join("ann", players.new_code("bo"))
    assert list(listed(store, "knight").values()) == [[best]]


def test_my_best_place_counts_everyone_ahead(store):
    for player, score in [("ann", 5), ("bo", 9), ("ann", 7), ("cy", 7), ("cy", 8)]:
        finished(store, player, score=score)
    boards = Boards(store.database)
    (board,) = boards.of_game("knight", None)
    assert [boards.best_place(board.id, player) for player in ("bo", "cy", "ann", "di")] == [1, 2, 3, None]


def test_a_daily_run_finished_after_its_day_is_not_ranked(store, monkeypatch):
    run, day = create_daily(store, tickwright.start("knight").rules, "ann"), days.today()
    tomorrow = days.moment() + timedelta(days=1)
    monkeypatch.setattr(days, "moment", lambda: tomorrow)
    end(store, run)
    assert not store.info(run)["ranked"]
    assert (
        listed(store, "knight", day) == listed(store, "knight", days.today()) == listed(store, "knight") == {}
    )


def test_of_two_joined_players_only_the_first_daily_try_keeps_its_place(store):
    rehearsal, _ = finished(store, "desk", daily=True, score=1), finished(store, "phone", daily=True, score=9)
    players = Players(store.database)
    players.join("desk", players.new_code("phone"))
    assert list(listed(store, "knight", days.today()).values()) == [[rehearsal]]


@pytest.mark.parametrize("ranked", [True, False])
def test_only_a_ranked_line_follows_a_change_of_balance(store, ranked):
    todays = store.recipe(finished(store, "ann"))
    switch = next(name for name, value in todays.dials.items() if isinstance(value, bool))
    old = replace(todays, ranked=ranked, dials=todays.dials | {switch: not todays.dials[switch]})
    store.add("older", old, "ann")
    end(store, "older", sequel={})
    assert store.recipe(create_sequel(store, "older", "ann")).dials == (todays if ranked else old).dials


def test_the_warrens_board_lists_the_latest_ending_first(store):
    earlier, later = finished(store, "ann", "warren"), finished(store, "bo", "warren")
    assert list(listed(store, "warren").values()) == [[later, earlier]]


@pytest.mark.slow
def test_the_warrens_board_lists_a_players_latest_ranked_ending(arcade):
    with Client(arcade.url, another_device()) as client:
        ends = []
        for order in ({}, {"seed": "3"}, {"dials": {"siege.enabled": False}}, {"setup": {"night": 2}}, {}):
            with client.tab(client.new_run(**order)["id"]) as tab:
                ends.append(wait_out(tab)["run"])
        client.new_run(bot="stay")
        page = client.read("/api/boards/warren", limit=100)
    mine = [run for board in page["boards"] for run in board["runs"] if run["mine"]]
    assert [(run["id"], run["summary"]) for run in mine] == [(run["id"], run["summary"]) for run in ends[-1:]]
    assert page["ranking"] == []
    assert not {"place", "metrics"} & set(mine[0])


def test_pages_follow_one_another(client, served_store):
    runs = [finished(served_store, f"p{score}", label="paged", score=score) for score in range(5, 0, -1)]
    (board,) = (
        each["id"] for each in client.read("/api/boards/knight")["boards"] if each["board"] == "paged"
    )
    pages = [
        client.read("/api/boards/knight", board=board, limit=2, page=n)["boards"][0] for n in (1, 2, 3, 4)
    ]
    assert [page["more"] for page in pages] == [True, True, False, False]
    assert [(run["place"], run["id"]) for page in pages for run in page["runs"]] == list(
        enumerate(runs, start=1)
    )
    assert pages[0]["current"]
    every_board = client.read("/api/boards/knight", limit=2)["boards"]
    assert [len(each["runs"]) for each in every_board if each["id"] == board] == [2]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("waren", 404),
        ("knight?board=none", 404),
        ("knight?page=0", 400),
        (f"knight?page={10**30}", 400),
        ("knight?day=soon", 400),
    ],
)
def test_a_bad_address_is_refused(client, address, status):
    assert client.get(f"/api/boards/{address}").status_code == status
