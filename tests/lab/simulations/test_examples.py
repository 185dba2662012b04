"""The five commands on both examples, against answers that can be worked out on paper."""

import shutil
import tomllib
from pathlib import Path

import pytest

from tickwright import lab

EXAMPLES = Path(__file__).parents[3] / "examples"
LOOT, HEIST = "loot/loot.toml", "heist/heist.toml"


def chests(chance=0.05, pity=30):
    return (1 - (1 - chance) ** pity) / chance


def gold(rooms, alarm=0.1):
    return 10 * rooms * (1 - alarm) ** rooms


def covers(estimate, truth):
    """At twice the width of the 95% interval, which must itself be narrow enough to mean something."""
    width = estimate["high"] - estimate["low"]
    return width < 0.3 * abs(truth) and abs((estimate["high"] + estimate["low"]) / 2 - truth) < width


@pytest.fixture(autouse=True)
def _examples(tmp_path):
    for name in ("loot", "heist"):
        shutil.copytree(EXAMPLES / name, tmp_path / name)


@pytest.mark.slow
def test_sweep(cli):
    loot = cli(f"sweep {LOOT} --workers 1 --json").json()["bots"]["default"]
    assert list(loot) == ["chests", "pitied"]
    assert covers(loot["chests"], chests())
    assert covers(loot["pitied"], 0.95**30)
    heist = cli(f"sweep {HEIST} --bot cautious bold --workers 1 --json").json()
    assert covers(heist["bots"]["cautious"]["gold"], gold(2))
    assert covers(heist["bots"]["bold"]["gold"], gold(6))
    assert set(heist["cells"][0]["outcomes"]) == {"caught", "got away"}
    assert cli(f"sweep {HEIST} --bot cautious bold --workers 2 --json").json()["digest"] == heist["digest"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "truth", "cure"),
    [(LOOT, chests(), "drop.chance=0.11"), (HEIST, gold(6) / gold(2), "alarm.chance=0.24")],
)
def test_judge(cli, file, truth, cure):
    first = cli(f"judge {file} --seeds 0:1000 --workers 1 --json").json(code=1)["targets"][0]
    assert covers(first, truth)
    assert not first["ok"]
    assert cli(f"judge {file} --seeds 0:1000 --workers 1 --set {cure} --json").json()["met"] == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "metric", "truth"),
    [
        (f"{LOOT} --against pity.after=10", "chests", chests(pity=10) - chests()),
        (f"{HEIST} --bot bold --against alarm.chance=0.3", "gold", gold(6, 0.3) - gold(6)),
    ],
)
def test_compare(cli, line, metric, truth):
    effect = cli(f"compare {line} --workers 1 --json").json()[metric]
    assert covers(effect, truth)
    assert effect["pairing_gain"] > 1


@pytest.mark.slow
def test_tune(cli, tmp_path):
    flags = "--seeds 0:600 --held-out 600:1600 --trials 12 --workers 1 --json"
    for file in (LOOT, HEIST):
        found = cli(f"tune {file} --out {file}.fit {flags}").json()
        assert (found["before"]["met"] < 2, found["held_out"]["met"]) == (True, 2)
    loot, heist = (tomllib.loads((tmp_path / f"{file}.fit").read_text()) for file in (LOOT, HEIST))
    assert 7 <= chests(loot["drop"]["chance"], loot["pity"]["after"]) <= 11
    assert 0.75 <= gold(6, heist["alarm"]["chance"]) / gold(2, heist["alarm"]["chance"]) <= 1.25
    assert cli(f"tune {HEIST} --out again.toml {flags}").json()["resumed"] == 12


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "met", "words"),
    [(LOOT, 0, ["The rare sword", "pity.enabled off", "a lucky drop"]), (HEIST, 1, ["bold", "alarm.chance"])],
)
def test_report(cli, tmp_path, file, met, words):
    assert cli(f"report {file} --out page.html --seeds 0:200 --workers 1 --json").json()["met"] == met
    page = (tmp_path / "page.html").read_text()
    assert all(word in page for word in words)
    assert not any(word in page for word in ("rollout", "replay", "#choices"))


@pytest.mark.slow
def test_the_same_from_python_where_an_edit_is_seen_at_once(tmp_path):
    file, quiet = tmp_path / LOOT, {"workers": 1, "progress": False}
    rows = lab.sweep(file, seeds=range(50), grid={"pity.after": [5, 6]}, **quiet)
    assert rows.group_by("pity.after").max().sort("pity.after")["chests"].to_list() == [5, 6]
    assert lab.judge(str(file), range(200), **quiet)["ok"].to_list() == [False, False]
    assert lab.compare(file, {"pity.enabled": False}, seeds=range(200), **quiet)["verdict"].to_list() == [
        "up",
        "down",
    ]
    assert len(lab.tune(file, trials=2, seeds=range(50), held_out=range(50, 99), **quiet).trials) == 2
    assert lab.report(file, tmp_path / "page.html", seeds=range(20), **quiet).height == 2
    source = file.with_suffix(".py")
    source.write_text(source.read_text().replace("chests += 1", "chests += 5"))
    assert lab.sweep(file, seeds=range(50), **quiet)["chests"].min() == 5


def test_dials_are_listed(cli):
    dials = cli(f"dials {LOOT} --set pity.after=40 --json").json()
    assert [(each["name"], each["value"], each["unit"]) for each in dials] == [
        ("drop.chance", 0.05, "chance"),
        ("pity.enabled", True, "on/off"),
        ("pity.after", 40, "chests"),
    ]
