"""`for_each`: one bot from many starts. Darts' charms are worth +2, -1 and no hits."""

import re

import pytest
from scipy import stats

from tickwright import lab
from tickwright.core.errors import BadInput
from tickwright.lab.execution.runner import Runner

pytestmark = pytest.mark.usefixtures("darts")
HERE = {"workers": 1, "progress": False}
HEAD = "[bots]\ncharmed = { bot = 'steady', for_each = 'charms' }\n[runs]\ncharmed = 500"


def test_each_start_is_paired_with_the_plain_bot(targets):
    plain, unlucky = (
        lab.sweep("darts", "steady", "0:200", setup={"charms": charms}, **HERE)["hits"]
        for charms in ([], ["cat"])
    )
    wanted = {
        "min(effect(charmed.hits))": (unlucky - plain).mean(),
        "count(effect(charmed.hits) == 0)": 1,
        "count(mean(charmed.hits) >= 4.5 and share(charmed.hits > 0) > 0.5)": 2,
        "min(upper(effect(charmed.hits)))": stats.ttest_rel(unlucky, plain)
        .confidence_interval(1 - 0.05 / 3)
        .high,
    }
    found = lab.judge("darts", "0:400", targets=targets(*wanted, head=HEAD), **HERE)
    assert dict(found.select("formula", "value").rows()) == pytest.approx(wanted, abs=0.008)
    assert found.select("n", "bots").unique().rows() == [(200, ["steady"])]


def test_a_start_adds_to_the_given_setup(targets):
    file = targets("max(mean(charmed.hits))", "count(effect(charmed.hits) == 0)", head=HEAD)
    found = lab.judge("darts", "0:400", targets=file, setup={"charms": ["cat"]}, **HERE)
    assert found["value"].to_list() == [pytest.approx(6, abs=0.3), 2]


@pytest.mark.slow
def test_the_tuner_and_the_report_take_starts(targets, tmp_path):
    file = targets("min(mean(charmed.hits))", head=HEAD, bounds="min = 5")
    assert 0.6 < lab.tune("darts", "aim", trials=12, seeds="0:300", targets=file, **HERE).dials["aim"] < 0.7
    lab.report("darts", tmp_path / "page.html", seeds="0:100", vary="aim", budgets=[0], targets=file, **HERE)
    ladder, _, starts = (tmp_path / "page.html").read_text().partition('<section id="starts">')
    assert "with charms" not in ladder
    rows = re.findall(r'scope="row">(\w+)\n.*?<td>([a-z ]+)</td>', starts, re.DOTALL)
    assert rows == [("clover", "up"), ("pebble", "no effect on these seeds"), ("cat", "down")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds_a_run", "flags", "left_out", "paired"),
    [(1e-3, "", [], 200), (0.5, "", ["T1"], 40), (0.5, "--seeds 0:200", [], 200)],
)
def test_a_report_with_no_seeds_is_cut_to_its_time(
    cli, targets, tmp_path, monkeypatch, seconds_a_run, flags, left_out, paired
):
    timed = Runner.seconds_a_run
    monkeypatch.setattr(Runner, "seconds_a_run", lambda runner, job: timed(runner, job) and seconds_a_run)
    head = f"seeds = '0:200'\ntuning_seeds = '200:300'\n{HEAD}"
    file = targets("mean(steady.hits)", "min(mean(charmed.hits))", head=head)
    line = f"report darts --out page.html --targets {file} --dial aim --budget 0 --workers 1 --json {flags}"
    found, page = cli(line).json(), (tmp_path / "page.html").read_text()
    assert (found["left_out"], found["total"], found["targets"][0]["n"]) == (left_out, 2 - len(left_out), 200)
    assert f"played by steady on {paired} seeds" in page
    assert ("Not judged, since each plays many starts: T1" in page) == bool(left_out)


@pytest.mark.slow
def test_the_report_gives_a_yes_or_no_metric_as_a_rate(targets, tmp_path):
    file, one_dart = targets("min(share(charmed.hits))", head=HEAD), {"dials": {"darts": 1}, **HERE}
    lab.report(
        "darts", tmp_path / "page.html", seeds="0:200", vary="aim", budgets=[0], targets=file, **one_dart
    )
    plain, lucky = (
        lab.sweep("darts", "steady", "0:100", setup={"charms": charms}, **one_dart)["hits"].mean()
        for charms in ([], ["clover"])
    )
    row = re.search(r'scope="row">clover.*?</tr>', (tmp_path / "page.html").read_text(), re.DOTALL)[0]
    assert f"<b>{lucky:.0%}</b>" in row
    assert f"<td>{round(100 * (lucky - plain)):+}, up " in row


@pytest.mark.parametrize(
    ("entry", "formula", "message"),
    [
        ("bot = 'steady', for_each = 'charm'", "min(mean(x.hits))", 'Did you mean "charms"'),
        ("bot = 'steady', for_each = 'hits'", "min(mean(x.hits))", "has no list of choices"),
        ("bot = 'stedy', for_each = 'charms'", "min(mean(x.hits))", 'no bot "stedy"'),
        ("for_each = 'charms'", "min(mean(x.hits))", 'for_each = "field"'),
        ("each = 'steady'", "min(mean(x.hits))", 'for_each = "field"'),
        ("each = ['steady', 'vain']", "min(effect(x.hits))", "needs a group of bots that is written"),
        ("each = ['steady']", "upper(mean(x.hits))", "for each of a group"),
    ],
)
def test_a_mistake_is_named(targets, entry, formula, message):
    with pytest.raises(BadInput, match=message):
        lab.judge("darts", targets=targets(formula, head=f"[bots]\nx = {{ {entry} }}"), **HERE)
