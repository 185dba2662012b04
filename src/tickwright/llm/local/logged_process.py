"""A supervised program that writes to a log."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tickwright.core.system.supervised_child import SupervisedChild, ending

GRACE_SECONDS = 2
TAIL_BYTES = 16_000
SAID_LENGTH = 240


class LoggedProcess:
    def __init__(self, command: Sequence[str], log: Path, env: Mapping[str, str] | None = None) -> None:
        self._log = log
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as output:
            self._kept = SupervisedChild(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env
            )

    @property
    def exit_code(self) -> int | None:
        return self._kept.exit_code()

    def close(self) -> None:
        self._kept.process.terminate()
        self._kept.end(GRACE_SECONDS)

    def complaint(self) -> str:
        """The first error among its last words, since the later ones only say that it gave up."""
        with self._log.open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - TAIL_BYTES))
            lines = log.read().decode(errors="replace").strip().splitlines() or ["it said nothing"]
        code = self.exit_code or 0
        last = f"it {ending(code)}" if code < 0 else lines[-1]
        said = next((line for line in lines if "error" in line.lower()), last)
        return " ".join(said.split())[:SAID_LENGTH]
