"""Results on stdout, complaints on stderr. Text is printed as it is, never read as markup."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from enum import IntEnum

from tickwright.core import errors


class Exit(IntEnum):
    CHECK_FAILED = 1
    BAD_INPUT = 2
    BUG = 3
    INTERRUPTED = 130


def say(line: str) -> None:
    _write(printable(line) + "\n")


def complain(message: str) -> None:
    print(f"tickwright: {printable(message)}", file=sys.stderr)


def show_json(document: object) -> None:
    _write(json.dumps(document, indent=2, allow_nan=False) + "\n")


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(spelled(cell))) for cell in row))
    # In a pipe each row keeps to one line, for grep.
    console = Console(width=None if sys.stdout.isatty() else 1000)
    with console.capture() as captured:
        console.print(table)
    _write("".join(line.rstrip() + "\n" for line in captured.get().splitlines()))


def spelled(value: object) -> str:
    """A value as a dial file would write it."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def bot_label(name: str, all_seeing: bool) -> str:
    return f"{name} (all-seeing)" if all_seeing else name


def printable(text: str) -> str:
    return errors.printable(text.replace("\n", " "))


def _write(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough. Carry on unheard, so that the exit code is still the true one.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
