"""Recorded runs still play out the same. `golden_runs.py` remakes them."""

import pytest

from tests.hunker.boards import GAME
from tests.hunker.golden_runs import FOLDER, RUNS, transcript
from tickwright.core.replay import Replay
from tickwright.games.hunker.bots.moon import JUDGE


def golden(name):
    return Replay.read(FOLDER / f"{name}.json")


@pytest.mark.parametrize("name", [*RUNS, *(f"first_{name}" for name in RUNS)])
def test_a_golden_run_verifies_and_tells_the_same_story_with_no_judge_to_ask(name, monkeypatch):
    monkeypatch.setattr(type(GAME), "propose", lambda *_: pytest.fail("a replay asked the judge"))
    assert transcript(golden(name)) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


def test_they_cover_a_thaw_a_breach_an_endless_winter_and_another_judge():
    assert golden("thaw").result.metrics["thaw"] == 1
    assert golden("siege").result.metrics["died_of_breach"] == 1
    assert f"Day {golden('endless').dials['season.days'] + 1}:" in (FOLDER / "endless.txt").read_text("utf-8")
    assert {given.answer["judge"] for given in golden("moon").inputs if given.answer} == {JUDGE}
