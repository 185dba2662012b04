import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tickwright.lab.statistics.estimates import Estimate, Sample


def estimate_of(values):
    sample = Sample()
    for value in values:
        sample.add(np.array([value], np.float64))
    return sample.estimate()


def test_an_interval_worked_by_hand():
    # The standard error is sqrt(2.5 / 5), and tables give t = 2.776 for four degrees of freedom.
    found = estimate_of([1, 2, 3, 4, 5])
    assert (found.mean, found.low, found.high) == pytest.approx((3, 1.037, 4.963), abs=0.001)


def test_an_interval_survives_a_large_mean_with_a_small_spread():
    half = np.random.default_rng(0).random(25)
    values = 1e9 + np.concatenate([half, -half])
    low, high = stats.ttest_1samp(values - 1e9, 0).confidence_interval()
    found = estimate_of(values.tolist())
    assert (found.low - 1e9, found.high - 1e9) == pytest.approx((low, high), abs=1e-6)


@pytest.mark.slow
@given(st.lists(st.floats(-1e12, 1e12), min_size=1))
def test_an_estimate_ignores_the_order_of_its_values(values):
    assert estimate_of(values) == estimate_of(sorted(values))


def test_one_run_gives_no_interval_and_equal_runs_an_open_one():
    assert estimate_of([4]) == Estimate(4, None, None, 1)
    found = estimate_of([0.1] * 3)
    assert found.low < found.mean == 0.1 < found.high


@pytest.mark.parametrize("hits", [0, 3, 20])
def test_a_share_gets_wilsons_interval(hits):
    found = estimate_of([1] * hits + [0] * (20 - hits))
    assert (found.low, found.high) == pytest.approx(stats.binomtest(hits, 20).proportion_ci(method="wilson"))
