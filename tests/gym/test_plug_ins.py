"""Someone else's game, and an install without the extra."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lab.plug_in import install_darts

PAGE = Path(__file__).parents[2] / "docs/gymnasium.md"
CHECK = """
import gymnasium
from gymnasium.utils.env_checker import check_env

check_env(gymnasium.make("tickwright.gym:{}-v0").unwrapped)
"""
SENSES = """
from tickwright.kit.senses import Senses, Table

STATUS = Table(["present"])


class Darts(Senses):
    parts = {"status": STATUS}
    action_names = ("throw 5", "drop")

    def observe(self, view):
        return {"status": STATUS.row(view)}

    def draw(self, view):
        return str(view)


SENSES = Darts()
"""


def python(script, env, folder=None):
    command = [sys.executable, "-W", "error", "-c", script]
    return subprocess.run(command, env=os.environ | env, cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
def test_a_plug_in_is_told_what_to_add_and_then_has_an_environment(tmp_path):
    env = install_darts(tmp_path)
    assert f"senses.py in {tmp_path / 'darts_game'}" in python(CHECK.format("Darts"), env).stderr
    (tmp_path / "darts_game/senses.py").write_text(SENSES)
    done = python(CHECK.format("Darts"), env)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_a_broken_plug_in_spoils_no_other_environment(tmp_path):
    env = install_darts(tmp_path, edit="\n1 / 0\n")
    done = python(CHECK.format("Knight") + "print('Knight passed')" + CHECK.format("Darts"), env)
    assert done.stdout == "Knight passed\n"
    assert 'the game "darts" of the package darts-game cannot be loaded' in done.stderr


def test_a_missing_extra_gives_the_command_that_installs_it():
    done = python("import sys; sys.modules['gymnasium'] = None; import tickwright.gym", {})
    assert 'pip install ".[gym]"' in done.stderr


@pytest.mark.slow
def test_the_pages_first_example_runs_and_saves_a_replay(tmp_path):
    done = python(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[0], {}, tmp_path)
    assert done.returncode == 0, done.stderr
    subprocess.run([sys.executable, "-m", "tickwright", "verify", tmp_path / "episode.json"], check=True)
