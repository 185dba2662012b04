"""Recorded runs still play out the same. `golden_runs.py` remakes them."""

import pytest

from tests.guild.golden_runs import FOLDER, RUNS, transcript
from tickwright.core.replay import Replay


@pytest.mark.parametrize("name", [*RUNS, *(f"first_{name}" for name in RUNS)])
def test_a_golden_run_verifies_and_tells_the_same_story(name):
    told = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(Replay.read(FOLDER / f"{name}.json")) == told
