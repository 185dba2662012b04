"""Darts, installed as a plug-in is, so that other processes find it too."""

import os
import shutil
from pathlib import Path

DARTS = Path(__file__).parent / "darts"


def install_darts(site, edit=""):
    """Gives the environment of a process that has it. `edit` is added to its rules."""
    shutil.copytree(DARTS, site / "darts_game", ignore=shutil.ignore_patterns("__pycache__"))
    with (site / "darts_game/game.py").open("a") as rules:
        rules.write(edit)
    about = site / "darts_game-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: darts-game\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[tickwright.games]\ndarts = darts_game.game:GAME\n")
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))}
