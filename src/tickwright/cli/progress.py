"""Compiling a game, with a bar and a Ctrl-C that works."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from tickwright.cli.output import Exit
from tickwright.core.system.interrupts import on_interrupt
from tickwright.lab.execution.progress import progress_bar

if TYPE_CHECKING:
    from tickwright.core.game import AnyGame

SHOW_CURSOR = b"\x1b[?25h"


def warm(game: AnyGame) -> None:
    label = f"Compiling {game.manifest.title} (first time only)"
    waiting = f"Waiting for another process to finish compiling {game.manifest.title}."
    with on_interrupt(_leave_at_once), progress_bar(label) as progress:
        game.warm(lambda share: print(waiting, file=sys.stderr) if share is None else progress(share))


def _leave_at_once(signal_number: int, frame: object) -> None:
    """A KeyboardInterrupt is lost when it lands in one of a compiler's callbacks from C."""
    if sys.stderr.isatty():
        os.write(sys.stderr.fileno(), SHOW_CURSOR + b"\n")
    os._exit(Exit.INTERRUPTED)
