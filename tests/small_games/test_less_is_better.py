"""`ranking = ["-turns"]`, wherever runs or bots are put in order."""

from contextlib import closing

import numpy as np
import pytest

from tests.arcade.client import Client
from tests.arcade.playing import finished
from tests.serving import Arcade
from tickwright import lab
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.live.records import milestone_of
from tickwright.arcade.store.run_store import Store
from tickwright.core.registry import find_game
from tickwright.lab.statistics.merit import Merit, seed_at
from tickwright.lab.statistics.rows import Rows

HERE = {"workers": 1, "progress": False}
BOTS = """
from tickwright import dial

def holder(view, actions, at=dial(2, 2, 30, unit="points", why="When it holds.")):
    return "hold" if view["at_risk"] >= at else "roll"
"""


@pytest.fixture
def holder(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return f"{tmp_path}/bots.py:holder"


def rows_of(turns, hit_limit):
    values = {"turns": np.array(turns, float), "hit_limit": np.array(hit_limit, float)}
    return Rows(range(len(turns)), values, [], [], [])


def test_the_best_run_has_the_fewest_turns_and_an_unfinished_one_is_the_worst():
    rows, manifest = rows_of([12, 1, 9, 30], [0, 1, 0, 0]), find_game("pig").manifest
    assert [seed_at(rows, place / 3, manifest) for place in range(4)] == [1, 3, 0, 2]


def test_a_metric_outside_the_ranking_is_left_as_it_is():
    merit = Merit.of(find_game("pig").manifest, "hit_limit")
    assert merit.column(rows_of([3, 4], [0, 1])).tolist() == [0, 1]


def test_the_default_milestone_is_to_finish():
    milestone = milestone_of(find_game("pig").manifest)
    assert not milestone.is_reached({"turns": 1}, is_over=False)
    assert milestone.is_reached({"turns": 90}, is_over=True)


@pytest.mark.slow
def test_a_board_has_each_players_quickest_finished_run(tmp_path):
    with Arcade(tmp_path) as arcade, Client(arcade.url) as client:
        with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
            for player, turns in (("ann", 14), ("bob", 9), ("ann", 11), ("ann", 20), ("cy", 12)):
                finished(store, player, "pig", turns=turns)
            finished(store, "dee", "pig", over=False, turns=1)
        page = client.get("/api/boards/pig").json()
    assert (page["ranking"], list(page["meanings"])) == (["-turns"], ["turns"])
    places = [(run["place"], run["metrics"]["turns"]) for run in page["boards"][0]["runs"]]
    assert places == [(1, 9), (2, 11), (3, 12)]


@pytest.mark.slow
def test_exploit_looks_for_fewer_turns(holder):
    found = lab.exploit("pig", holder, trials=6, seeds="0:40", held_out="40:80", **HERE)
    assert found.dials["at"] > 10
    assert found.held_out["delta"].item() < -10


@pytest.mark.slow
def test_the_best_of_a_group_takes_the_fewest_turns(holder, tmp_path):
    file = tmp_path / "targets.toml"
    file.write_text(
        f"[bots]\ntop = {{ best = ['random', '{holder}:at=20', '{holder}'] }}\n"
        "[[target]]\nname = 'Turns'\nvalue = 'mean(top.turns)'\nmax = 15\n"
    )
    assert lab.judge("pig", "0:60", targets=file, **HERE)["ok"].to_list() == [True]


@pytest.mark.slow
def test_a_simulations_score_may_be_a_cost_and_its_report_puts_the_cheapest_first(tmp_path):
    (tmp_path / "sim.py").write_text(
        "def play(seed, dials, policy):\n    return {'cost': seed % 3 + (50 if policy == 'lavish' else 5)}\n"
    )
    (tmp_path / "sim.toml").write_text(
        'function = "sim.py:play"\nscore = "-cost"\npolicies = ["lavish", "thrifty"]\n'
        '[metrics]\ncost = "Spent."\n'
    )
    lab.report(tmp_path / "sim.toml", page := tmp_path / "page.html", seeds="0:30", **HERE)
    assert "Spent. Less is better." in page.read_text("utf-8")
    assert "for the best bot, thrifty" in page.read_text("utf-8")
