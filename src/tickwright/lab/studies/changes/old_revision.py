"""A script that plays an old revision of a game. Tickwright may be old too, so it uses only public names.

It reads a line with the arguments of a sweep, and answers when that is played. It then reads a row's number,
and answers with that run's steps. A fault is the answer `{"error": ...}`.
"""

import json
import os
import runpy
import sys
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import TextIO


def main(answers: TextIO) -> None:
    lab = import_module("tickwright.lab")  # Not always the one that this file lies in.
    asked = json.loads(input())
    lab.sweep(**asked["sweep"])
    # Only now, so that the sweep has noted what the game reads as it loads.
    for point in entry_points(group="tickwright.games", name=asked["sweep"]["game"]):
        if not (found := point.load().folder.resolve()).is_relative_to(asked["within"]):
            raise ImportError(f"Python finds the game only in {found}, and not among that revision's files.")
    print("{}", file=answers, flush=True)
    if row := sys.stdin.readline():
        steps_of = runpy.run_path(str(Path(__file__).with_name("steps.py")))["steps_of"]
        for step in steps_of(lab.replay(asked["sweep"]["out"], int(row), bot=asked["sweep"]["bots"][0])):
            print(step, file=answers)


if __name__ == "__main__":
    # What a game or a bot prints must not be taken for an answer.
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)
        try:
            main(answers)
        except Exception as error:
            if os.environ.get("TICKWRIGHT_DEBUG"):
                raise
            kind = "" if type(error).__name__ == "BadInput" else f"{type(error).__name__}: "
            print(json.dumps({"error": f"{kind}{error}"}), file=answers)
