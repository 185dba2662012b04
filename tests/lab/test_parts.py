"""A sweep's folder: finished work is kept, the same sweep goes on, and no other is mixed in."""

import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import polars as pl
import pytest
from filelock import FileLock

from tests.lab.plug_in import install_darts
from tickwright import lab
from tickwright.lab.execution import runner
from tickwright.lab.sweeps import parts

pytestmark = pytest.mark.usefixtures("darts")
SWEEP = (
    "sweep darts --bot steady random --seeds 0:30 --grid aim=0.2,0.8 --repeats 2 --actions --workers 1 --json"
)
TICKWRIGHT = [sys.executable, "-m", "tickwright"]
STORED = Path(__file__).parent / "stored_v1"


@pytest.fixture(autouse=True)
def _small_parts(monkeypatch):
    monkeypatch.setattr(parts, "ROWS_A_PART", 25)
    monkeypatch.setattr(runner, "MAX_BATCH", 14)


def results(found):
    return {key: found[key] for key in ("games", "digest", "bots", "cells")}


def test_a_folder_with_any_name_holds_the_largest_seeds(tmp_path):
    seeds = range(2**63 - 60, 2**63)
    lab.sweep("darts", "steady", seeds, out=tmp_path / "new [1]", workers=1)
    assert pl.read_parquet(tmp_path / "new [1]", glob=False)["seed"].to_list() == list(seeds)
    assert lab.replay(tmp_path / "new [1]", seed=seeds[-1]).seed == seeds[-1]


@pytest.mark.slow
@pytest.mark.parametrize("lost", [slice(0), slice(1), slice(1, None, 2), slice(3, None)])
def test_only_the_missing_rows_are_played(cli, tmp_path, lost):
    whole, rows = cli(f"{SWEEP} --out rows").json(), pl.read_parquet("rows")
    missing = 0
    for part in sorted((tmp_path / "rows").glob("*.parquet"))[lost]:
        missing += pl.read_parquet(part).height
        part.unlink()
    again = cli(f"{SWEEP} --out rows").json()
    assert (results(again), again["resumed"]) == (results(whole), 240 - missing)
    assert pl.read_parquet("rows").equals(rows)


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_sweep_that_is_killed_goes_on_to_the_same_digest(cli, tmp_path, workers):
    # The bot stalls at its 300th run until the file is gone, so the kill always comes midway.
    (tmp_path / "stall").touch()
    (tmp_path / "slow.py").write_text(
        "import itertools, os, time\nmoves = itertools.count()\n"
        "def bot(view, actions):\n"
        "    if os.path.exists('stall'):\n        time.sleep(0.001 if next(moves) < 3000 else 600)\n"
        "    return 'throw 7'\n"
    )
    line = "sweep darts --bot slow.py:bot --seeds 0:1000 --json"
    with subprocess.Popen([*TICKWRIGHT, *f"{line} --out rows --workers {workers}".split()]) as sweep:
        deadline = time.monotonic() + 120
        while not list(tmp_path.glob("rows/*.parquet")) and time.monotonic() < deadline:
            time.sleep(0.05)
        sweep.kill()
    (tmp_path / "stall").unlink()
    resumed = cli(f"{line} --out rows --workers 1").json()
    assert 0 < resumed["resumed"] < 1000
    assert results(resumed) == results(cli(f"{line} --workers 1").json())
    assert pl.read_parquet("rows")["seed"].to_list() == list(range(1000))


@pytest.mark.slow
def test_a_full_disk_is_named_and_the_written_rows_are_kept(cli, tmp_path, monkeypatch):
    def fsync(descriptor):
        if len(list(tmp_path.glob("rows/*.parquet"))) >= 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        outcome = cli(f"{SWEEP} --out rows")
    assert outcome.code == 2
    assert "No space left on device). The rows that were written are kept" in outcome.err
    assert not list(tmp_path.glob("rows/*.part"))
    kept = pl.read_parquet("rows").height
    resumed = cli(f"{SWEEP} --out rows").json()
    assert (resumed["resumed"], results(resumed)) == (kept, results(cli(SWEEP).json()))


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_throws_is_named_with_its_seed_and_earlier_rows_are_kept(cli, tmp_path, workers):
    (tmp_path / "shy.py").write_text(
        "def bot(view, actions):\n    assert view['hits'] < 9, 'too good'\n    return 'throw 7'\n"
    )
    outcome = cli(f"sweep darts --bot shy.py:bot --seeds 0:9000 --workers {workers} --out rows")
    seeds = pl.read_parquet("rows")["seed"].to_list()
    assert (outcome.code, seeds) == (2, list(range(len(seeds))))
    assert f"seed {len(seeds)}: raised AssertionError" in outcome.err
    assert "too good" in cli(f"run darts --bot shy.py:bot --seed {len(seeds)}").err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "difference"),
    [
        ("--seeds 0:31", "seeds (0:30 there, 0:31 here)"),
        ("--bot clumsy", "bots or bot files (clumsy)"),
        ("--set prize=3", "dials (prize)"),
        ("--grid paint=0.1", "dials (paint)"),
        ("--setup late.toml", "setup (hits)"),
        ("--tick-limit 5", "tick_limit"),
    ],
)
def test_another_sweep_is_refused_and_the_rows_are_kept(cli, tmp_path, flags, difference):
    (tmp_path / "late.toml").write_text("hits = 1")
    cli(f"{SWEEP} --out rows")
    outcome = cli(f"{SWEEP} --out rows {flags}")
    assert (outcome.code, pl.read_parquet("rows").height) == (2, 240)
    assert f"not of this sweep: they differ in {difference}" in outcome.err


@pytest.mark.slow
def test_rows_of_other_rules_are_refused(cli, tmp_path):
    cli(f"{SWEEP} --out rows")
    env = os.environ | install_darts(tmp_path / "site", edit="BONUS = 4\n")
    done = subprocess.run(
        [*TICKWRIGHT, *f"{SWEEP} --out rows".split()], env=env, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "they differ in version of the rules" in done.stderr


@pytest.mark.parametrize("name", ["part-000000000000.parquet", "mine.parquet"])
def test_somebody_elses_files_are_never_replaced(cli, tmp_path, name):
    (tmp_path / name).write_text("precious")
    assert "not of this sweep" in cli(f"{SWEEP} --out .").err
    assert (tmp_path / name).read_text() == "precious"


def test_two_sweeps_cannot_write_to_one_folder_at_once(cli, tmp_path):
    with FileLock(tmp_path / ".lock"):
        assert "another sweep is writing there now" in cli(f"{SWEEP} --out .").err


def test_a_folder_of_format_1_opens_and_replays(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "rows")
    rows = pl.read_parquet(folder)
    assert rows.height == 16
    for row in rows.iter_rows(named=True):
        run = lab.replay(folder, row["row"])
        assert (run.state_hash, run.metrics["nights"]) == (row["state_hash"], row["nights"])
