"""Work in named steps, shown on stderr: a bar for each, or a line where its length is unknown."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from tickwright.cli.output import printable
from tickwright.lab.execution.progress import progress_bar

if TYPE_CHECKING:
    from tickwright.core.game import Progress
    from tickwright.llm.progress import Report


@contextmanager
def shown_steps() -> Iterator[Report]:
    current = ""
    bar: Progress | None = None

    def report(step: str, share: float | None) -> None:
        nonlocal current, bar
        if step != current:
            current = step
            bars.close()
            bar = None if share is None else bars.enter_context(progress_bar(printable(step)))
            if bar is None:
                print(f"{printable(step)}…", file=sys.stderr, flush=True)
        if bar is not None and share is not None:
            bar(share)

    with ExitStack() as bars:
        yield report
