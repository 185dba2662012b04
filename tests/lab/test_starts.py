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
    ("seconds_a_run", "flags", "paired"), [(1e-3, "", 200), (0.5, "", 60), (0.5, "--seeds 0:200", 200)]
)
def test_time_cuts_a_reports_studies_and_never_its_verdicts(
    cli, targets, tmp_path, monkeypatch, seconds_a_run, flags, paired
):
    monkeypatch.setattr(Runner, "seconds_a_run", lambda runner, job: seconds_a_run)
    head = f"seeds = '0:200'\ntuning_seeds = '200:300'\n{HEAD}"
    file = targets("mean(steady.hits)", "min(mean(charmed.hits))", head=head)
    shared = f"darts --targets {file} --workers 1 --json {flags}"
    found = cli(f"report {shared} --out page.html --dial aim --budget 0").json()
    assert found["targets"] == cli(f"judge {shared}").json()["targets"]
    assert f"played by steady on {paired} seeds" in (tmp_path / "page.html").read_text()


@pytest.mark.slow
def test_a_sample_that_seeds_cut_is_said_to_be(cli, targets, tmp_path):
    file = targets("min(mean(charmed.hits))", head=HEAD)
    shared = f"darts --targets {file} --workers 1 --seeds 0:40"
    said = cli(f"report {shared} --out page.html --dial aim --budget 0").out
    assert '--seeds cut the sample of "T0" from 500 seeds to 20.' in said
    for text in ((tmp_path / "page.html").read_text(), cli(f"judge {shared}").out):
        assert "20, cut from 500" in text
        assert "Judged on fewer seeds than the targets ask for: 1." in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("formula", "bounds", "named"),
    [
        ("min(mean(charmed.hits)) / mean(steady.hits)", "min = 1.2", r"cat \(0.\d+\), pebble \([\d.]+\)"),
        ("max(effect(charmed.hits))", "max = 1", r"clover \([\d.]+\)"),
        ("count(upper(-effect(charmed.hits)) < 0)", "min = 3", "cat, pebble"),
        ("count(effect(charmed.hits) < -0.5)", "max = 0", "cat"),
        ("3 - count(effect(charmed.hits) < -0.5)", "min = 3", "cat"),
        ("spread(mean(charmed.hits))", "max = 1", r"cat \([\d.]+\), clover \([\d.]+\)"),
        ("count(effect(some.hits) > 1)", "min = 2", "pebble"),
    ],
)
def test_the_members_that_miss_are_named(cli, targets, formula, bounds, named):
    some = "[bots]\nsome = { bot = 'steady', for_each = 'charms', only = ['pebble', 'clover'] }"
    file = targets(formula, head=HEAD.replace("[bots]", some), bounds=bounds)
    outcome = cli(f"judge darts --targets {file} --workers 1 --seeds 0:100")
    assert outcome.code == 1
    assert re.search(f'^"T0" is missed by {named}\\.$', outcome.out, re.MULTILINE), outcome.out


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
        ("bot = 'steady', for_each = 'charms', only = ['cot']", "min(mean(x.hits))", 'Did you mean "cat"'),
        ("bot = 'steady', for_each = 'charms', only = []", "min(mean(x.hits))", "at least one"),
        ("bot = 'steady', setup = { charm = [] }", "mean(x.hits)", 'Did you mean "charms"'),
        ("bot = 'steady', setup = { charms = ['x*'] }", "mean(x.hits)", 'no choice "x'),
        ("bot = 'steady', for_each = 'charms', against = 'charm'", "min(mean(x.hits))", 'mean "charms"'),
        ("bot = 'steady', for_each = 'charms', within = 'charms'", "min(mean(x.hits))", "has no tag"),
        ("bot = 'steady', for_each = 'charms', setup = 'a'", "min(mean(x.hits))", "write setup"),
        ("for_each = 'charms'", "min(mean(x.hits))", 'for_each = "field"'),
        ("each = 'steady'", "min(mean(x.hits))", 'for_each = "field"'),
        ("each = ['steady', 'vain']", "min(effect(x.hits))", "needs a group of bots that is written"),
        ("each = ['steady']", "upper(mean(x.hits))", "for each of a group"),
    ],
)
def test_a_mistake_is_named(targets, entry, formula, message):
    with pytest.raises(BadInput, match=message):
        lab.judge("darts", targets=targets(formula, head=f"[bots]\nx = {{ {entry} }}"), **HERE)


def test_a_bot_can_have_a_setup_of_its_own_with_every_choice(targets):
    head = "[bots]\nladen = { bot = 'steady', setup = { charms = ['*'] } }"
    found = lab.judge("darts", "0:50", targets=targets("mean(laden.hits)", head=head), **HERE)
    laden = lab.sweep("darts", "steady", "0:50", setup={"charms": ["clover", "cat", "pebble"]}, **HERE)
    assert found["value"][0] == pytest.approx(laden["hits"].mean())


def test_an_item_is_held_against_its_ban_within_its_own_archetype(targets):
    entry = "bot = 'greedy', for_each = 'items', only = ['heart'], within = 'archetype', against = 'banned'"
    file = targets("min(effect(x.score))", head=f"[bots]\nx = {{ {entry}, setup = {{ chunk = 4 }} }}")
    held, banned = (
        lab.sweep(
            "knight", "greedy", "0:20", setup={"archetype": "Tank", "chunk": 4, field: ["heart"]}, **HERE
        )
        for field in ("items", "banned")
    )
    wanted = (held["score"] - banned["score"]).mean()
    assert lab.judge("knight", "0:20", targets=file, **HERE)["value"][0] == pytest.approx(wanted) != 0
