"""The example, trained afresh at a small size."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from tests.gym.playing import env_id
from tickwright import lab

EXAMPLE = Path(__file__).parents[2] / "examples/warren_learner"
UNSEEN = range(50_000, 50_100)


@pytest.mark.slow
def test_the_learner_beats_random_and_plays_the_same_in_the_lab(tmp_path, monkeypatch):
    folder = shutil.copytree(EXAMPLE, tmp_path / "learner", ignore=shutil.ignore_patterns("weights.json"))
    small = ["--generations", "7", "--episodes", "3"]
    subprocess.run([sys.executable, folder / "train.py", *small], check=True)
    monkeypatch.syspath_prepend(folder)
    returns = runpy.run_path(folder / "train.py")["returns"]
    weights = np.tile([*json.loads((folder / "weights.json").read_text()).values()], (len(UNSEEN), 1))
    learned = returns(gymnasium.make_vec(env_id("warren"), len(UNSEEN)), weights, list(UNSEEN))
    # With no training the policy is the bot `stay`.
    for rival in ("random", "stay"):
        gains = learned - lab.sweep("warren", rival, UNSEEN, workers=1)["nights"].to_numpy()
        assert gains.mean() > 2 * gains.std(ddof=1) / len(gains) ** 0.5
    as_a_bot = lab.sweep("warren", f"{folder}/bot.py:learner", UNSEEN[:3], workers=1)
    assert as_a_bot["nights"].to_list() == learned[:3].tolist()


def test_the_kept_weights_fit_the_policy():
    names = runpy.run_path(EXAMPLE / "policy.py")["FEATURES"]
    assert tuple(json.loads((EXAMPLE / "weights.json").read_text())) == names
