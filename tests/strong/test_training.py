"""`strong` from the outside: how well it plays, what it may know, and what it keeps."""

import os
from pathlib import Path

import pytest

import tickwright
from tests.small_games.plug_in import catalogue
from tickwright import lab
from tickwright.core.bots.names import find_bot
from tickwright.core.bots.strong import ground, training
from tickwright.core.bots.strong.bot import taught
from tickwright.core.bots.strong.budget import Budget
from tickwright.core.bots.strong.experience import Overdue
from tickwright.core.bots.strong.learner import Learner
from tickwright.core.bots.strong.seeds import TRAINING_SEEDS

HERE = {"workers": 1, "progress": False}
BRIEF = "strong:effort=0.01"
pytestmark = pytest.mark.slow


def mean(game, bot, seeds, metric):
    return lab.sweep(game, bot, range(seeds), **HERE)[metric].mean()


@pytest.mark.parametrize(("game", "metric"), [("pig", "turns"), ("house", "price"), ("bakery", "profit")])
def test_a_tenth_of_its_effort_comes_near_the_best_play(game, metric):
    assert mean(game, "strong:effort=0.1", 1500, metric) == pytest.approx(
        catalogue()["solved"][game], rel=0.06
    )


def test_a_lesson_cut_short_leaves_a_weight_for_every_feature(monkeypatch):
    def cut_short(learner, rate, curiosity):
        learner._survey.senses.views.slot("met in the last moment")
        raise Overdue

    monkeypatch.setattr(Learner, "_lesson", cut_short)
    monkeypatch.setattr(training, "_best_of", lambda candidates, *_: candidates[0])
    run = tickwright.start("pig")
    learned = training.train(ground.Ground(run.rules, run.setup), Budget(1, lambda share: None))
    assert len(learned.arrays["W1"]) == len(learned.facts["policy"]["senses"]["views"])


def test_it_improves_on_a_games_naive_bot():
    assert mean("market", "strong:effort=0.15", 300, "fame") > mean("market", "spender", 300, "fame") + 4


def test_it_learns_to_wait_in_a_game_with_a_clock():
    assert mean("towers", "strong:effort=0.1", 200, "gold") > 65


def test_it_beats_hybrid_on_the_warren():
    assert mean("warren", "strong:effort=0.1", 300, "nights") > mean("warren", "hybrid", 300, "nights") + 0.4


def test_it_plays_the_same_from_any_fresh_start_on_any_workers(cli, monkeypatch, tmp_path):
    digests = []
    for workers in (1, 2):
        monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path / f"home{workers}"))
        digests.append(
            cli(f"sweep cellar --bot {BRIEF} --seeds 0:40 --workers {workers} --json").json()["digest"]
        )
    assert digests[0] == digests[1]


def test_it_keeps_what_it_learned_until_the_dials_change(cli):
    line = f"run house --bot {BRIEF} --seed 3 --json"
    first, second, changed = cli(line), cli(f"{line} --record run.json"), cli(f"{line} --preset alder")
    assert "strong is training on" in first.err
    assert (second.err, second.json()) == ("", first.json())
    assert "again, as its rules, dials, setup or effort have changed" in changed.err
    assert first.json()["all_seeing"] is False
    assert cli("verify run.json").code == 0


def test_it_trains_again_when_the_rules_change(cli, monkeypatch):
    cli(line := f"run house --bot {BRIEF}")
    monkeypatch.setattr("tickwright.core.bots.strong.keeping.rules_fingerprint", lambda game: "edited")
    assert "strong is training on" in cli(line).err


def test_a_damaged_file_is_learned_again(cli):
    first = cli(line := f"run house --bot {BRIEF} --json")
    (kept,) = Path(os.environ["TICKWRIGHT_HOME"]).glob("learned/house/*")
    kept.write_bytes(kept.read_bytes()[:999])
    assert cli(line).json() == first.json()


def test_a_row_of_its_sweep_replays(cli):
    assert cli(f"sweep pig --bot {BRIEF} --seeds 0:5 --workers 1 --out rows").code == 0
    assert lab.replay("rows", 3).over


def test_it_trains_only_on_seeds_that_it_refuses_to_play(cli, monkeypatch):
    seen, usual = [], ground.Episode
    monkeypatch.setattr(
        ground, "Episode", lambda rules, setup, seed: seen.append(seed) or usual(rules, setup, seed)
    )
    cli(f"run market --bot {BRIEF}")
    assert len(seen) > 50
    assert all(seed in TRAINING_SEEDS for seed in seen)
    for line in (f"run market --seed {seen[5]}", f"sweep market --workers 1 --seeds {seen[5]}:{seen[5] + 2}"):
        refused = cli(f"{line} --bot {BRIEF}")
        assert (refused.code, "strong trains on the seeds" in refused.err) == (2, True)


def test_what_is_hidden_changes_none_of_its_moves():
    run = tickwright.start("gauntlet")
    bot = taught(run.rules.game, find_bot(run.rules.game, BRIEF).learned(run.rules, run.setup))

    class OnlyWhatIsShown:
        def __init__(self, state):
            self.time, self.view, self.actions = state.time, state.view, state.actions

    moves = 0
    while not run.over:
        choice = bot.for_run(1).choose(run.state, 1)
        assert bot.for_run(1).choose(OnlyWhatIsShown(run.state), 1) == choice
        run.act(choice)
        moves += 1
    assert moves > 3


@pytest.mark.parametrize(
    ("game", "metric", "sign"), [("pig", "turns", -1), ("house", "price", 1), ("market", "fame", 1)]
)
def test_rollout_beats_random(game, metric, sign):
    assert sign * mean(game, "rollout:budget=8", 25, metric) > sign * mean(game, "random", 1000, metric)
