"""Intervals with ties, rare events and skew. `benchmarks.intervals` measures the same cases at length."""

import numpy as np
import pytest

from benchmarks.intervals import BOTS, CASES, EFFECT, SWEEP, coverage, found_in
from tickwright import lab

EXPERIMENTS = 200
# Three standard errors under 95%, for this many experiments.
LEAST = 0.90


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.figure} of {case.runs}")
def test_an_interval_covers_the_truth_or_asks_for_more_seeds(case):
    covered, asked, either = coverage(case, 30, EXPERIMENTS)
    if case.runs.startswith("log-normal"):
        assert either >= LEAST
    else:
        assert covered >= LEAST
    if "bots" in case.runs or "wins" in case.runs:
        assert asked < 0.1


def test_an_interval_over_equal_bots_is_not_wide_for_safety():
    found = found_in("max(mean(all.x))", np.random.default_rng(0).normal(5, 2, (len(BOTS), 400)))
    assert found.high - found.low < 1.5 * (2 * 1.96 * 2 / 20)


@pytest.mark.slow
@pytest.mark.parametrize("value", [0, 1, 7])
@pytest.mark.parametrize(
    "figure",
    [
        SWEEP,
        EFFECT,
        "mean(a.x)",
        "sum(a.x) / 30",
        "mean(a.x) - mean(b.x)",
        "spread(mean(all.x))",
        "mean(best.x)",
    ],
)
def test_no_variation_is_not_certainty(figure, value):
    few, many = (found_in(figure, np.full((len(BOTS), seeds), float(value))) for seeds in (30, 3000))
    assert few.high - few.low > 0.09
    assert many.high > many.low
    assert "sum" in figure or many.high - many.low < (few.high - few.low) / 50


def test_two_bots_that_have_played_alike_may_yet_differ():
    found = found_in("mean(a.x) - mean(b.x)", np.tile(np.arange(30.0), (len(BOTS), 1)))
    assert found.low < found.mean == 0 < found.high


@pytest.mark.slow
@pytest.mark.usefixtures("darts")
def test_a_verdict_on_what_was_never_seen_or_is_skewed_asks_for_seeds(targets, cli):
    file = targets("mean(steady.hit_limit)", bounds="max = 0.01")
    (never,) = lab.judge("darts", "0:30", targets=file, workers=1, progress=False).to_dicts()
    assert (never["low"], never["close"]) == (0, True)
    assert never["high"] == pytest.approx(0.11, abs=0.02)
    targets("mean(steady.hits + 1000 * (steady.hits > 7))")
    assert "met, needs more seeds" in cli(f"judge darts --seeds 0:60 --workers 1 --targets {file}").out
