"""A game's code never runs beside the kit's: it may hang or crash, and must be tried in other conditions."""

import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple, TypeVar

from tickwright.conformance.faults import Fault, placed
from tickwright.conformance.recordings import Trial
from tickwright.core.registry import entry_point, find_game

Given = TypeVar("Given")
Returned = TypeVar("Returned")
IMPORT_PATIENCE = 3
"""Times the patience for one step."""
COMPILE_SECONDS = 1800
DAY = 86_400


class Conditions(NamedTuple):
    hash_seed: int
    zone: str
    clock_shift: float


# The first two zones are never on the same date.
USUAL = Conditions(1, "WEST+12", 0)
OTHERS = (Conditions(2, "EAST-14", 401 * DAY + 4441.3), Conditions(3, "HALF-5:30", 47 * DAY + 30_011.7))


class GameProcess:
    """It starts with its first task, and again after a task has killed it."""

    def __init__(self, game_id: str, patience: float, conditions: Conditions = USUAL) -> None:
        self._game_id, self._patience, self._conditions = game_id, patience, conditions
        self._held = ExitStack()
        self._child: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None
        self._folder: Path | None = None

    def under(self, conditions: Conditions) -> "GameProcess":
        return GameProcess(self._game_id, self._patience, conditions)

    def ask(self, task: Callable[[Given], Returned], given: Given) -> Returned:
        """Raises a Fault for anything that goes wrong over there. Given a trial, the fault names its run."""
        try:
            self.load()
            return self._ask(self._patience, task, given)
        except Fault as fault:
            if isinstance(given, Trial):
                fault.bot, fault.seed = given.bot, str(given.seed)
            raise

    def load(self) -> None:
        if self._child is None:
            self._start()
            self._folder = self._ask(self._patience * IMPORT_PATIENCE, _load, self._game_id)
            self._ask(COMPILE_SECONDS, _warm, self._game_id)

    def close(self) -> None:
        self._child = None
        with suppress(BrokenPipeError):
            self._held.close()

    def _start(self) -> None:
        hash_seed, zone, shift = self._conditions
        paths = os.pathsep.join(map(os.path.abspath, sys.path))
        log = self._held.enter_context(TemporaryFile())  # noqa: SIM115
        child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from tickwright.conformance.child import serve; serve({shift})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            env=os.environ | {"PYTHONHASHSEED": str(hash_seed), "TZ": zone, "PYTHONPATH": paths},
        )
        self._held.enter_context(child)
        self._held.callback(child.kill)
        self._child = child, log

    def _ask(self, patience: float, task: Callable[[Given], Returned], given: Given) -> Returned:
        assert self._child is not None
        child, log = self._child
        assert child.stdin is not None
        assert child.stdout is not None
        try:
            pickle.dump((task, given, patience, self._folder), child.stdin)
            child.stdin.flush()
            answer: Returned | Fault = pickle.load(child.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            code = child.wait()
            log.seek(0)
            answer = self._death(log.read().decode(errors="replace"), code, patience)
            self.close()
        if isinstance(answer, Fault):
            raise answer
        return answer

    def _death(self, last_words: str, code: int, patience: float) -> Fault:
        if "Timeout (" in last_words:
            hint = "A loop here may never end. If the game is only slow, raise --patience."
            fault = Fault(f"It did not come back within {patience:g} seconds.", hint)
        else:
            fault = Fault(f"It brought the process down, with exit code {code}.")
        frames = re.findall(r'File "(.+)", line (\d+) in ', last_words)
        return placed(fault, [(_unescaped(file), int(line)) for file, line in frames], self._folder)


def _unescaped(file: str) -> str:
    """The fault handler writes only ASCII."""
    return re.sub(
        r"\\(?:x([89a-f][0-9a-f])|u([0-9a-f]{4}))", lambda code: chr(int(code[1] or code[2], 16)), file
    )


def _load(game_id: str) -> Path:
    entry_point(game_id).load()  # The registry would put what this raises into words, and lose its place.
    return find_game(game_id).folder


def _warm(game_id: str) -> None:
    find_game(game_id).warm(lambda share: None)
