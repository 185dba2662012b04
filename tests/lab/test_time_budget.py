"""A report with no seeds cuts its studies by what their runs cost."""

from types import SimpleNamespace

from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.reporting.time_budget import TimeBudget

KNIGHT = Variant(Rules.choose(find_game("knight"), None, {}), {})


def test_an_ablation_that_makes_runs_longer_gets_fewer_seeds():
    endless = KNIGHT.changed({"king.enabled": False}).job("expert", range(1))
    runner = SimpleNamespace(seconds_a_run=lambda job: 2.5 if job == endless else 0.5)
    brief, seeds = TimeBudget(KNIGHT, runner, is_brief=True), range(200)
    assert brief.ablated_seeds("expert", seeds, [{"king.guards": 0}]) == range(60)
    assert brief.ablated_seeds("expert", seeds, [{"king.enabled": False}]) == range(20)
    assert (
        TimeBudget(KNIGHT, runner, is_brief=False).ablated_seeds("expert", seeds, [{"king.guards": 0}])
        == seeds
    )
