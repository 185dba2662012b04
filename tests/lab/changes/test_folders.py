"""`compare DIR_A DIR_B`, `--against-setup`, and the guards."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from tickwright import lab
from tickwright.lab.studies.comparing import unpaired_effect

STORED = Path(__file__).parents[1] / "stored_v1"


@pytest.fixture
def sweep(darts, cli):
    def play(folder, bots="steady", seeds="0:40", game="darts", **more):
        return lab.sweep(game, bots, seeds, out=folder, workers=1, **more)

    return play


def test_folders_give_what_the_same_change_of_dials_gives(sweep, cli):
    sweep("a", ["steady", "weak-arm", "clumsy"])
    sweep("aim=0.6", ["steady", "weak-arm"], dials={"aim": 0.6})
    done = cli("compare a aim=0.6 --json")
    assert list(done.json()) == ["steady", "weak-arm"]
    for bot, effects in done.json().items():
        assert (
            effects
            == cli(f"compare darts --against aim=0.6 --bot {bot} --seeds 0:40 --workers 1 --json").json()
        )
    assert "Dials: aim 0.5 → 0.6." in done.err
    assert "only a has them: clumsy" in done.err
    assert lab.compare("a", Path("aim=0.6"), bot="steady")["bot"].unique().to_list() == ["steady"]


def test_a_folder_with_repeats_and_a_grid_does_not_differ_from_itself(sweep, cli):
    sweep("darts", "random", "0:6", repeats=3, grid={"aim": [0.3, 0.7]})
    sweep("b", "random", "0:6", repeats=3, grid={"aim": [0.7, 0.3]})
    effects = cli("compare darts b --json --expect-same").json()["random"]
    assert list(effects) == ["points", "hits", "drops", "draught", "game_time", "hit_limit"]
    assert {(each["delta"], each["verdict"], each["n"]) for each in effects.values()} == {(0, "no effect", 6)}


def test_folders_pair_on_the_seeds_that_they_share(sweep, cli):
    sweep("a")
    sweep("b", seeds="10:60", dials={"bonus": True})
    points = cli("compare a b --json").json()["steady"]["points"]
    assert (points["delta"], points["n"], points["first_difference"]["seed"]) == (3, 30, 10)
    assert "paired on 30 seeds, of 40 in a and 50 in b" in cli("compare a b").out
    assert cli("compare a b --seeds 0:15 --json").json()["steady"]["points"]["n"] == 5


def test_folders_of_other_seeds_are_not_paired_and_say_so(sweep, cli):
    old, new = sweep("a"), sweep("b", seeds="100:150", dials={"aim": 0.8})
    hits = cli("compare a b --json").json()["steady"]["hits"]
    assert hits["delta"] == pytest.approx(new["hits"].mean() - old["hits"].mean())
    assert 2 < hits["low"] < 3 < hits["high"] < 4
    assert (hits["paired"], hits["first_difference"]) == (False, None)
    assert "not paired, since the two share no seed. It is 40 seeds against 50" in cli("compare a b").out
    assert "needs the same seeds" in cli("compare a b --expect-same").err


def test_an_unpaired_interval_holds_the_truth_19_times_in_20():
    dice = np.random.default_rng(1)
    effects = [unpaired_effect(dice.poisson(3, 30) * 1.0, dice.poisson(5, 200) * 1.0) for _ in range(600)]
    assert 0.93 < np.mean([each.low < 2 < each.high for each in effects]) < 0.98


def test_a_lone_bot_is_set_beside_each_of_the_others(sweep, cli):
    sweep("a", ["steady", "weak-arm"])
    sweep("b", "clumsy")
    found = cli("compare a b --json").json()
    assert list(found) == ["steady vs clumsy", "weak-arm vs clumsy"]
    assert found["steady vs clumsy"]["drops"]["delta"] == 10
    assert 'the next input differs: "throw 7" at t=0 → "drop" at t=0' in cli("compare a b").out


def test_folders_of_the_last_release_are_read(cli):
    shutil.copytree(STORED, "old")
    assert "No run differs" in cli("compare old old").out


def test_a_folder_whose_code_has_changed_still_gives_its_first_seed(sweep, cli, darts, monkeypatch):
    sweep("a")
    state = type(darts.start(0, lab.replay("a", 0).rules.dials, darts.setup_model()))
    save = state.save
    monkeypatch.setattr(state, "save", lambda self: save(self) | {"hits": self.hits + (self.seed == 5)})
    sweep("b")
    said = cli("compare a b").out
    assert "No result changed, but the final state did in 1 of 40 runs. The first to differ is seed 5" in said
    assert "a cannot be played again: row 5 now plays otherwise" in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a nowhere", "nowhere: is not a folder"),
        ("nowhere a", "nowhere: is not a folder"),
        ("a .", ".: holds no rows of a sweep"),
        ("a", "Give two sweeps' folders"),
        ("a a a", "Give two sweeps' folders"),
        ("a drip", "different games: darts and drip"),
        ("a grid", "different grids"),
        ("a others", "no bot in common"),
        ("a a --bot stedy", 'Did you mean "steady"'),
        ("a a --seeds 50:60", "has no run on the seeds 50:60"),
        ("a a --set aim=1", "--set: cannot change runs"),
        ("a a --guard hit", 'Did you mean "hits"'),
        ("a a --guard hits=-1", "--guard: write a metric"),
        ("a a --guard hits --seeds 0:1", "could never fail"),
        ("a a --markdown a/part-000000000000.parquet", "would overwrite"),
        ("darts --against aim=1 --against-rev HEAD", "is the whole change"),
        ("darts --against-setup nowhere.toml", "nowhere.toml: cannot be read"),
        ("darts --against-rev HEAD --scheduler nowhere", "needs two"),
    ],
)
def test_what_cannot_be_compared_is_refused(sweep, cli, line, message):
    sweep("a", ["steady", "weak-arm"], "0:2")
    sweep("others", ["clumsy", "random"], "0:2")
    sweep("grid", seeds="0:2", grid={"aim": [0.1, 0.2]})
    sweep("drip", "random", "0:1", "drip")
    done = cli(f"compare {line}")
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_one_setup_against_another(darts, cli):
    Path("one.toml").write_text("hits = 1\n")
    Path("three.json").write_text('{"hits": 3}')
    line = "compare darts --setup one.toml --against-setup three.json --seeds 0:20 --workers 1"
    assert cli(f"{line} --json").json()["points"]["delta"] == 4
    assert "At the start: hits 1 → 3." in cli(line).out
    effects = lab.compare("darts", against_setup={"charms": ["pebble"]}, seeds="0:20", workers=1)
    assert effects["verdict"].unique().to_list() == ["no effect"]


@pytest.mark.parametrize(
    ("guard", "code"),
    [("hits", 0), ("points", 1), ("points=2", 1), ("points=3", 0), ("points=10%", 1), ("points=40%", 0)],
)
def test_a_guard_fails_on_a_sure_move_past_its_margin(darts, cli, guard, code):
    done = cli(f"compare darts --against bonus=true --seeds 0:50 --workers 1 --guard {guard} --markdown s.md")
    assert done.code == code
    verdict = "Failed: points went up by 3.00" if code else "Every guard holds."
    assert verdict in done.out
    assert f"**{verdict}" in Path("s.md").read_text(encoding="utf-8")


def test_a_folders_name_stays_text_in_the_summary(sweep, cli):
    sweep("a", seeds="0:2")
    sweep("<b>|*x*_", seeds="0:2")
    assert cli("compare a <b>|*x*_ --markdown s.md").code == 0
    assert r"After: \<b\>\|\*x\*\_." in Path("s.md").read_text(encoding="utf-8")


def test_it_says_when_the_change_changes_nothing(darts, cli):
    assert "Nothing was changed" in cli("compare darts --against bonus=false --seeds 0:5 --workers 1").out
