from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from tickwright.lab.sweep import BATCHES_A_WORKER, run_sweep

from tickwright.core.rules import Rules
from tickwright.lab.estimates import Estimate, Sample
from tickwright.lab.plan import Plan, play_batch
from tickwright.lab.workers import InProcess


@pytest.fixture
def plan_for(drip):
    return lambda seeds, bots=("tidy",), **dials: Plan.of(Rules.choose(drip, None, dials), {}, bots, seeds)


def estimate_of(values):
    sample = Sample()
    for value in values:
        sample.add(value)
    return sample.estimate()


def test_an_interval_worked_by_hand():
    # The standard error is sqrt(2.5 / 5), and tables give t = 2.776 for four degrees of freedom.
    found = estimate_of([1, 2, 3, 4, 5])
    assert (found.mean, found.low, found.high) == pytest.approx((3, 1.037, 4.963), abs=0.001)


def test_an_interval_survives_a_large_mean_with_a_small_spread():
    values = 1e9 + np.random.default_rng(0).random(50)
    low, high = stats.ttest_1samp(values - 1e9, 0).confidence_interval()
    found = estimate_of(values.tolist())
    assert (found.low - 1e9, found.high - 1e9) == pytest.approx((low, high), abs=1e-6)


@given(st.lists(st.floats(-1e12, 1e12), min_size=1))
def test_an_estimate_ignores_the_order_of_its_values(values):
    assert estimate_of(values) == estimate_of(sorted(values))


def test_one_run_gives_no_interval_and_equal_runs_a_closed_one():
    assert estimate_of([4]) == Estimate(4, None, None, 1)
    assert estimate_of([0.1] * 3) == Estimate(0.1, 0.1, 0.1, 3)


@pytest.mark.parametrize(("workers", "max_batch"), [(1, 1), (2, 3), (5, 1000)])
def test_results_ignore_workers_batches_and_the_order_of_bots(plan_for, workers, max_batch):
    alone = run_sweep(plan_for(range(3, 30), ("tidy", "seer")), InProcess(), 1)
    with ThreadPoolExecutor(workers) as pool:
        shared = run_sweep(plan_for(range(3, 30), ("seer", "tidy")), pool, workers, max_batch=max_batch)
    assert (shared.games, shared.digest, shared.bots) == (54, alone.digest, alone.bots)


def test_the_digest_follows_the_seeds_and_the_dials(plan_for):
    plans = [plan_for(range(5)), plan_for(range(6)), plan_for(range(1, 6)), plan_for(range(5), worth=3)]
    assert len({run_sweep(plan, InProcess(), 1).digest for plan in plans}) == 4


def test_a_sweep_of_every_seed_runs_only_a_few_batches_ahead(plan_for):
    class Counting(InProcess):
        submitted = 0

        def submit(self, *task):
            self.submitted += 1
            return super().submit(*task)

    def stop(batch):
        raise InterruptedError

    executor = Counting()
    with pytest.raises(InterruptedError):
        run_sweep(plan_for(range(2**63)), executor, 2, keep=stop)
    assert executor.submitted == 2 * BATCHES_A_WORKER


def test_progress_rises_to_the_whole(plan_for):
    shares = []
    run_sweep(plan_for(range(4)), InProcess(), 1, progress=shares.append, max_batch=1)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_a_batch_plays_the_plans_setup(drip):
    plan = Plan.of(Rules.choose(drip, None, {"roof.wet": 0}), {"bucket": 5}, ["tidy"], range(1))
    assert play_batch(plan, "tidy", plan.seeds).rows[0].metrics["kept"] == 10
