"""A program that cannot outlive Tickwright, and nor can any that it starts."""

import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tickwright.core.errors import BadInput, quoted

# Its input closes however this process ends, `kill -9` included. It then kills the program's group.
KEEPER = "import os, sys; os.read(0, 1); getattr(os, 'killpg', os.kill)(int(sys.argv[1]), 9)"


class SupervisedChild:
    def __init__(self, command: Sequence[str], **options: Any) -> None:  # noqa: ANN401
        """The options are `Popen`'s."""
        try:
            self.process: subprocess.Popen[bytes] = subprocess.Popen(
                command, start_new_session=True, **options
            )
        except OSError as error:
            raise BadInput(f"{quoted(command[0])} cannot be run ({error.strerror}).") from None
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", KEEPER, str(self.process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def exit_code(self) -> int | None:
        """Once the program has gone its id can be given out again, so the keeper is let go at once."""
        if self.process.poll() is not None:
            self.end(0)
        return self.process.returncode

    def end(self, grace_seconds: float) -> None:
        """Give it that long to go by itself. To call this again does nothing."""
        assert self._keeper.stdin is not None
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace_seconds)
        finally:
            self._keeper.stdin.close()
            self._keeper.wait()
            self.process.kill()
            self.process.wait()


def ending(code: int) -> str:
    return f"exited with code {code}" if code >= 0 else f"was ended by a signal ({signal.strsignal(-code)})"
