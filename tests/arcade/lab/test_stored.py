"""A try in the first format. Never remake it."""

import shutil
from pathlib import Path

from tickwright.arcade.lab.tries import Tries
from tickwright.core.registry import find_game

STORED, NAME = Path(__file__).parent / "stored_try_v1", "4a79fde3bbf69728"


def test_it_is_still_listed_with_its_curve(tmp_path, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path))
    shutil.copytree(STORED, tmp_path / "lab/tries/warren" / NAME)
    tries = Tries(find_game("warren"))
    assert [(each["id"], each["dials"]) for each in tries.listed()] == [(NAME, {"hunter.strength": 6.0})]
    assert tries.results(NAME)["curve"]["dial"] == "hunter.strength"
