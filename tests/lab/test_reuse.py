"""Earlier rows and trials are reused only while all that they depended on is unchanged."""

import json
from pathlib import Path

import pytest

from tickwright import lab
from tickwright.core.reads import Reads

pytestmark = pytest.mark.usefixtures("darts")
SWEEP = "sweep darts --bot mine.py:bot --seeds 0:6 --out rows --json --workers"
SIMULATION = """
function = "loot.py:play"
{sources}
seeds = "100:110"
tuning_seeds = "0:10"
metrics.gold = "Gold."
dials.rate = {{ default = 1.0, min = 0.5, max = 2.0, unit = "times", why = "A toy." }}

[[target]]
name = "Rich"
value = "mean(gold)"
min = 3
"""
TUNE = "tune loot.toml --dial rate --trials 2 --workers 1 --out fitted.toml --json"


def write(**files):
    for name, text in files.items():
        Path(".".join(name.rsplit("_", 1))).write_text(text)


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("source", "changed"),
    [
        ("import choice\nbot = lambda view, actions: actions[choice.AT]", "choice.py"),
        ("def bot(view, actions):\n    import choice\n    return actions[choice.AT]", "choice.py"),
        (
            "from pathlib import Path\nbot = lambda v, a: a[int(Path('at' + '.csv').read_text()[-1])]",
            "at.csv",
        ),
        ("import polars\nAT = polars.read_csv('at.csv').item()\nbot = lambda v, a: a[AT]", "at.csv"),
    ],
)
def test_a_sweep_is_refused_once_a_file_that_its_bot_used_has_changed(cli, source, changed, workers):
    write(mine_py=source, choice_py="AT = 0", at_csv="at\n0")
    # Only the first sweep has to learn from its workers what they read.
    first = cli(f"{SWEEP} {workers}").json()
    assert cli(f"{SWEEP} 1").json()["resumed"] == 6
    write(choice_py="AT = 9", at_csv="at\n9")
    refusal = cli(f"{SWEEP} {workers}")
    assert refusal.code == 2
    assert f"{changed} has changed" in refusal.err
    assert f"{changed} has changed" in cli("replay rows --row 0 --bot mine.py:bot --out row.json").err
    assert cli(f"{SWEEP} 1".replace("rows", "new")).json()["digest"] != first["digest"]


def test_a_bots_search_starts_anew_once_its_module_has_changed(cli):
    write(
        mine_py="import tickwright, aim\n"
        "def bot(view, actions, x=tickwright.dial(1, 0, 9, unit='x', why='A toy.')):\n"
        "    return actions[aim.AT]",
        aim_py="AT = 0",
    )
    line = "exploit darts --bot mine.py:bot --trials 2 --seeds 0:4 --held-out 10:14 --workers 1 --json"
    assert [cli(line).json()["resumed"] for _ in range(2)] == [0, 2]
    write(aim_py="AT = 1")
    assert cli(line).json()["resumed"] == 0


def test_two_bots_whose_modules_share_a_name_each_get_their_own(cli):
    for folder, at in ("old", 0), ("new", 9):
        Path(folder).mkdir()
        Path(folder, "mine.py").write_text("import choice\nbot = lambda view, actions: actions[choice.AT]")
        Path(folder, "choice.py").write_text(f"AT = {at}")
    rows = lab.sweep("darts", ["old/mine.py:bot", "new/mine.py:bot"], "0:1", workers=1, progress=False)
    assert rows["state_hash"].n_unique() == 2


def simulate(sources=""):
    play = "def play(seed, dials):\n    return {'gold': int(open('worth.txt').read()) * dials['rate']}"
    write(loot_toml=SIMULATION.format(sources=sources), loot_py=play, worth_txt="1")


@pytest.mark.slow
def test_a_simulation_that_lists_no_sources_is_reused_only_when_asked(cli):
    simulate()
    assert cli(TUNE).json()["before"]["met"] == 0
    write(worth_txt="5")
    again = cli(TUNE).json()
    assert (again["resumed"], again["before"]["met"]) == (0, 1)
    assert cli(f"{TUNE} --resume").json()["resumed"] > 0
    sweep = "sweep loot.toml --seeds 0:3 --workers 1 --out rows --json"
    cli(sweep).json()
    assert "add --resume" in cli(sweep).err
    assert cli(f"{sweep} --resume").json()["resumed"] == 3


@pytest.mark.slow
def test_a_simulation_that_lists_its_sources_goes_on_until_one_changes(cli):
    simulate('sources = ["*.py", "worth.txt"]')
    assert [cli(TUNE).json()["resumed"] for _ in range(2)] == [0, 2]
    write(worth_txt="5")
    assert cli(TUNE).json()["resumed"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("sources", ["", 'sources = ["*.py", "worth.txt"]'])
def test_a_simulations_data_is_not_overwritten(cli, sources):
    simulate(sources)
    assert cli(TUNE.replace("fitted.toml", "worth.txt")).code == 2
    assert Path("worth.txt").read_text() == "1"


ROLLS = [
    "np.random.randint(9)",
    "np.random.default_rng().integers(9)",
    "KEPT.integers(9)",
    "OLD.randint(9)",
    "OWN.randrange(9)",
]
DICE = "import random, numpy as np\n"
DICE += "KEPT, OLD, OWN = np.random.default_rng(), np.random.RandomState(), random.Random()\n"


@pytest.mark.slow
@pytest.mark.parametrize("roll", ROLLS)
def test_a_bots_dice_depend_on_the_seed_alone(cli, roll):
    write(mine_py=f"{DICE}bot = lambda view, actions: actions[{roll}]")

    def inputs(seed):
        assert cli(f"run darts --bot mine.py:bot --seed {seed} --record run.json").code == 0
        return json.loads(Path("run.json").read_text())["inputs"]

    assert inputs(4) != inputs(3)
    assert inputs(4) == inputs(4)


@pytest.mark.slow
def test_a_bots_dice_are_the_same_on_any_number_of_workers(cli):
    for at, roll in enumerate(ROLLS):
        Path(f"mine{at}.py").write_text(f"{DICE}bot = lambda view, actions: actions[{roll}]")
    bots = [f"mine{at}.py:bot" for at in range(len(ROLLS))]
    one, two = (lab.sweep("darts", bots, "0:30", workers=count, progress=False) for count in (1, 2))
    assert one.equals(two)


@pytest.mark.slow
@pytest.mark.parametrize("roll", ROLLS)
def test_a_simulations_dice_depend_on_the_seed_alone(cli, roll):
    simulate()
    write(loot_py=f"{DICE}play = lambda seed, dials: {{'gold': {roll}}}")
    whole, tail = (
        lab.sweep("loot.toml", seeds=seeds, workers=1, progress=False) for seeds in ("0:20", "5:20")
    )
    assert whole["gold"][5:].to_list() == tail["gold"].to_list()
    assert whole["gold"].n_unique() > 1


def test_a_sweep_is_refused_once_a_file_that_a_plug_in_read_has_changed(cli, darts, monkeypatch):
    write(wind_txt="1")
    start = darts.start
    monkeypatch.setattr(darts, "start", lambda *given: Path("wind.txt").read_text() and start(*given))
    monkeypatch.setattr("tickwright.lab.execution.jobs.reads_of", lambda game, kept=Reads(): kept)  # noqa: B008
    line = "sweep darts --bot steady --seeds 0:3 --workers 1 --out rows --json"
    assert [cli(line).json()["resumed"] for _ in range(2)] == [0, 3]
    write(wind_txt="2")
    assert "wind.txt has changed" in cli(line).err
