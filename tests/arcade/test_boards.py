"""The order of a board, and what keeps boards apart."""

from dataclasses import replace

from tickwright.arcade.records import Standing
from tickwright.arcade.runs import create_run
from tickwright.core.replay import Result


def test_each_preset_has_its_own_order_and_ties_go_to_the_earlier(store, rules):
    def finished(preset, first, second, over=True):
        run = create_run(store, rules, preset=preset, seed=None, setup={}, ranked=True)
        result = Result(time=1, over=over, metrics={"first": first, "second": second}, state_hash="0")
        standing = replace(Standing.of(store.recipe(run).start()), result=result)
        store.begin(run, store.claim(run), standing)
        return run

    scores = [(9, 5), (10, 1), (10, 2.5), (10, 1), (2, 0)]
    classic = [finished("classic", *score) for score in scores]
    tuned = finished("tuned", 1, 0)
    finished("tuned", 99, 0, over=False)
    best = [run["id"] for run in store.best("warren", ["first", "second"], 4)]
    assert best == [classic[2], classic[1], classic[3], classic[0], tuned]
    assert store.best("knight", ["score"], 4) == []


def test_an_unknown_game_has_no_board(client):
    assert client.get("/api/boards/waren").status_code == 404
