"""The compiled rules' cache. One small rule stands in for the whole kernel, which takes half a minute."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.edited_game import copy_of, insert
from tickwright.games.warren.compiler import build

pytestmark = pytest.mark.slow

# `nearest_warren` is in ground.py, and calls `distance` in grid.py.
PROBE = """
import json, sys, tickwright.games
tickwright.games.__path__[:0] = sys.argv[1:]
from tickwright.games.warren.compiler.jit import Entry, warm
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.land.ground import add_warren, nearest_warren
from tickwright.games.warren.rules.base.world import World

entry, world, progress = Entry(nearest_warren), World(), []
warm(progress.append)
add_warren(world, cell_at(2, 0), 0, 0)
add_warren(world, cell_at(0, 3), 0, 0)
answers = [way(world, cell_at(0, 0)) for way in (entry, nearest_warren)]
print(json.dumps({"answers": answers, "compiled": any(progress)}))
"""
COLD = {"answers": [0, 0], "compiled": True}
WARM = {"answers": [0, 0], "compiled": False}


def launch(cache, *games_folder):
    env = os.environ | {"NUMBA_CACHE_DIR": str(cache), "NUMBA_DISABLE_JIT": "0"}
    command = [sys.executable, "-W", "error", "-c", PROBE, *games_folder]
    return subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)


def report(process):
    with process:
        try:
            return json.loads(process.communicate(timeout=120)[0])
        finally:
            process.kill()


def test_an_edit_to_a_helper_in_another_file_is_noticed(tmp_path):
    cache, copy = tmp_path / "cache", tmp_path / "copy"
    helper = copy_of("warren", copy) / "rules/base/grid.py"
    assert [report(launch(cache, copy)) for _ in range(2)] == [COLD, WARM]
    helper.write_text(helper.read_text().replace("return abs(x_of(one)", "return 9 * abs(x_of(one)"))
    assert report(launch(cache, copy)) == {"answers": [1, 1], "compiled": True}


def test_an_unwritable_cache_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert report(launch(tmp_path / "file" / "cache")) == COLD


@pytest.fixture(scope="module")
def filled_by_four(tmp_path_factory):
    """A cache, and the reports of the workers that started together when it was empty."""
    cache = tmp_path_factory.mktemp("cache")
    return cache, [report(worker) for worker in [launch(cache) for _ in range(4)]]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cut_cache_file_is_replaced(tmp_path, filled_by_four, suffix):
    shutil.copytree(filled_by_four[0], tmp_path, dirs_exist_ok=True)
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert [report(launch(tmp_path)) for _ in range(2)] == [COLD, WARM]


def test_four_workers_starting_cold_together_compile_once(filled_by_four):
    _, reports = filled_by_four
    assert (reports.count(COLD), reports.count(WARM)) == (1, 3)


def test_an_edit_to_any_file_that_compiled_code_reads_names_another_cache(tmp_path, monkeypatch):
    game = copy_of("warren", tmp_path)
    monkeypatch.setattr(build, "GAME_FOLDER", game)
    edited = ["content/gifts.py", "dials/land.py", "rules/base/names.py", "compiler/structs.py"]
    names = {build._fingerprint([])}
    for name in edited:
        insert(game / name, '"""', "# Edited\n")
        names.add(build._fingerprint([]))
    assert len(names) == 1 + len(edited)
