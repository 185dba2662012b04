"""The lab's statistics, held to a game whose answers are known."""

from collections import Counter

import polars as pl
import pytest
from scipy import stats

from tickwright import lab
from tickwright.lab.statistics.estimates import Sample

pytestmark = pytest.mark.usefixtures("darts")
HERE = {"workers": 1, "progress": False}
EXPERIMENTS, SEEDS = 400, 40
RANGES = [range(first, first + SEEDS) for first in range(0, EXPERIMENTS * SEEDS, SEEDS)]
# Three standard errors either side of 95%, for this many experiments.
ABOUT_95 = pytest.approx(0.95, abs=0.033)


def only(frame, metric):
    return frame.row(by_predicate=pl.col("metric") == metric, named=True)


@pytest.mark.slow
def test_the_intervals_of_targets_cover_the_truth(targets):
    truths = {
        "mean(steady.hits)": 5,
        "share(steady.hits >= 7)": stats.binom.sf(6, 10, 0.5),
        "mean(steady.hits) - mean(weak_arm.hits)": 5 * 4 / 7,
        "sum(weak_arm.hits) / sum(steady.hits)": 3 / 7,
    }
    file, covered = targets(*truths), Counter()
    for seeds in RANGES:
        for row in lab.judge("darts", seeds, targets=file, **HERE).iter_rows(named=True):
            covered[row["formula"]] += row["low"] <= truths[row["formula"]] <= row["high"]
    assert {name: covered[name] / EXPERIMENTS for name in truths} == dict.fromkeys(truths, ABOUT_95)


@pytest.mark.slow
def test_the_intervals_of_a_sweep_cover_the_truth():
    hits = lab.sweep("darts", "steady", range(EXPERIMENTS * SEEDS), **HERE)["hits"].to_numpy()
    found = [Sample.of(each).estimate() for each in hits.reshape(EXPERIMENTS, SEEDS)]
    assert sum(each.low <= 5 <= each.high for each in found) / EXPERIMENTS == ABOUT_95


@pytest.mark.slow
@pytest.mark.parametrize(("change", "truth"), [({"aim": 0.6}, 1), ({"dice": 1}, 0)])
def test_the_intervals_of_an_effect_cover_the_truth(change, truth):
    effects = [only(lab.compare("darts", change, seeds=seeds, **HERE), "hits") for seeds in RANGES]
    covered = sum(each["low"] <= truth <= each["high"] for each in effects)
    assert covered / EXPERIMENTS == ABOUT_95
    if truth == 0:
        assert sum(each["verdict"] == "unclear" for each in effects) == covered


@pytest.mark.slow
def test_a_change_that_does_nothing_shows_no_effect():
    effects = lab.compare("darts", {"paint": 0.9}, **HERE)
    assert effects.select("delta", "verdict").unique().rows() == [(0, "no effect")]
    assert all(low < 0 < high < 0.1 for low, high in effects.select("low", "high").rows())


@pytest.mark.slow
def test_pairing_saves_as_many_games_as_the_variances_say():
    # Unpaired: 10 (0.25 + 0.24). Paired: only the darts that the change turns, 10 * 0.1 * 0.9.
    effect = only(lab.compare("darts", {"aim": 0.6}, seeds="0:5000", **HERE), "hits")
    assert effect["pairing_gain"] == pytest.approx(4.9 / 0.9, rel=0.08)
    assert (effect["verdict"], effect["n"]) == ("up", 5000)


@pytest.mark.parametrize(
    ("bounds", "ok", "close"),
    [
        ("min = 4", True, False),
        ("min = 6", False, False),
        ("max = 4", False, False),
        ("min = 4.95", None, True),
        ("min = 4.99\nmax = 5.0", None, True),
    ],
)
def test_a_verdict_says_when_it_is_too_close_to_call(targets, bounds, ok, close):
    file = targets("mean(steady.hits)", bounds=bounds)
    (verdict,) = lab.judge("darts", "0:400", targets=file, **HERE).to_dicts()
    assert verdict["close"] == close
    assert ok is None or verdict["ok"] == ok


@pytest.mark.slow
def test_ablation_gives_each_mechanics_worth(targets):
    file = targets("mean(steady.hits)", head="[ablations]\n'No aim' = { aim = 0.0 }")
    found = lab.ablate("darts", dials={"bonus": True}, targets=file, **HERE)
    assert found["ablation"].to_list() == ["No aim", "bonus off"]
    assert found["delta"].to_list() == [pytest.approx(-10, abs=0.3), -3]


@pytest.mark.slow
def test_sensitivity_gives_the_slopes_and_flags_only_the_cliff():
    found = lab.sensitivity("darts", ["paint", "aim", "darts", "height"], seeds="0:1000", **HERE)
    deltas = {(dial, value): delta for dial, value, delta in found.select("dial", "value", "delta").rows()}
    assert deltas == pytest.approx(
        {("height", 7): 0, ("height", 11): -10, ("paint", 0.4): 0, ("paint", 0.6): 0}
        | {("aim", 0.4): -2, ("aim", 0.6): 2, ("darts", 8): -2, ("darts", 12): 2},
        abs=0.3,
    )
    assert found.filter("cliff").select("dial", "value").rows() == [("height", 11)]
    assert (found["dial"].first(), found["dial"].last()) == ("height", "paint")


def test_repeats_tell_the_luck_of_the_seed_from_the_luck_of_play(cli):
    found = cli("sweep darts --bot random --seeds 0:200 --repeats 4 --workers 1 --json").json()
    luck = found["cells"][0]["seed_luck"]
    assert luck["draught"]["mean"] == 1
    assert luck["drops"]["mean"] < 0.1
    assert 0.1 < luck["hits"]["mean"] < 0.6


def test_repeats_of_a_bot_without_dice_narrow_no_interval(cli):
    line = "sweep darts --bot steady vain --seeds 0:30 --set darts=1 --workers 1 --json --repeats"
    once, often = (cli(f"{line} {repeats}").json()["bots"] for repeats in (1, 5))
    for bot, metrics in once.items():
        for name, estimate in metrics.items():
            assert often[bot][name] == pytest.approx(estimate), (bot, name)


def test_actions_are_counted_and_an_endless_run_is_cut(cli):
    line = "sweep darts --bot steady random vain --seeds 0:100 --actions --workers 1 --json"
    cells = {cell["bot"]: cell for cell in cli(line).json()["cells"]}
    assert cells["steady"]["actions"] == {
        "choices_a_turn": 11,
        "kinds_a_turn": 3,
        "shares": {"throw": 1, "drop": 0, "pose": 0},
        "never_taken": ["drop", "pose"],
    }
    assert list(cells["random"]["actions"]["shares"].values()) == pytest.approx([1 / 3] * 3, abs=0.04)
    assert [cells[bot]["metrics"]["hit_limit"]["mean"] for bot in ("steady", "vain")] == [0, 1]
    assert cells["vain"]["outcomes"] == {"hit the tick limit": 100}


@pytest.mark.slow
def test_skill_rises_with_the_thinking_budget():
    curve = lab.ladder("darts", [0, 4, 64], seeds="0:30", metric="hits", dials={"darts": 4}, **HERE)
    assert curve["budget"].to_list() == [0, 4, 64]
    assert curve["mean"].is_sorted()
    assert curve["high"].first() < curve["low"].last()
