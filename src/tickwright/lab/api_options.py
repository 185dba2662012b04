"""The arguments that the lab's Python functions share, and what they mean."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TypedDict

from tickwright.core.dial_text import Dials
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming
from tickwright.core.plain import plain
from tickwright.core.rules import Rules, Setup
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.progress import progress_bar
from tickwright.lab.execution.runner import Runner, no_bar
from tickwright.lab.execution.subjects import open_subject
from tickwright.lab.statistics.seeds import parse_seeds
from tickwright.lab.studies.comparing import usual_bot

Seeds = str | Iterable[int]
File = str | PathLike[str]


class Options(TypedDict, total=False):
    preset: str | None
    dials: Dials | None
    setup: Setup | None
    tick_limit: int | None
    workers: int | None
    scheduler: str | None
    progress: bool


@contextmanager
def opened(
    subject: File,
    *,
    preset: str | None = None,
    dials: Dials | None = None,
    setup: Setup | None = None,
    tick_limit: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> Iterator[tuple[Variant, Runner]]:
    extras.require("polars")
    tick_limit, workers = plain((tick_limit, workers))
    if tick_limit is not None and not (isinstance(tick_limit, int) and tick_limit >= 1):
        raise BadInput(f"tick_limit: give a whole number from 1 up, not {quoted(tick_limit)}.")
    game = open_subject(subject)
    rules = Rules.choose(game, preset, dials)
    with Runner(workers, scheduler, bar=progress_bar if progress else no_bar) as runner:
        yield Variant(rules, rules.new_setup(setup), tick_limit), runner


def seeds_in(given: Seeds | None, usual: range = range(0), argument: str = "seeds") -> range:
    with blaming(argument):
        return parse_seeds(usual if given is None else given)


def bot_or_usual(variant: Variant, bot: str | None) -> str:
    return usual_bot(variant.game) if bot is None else names_in([bot])[0]


def names_in(given: str | Iterable[str]) -> list[str]:
    """One name is not a list of letters."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for name in names:
        if not isinstance(name, str):
            raise BadInput(f"give a name, not {quoted(name)}. A bot of your own is named file.py:function.")
    return names


def path_if_any(file: File | None) -> Path | None:
    return None if file is None else Path(file)
