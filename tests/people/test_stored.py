"""A folder of people's rows in the first format, made from bots that stand in for them. Never remake it."""

import shutil
from pathlib import Path

import pytest

from tickwright.core.replay import Replay

STORED = Path(__file__).parent / "stored_v1"


@pytest.mark.slow
def test_its_rows_still_replay_and_compare(cli):
    shutil.copytree(STORED, "stored")
    assert cli("replay stored/rows --row 0 --out run.json").code == 0
    assert Replay.read(Path("run.json")) == Replay.read(STORED / "replays/1.json")
    compared = cli("compare stored/rows stored/rows --json").json()
    assert compared["stand-ins"]["nights"]["delta"] == 0
