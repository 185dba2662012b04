"""Running a script against an edited copy of one of our games, which stands in for the real one."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tickwright import games

PROLOGUE = """
import json, sys, tickwright.games
from pathlib import Path
tickwright.games.__path__.insert(0, sys.argv[1])
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
problems = {}
for path in map(Path, sys.argv[2:]):
    verdict = verify(replay := Replay.read(path))
    problems[path.stem] = verdict.problem
    assert verdict.run.rules.game.folder.parent == Path(sys.argv[1])
    again, table = verdict.run.replay().dials, verdict.run.rules.game.dials
    assert again == {name: table[name].absent for name in again} | replay.dials and verdict.run.view()
"""


def copy_of(game, parent):
    left_out = shutil.ignore_patterns("web", "__pycache__")
    return shutil.copytree(Path(games.__path__[0], game), parent / game, ignore=left_out)


def insert(path, before, text):
    old = path.read_text(encoding="utf-8")
    assert before in old
    path.write_text(old.replace(before, text + before, 1), encoding="utf-8")


def verify_and_run(folder, replays, script):
    """Asserts that the replays verify. Gives what the script then puts in `found`."""
    code = f"{PROLOGUE}{script}\nprint(json.dumps([problems, found]))"
    done = subprocess.run(
        [sys.executable, "-c", code, folder.parent, *replays], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    problems, found = json.loads(done.stdout)
    assert problems == dict.fromkeys(path.stem for path in replays) != {}
    return found
