"""Progress on stderr, shown only for work that turns out to be slow."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tickwright.cli.output import Exit
from tickwright.core.interrupts import on_interrupt

if TYPE_CHECKING:
    from tickwright.core.game import AnyGame, Progress

QUIET_SECONDS = 1.0
LOGGED_STEPS = 10
SHOW_CURSOR = b"\x1b[?25h"


def warm(game: AnyGame) -> None:
    label = f"Compiling {game.manifest.title} (first time only)"
    with on_interrupt(_leave_at_once), progress_bar(label) as progress:
        game.warm(progress)


def _leave_at_once(signal_number: int, frame: object) -> None:
    """A KeyboardInterrupt is lost when it lands in one of a compiler's callbacks from C."""
    if sys.stderr.isatty():
        os.write(sys.stderr.fileno(), SHOW_CURSOR + b"\n")
    os._exit(Exit.INTERRUPTED)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    shown_from = time.monotonic() + QUIET_SECONDS
    with (_drawn if sys.stderr.isatty() else _logged)(label) as show:
        yield lambda share: show(share) if time.monotonic() >= shown_from else None


@contextmanager
def _drawn(label: str) -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
    )
    task = bar.add_task(label, total=1)

    def show(share: float) -> None:
        bar.update(task, completed=share)
        bar.start()

    try:
        yield show
    finally:
        bar.stop()


@contextmanager
def _logged(label: str) -> Iterator[Progress]:
    """A log cannot redraw a line, so it gets one for each tenth."""
    last_step = -1

    def show(share: float) -> None:
        nonlocal last_step
        if (step := int(share * LOGGED_STEPS)) > last_step:
            last_step = step
            print(f"{label}: {share:.0%}", file=sys.stderr, flush=True)

    yield show
