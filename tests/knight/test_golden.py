"""Recorded runs still play out the same. `golden_runs.py` remakes them."""

import pytest

from tests.knight.golden_runs import BUILDS, FOLDER, RUNS, transcript
from tickwright.core.playback import recorded_rules
from tickwright.core.replay import Replay


def golden(name):
    return Replay.read(FOLDER / f"{name}.json")


@pytest.mark.parametrize("name", [*RUNS, *(f"first_{name}" for name in RUNS if name != "edited")])
def test_a_golden_run_verifies_and_tells_the_same_story(name):
    assert transcript(golden(name)) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


def test_between_them_the_golden_runs_fire_every_item_that_they_name():
    told = "".join((FOLDER / f"{name}.txt").read_text(encoding="utf-8") for name in BUILDS)
    items = recorded_rules(golden("standard")).dials.item
    assert len(items) >= 104
    assert [name for name, item in items.items() if f"[{item.name}]" not in told] == []


def test_they_cover_the_three_presets_and_a_win():
    kinds = [(golden(name).dials["chunks.enabled"], golden(name).dials["turns.enabled"]) for name in RUNS]
    assert set(kinds) == {(True, False), (False, False), (True, True)}
    assert golden("standard").result.metrics["won"] == 1
