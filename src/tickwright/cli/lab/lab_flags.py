"""The flags that the lab's commands share, and what they mean."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.output import bot_label
from tickwright.cli.progress import warm
from tickwright.lab.execution.progress import progress_bar

if TYPE_CHECKING:
    from tickwright.lab.execution.jobs import Variant
    from tickwright.lab.execution.runner import Runner
    from tickwright.lab.targets.target_file import Targets

Seeds = Annotated[str, Option("--seeds", metavar="A:B", help="From A up to, not including, B.")]
Workers = Annotated[
    int | None, Option("--workers", metavar="N", min=1, max=256, help="Processes; by default one a core.")
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="URL", help="Play on the Dask cluster at this address.")
]
Bot = Annotated[
    str | None,
    Option("--bot", metavar="BOT", help="A bot's name, or file.py:name. By default the game's usual one."),
]
Metric = Annotated[str | None, Option("--metric", metavar="NAME", help="By default the game's score.")]
SearchSeeds = Annotated[
    str | None, Option("--seeds", metavar="A:B", help="The seeds to search on; by default the targets' own.")
]
HeldOut = Annotated[
    str | None,
    Option("--held-out", metavar="A:B", help="The seeds to report on; by default the targets' own."),
]
Trials = Annotated[
    int | None, Option("--trials", metavar="N", help="How many in all, with those of earlier runs.")
]
SearchDials = Annotated[
    list[str] | None, Option("--dial", metavar="NAME[=LOW:HIGH]", help="A dial to turn. Repeatable.")
]
JudgedSeeds = Annotated[
    str | None, Option("--seeds", metavar="A:B", help="By default the targets' held-out seeds.")
]
Budgets = Annotated[
    list[int] | None, Option("--budget", metavar="N", help="The rollout bot's playouts a choice. Repeatable.")
]
Resume = Annotated[
    bool, Option("--resume", help="Go on from a simulation's earlier runs, though it lists no sources.")
]
TargetsFile = Annotated[
    Path | None, Option("--targets", metavar="FILE", help="Use this file and not the game's targets.toml.")
]


@dataclass(frozen=True)
class LabFlags(options.BotFlags):
    workers: Workers = None
    scheduler: Scheduler = None

    def variant(self, game: str) -> Variant:
        from tickwright.lab.execution.jobs import Variant
        from tickwright.lab.execution.subjects import open_subject

        rules = self.rules(open_subject(game))
        return Variant(rules, rules.new_setup(self.setup_file), self.tick_limit)

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        from tickwright.lab.execution.runner import Runner

        runner = Runner(self.workers, self.scheduler, bar=progress_bar, warm=warm)
        # What a designer's bot prints is not part of the result.
        with redirect_stdout(sys.stderr), runner:
            yield runner


def chosen_seeds(text: str, flag: str = "--seeds") -> range:
    from tickwright.core.files import blaming
    from tickwright.lab.statistics.seeds import parse_seeds

    with blaming(flag):
        return parse_seeds(text)


def chosen_ranges(targets: Targets | None, seeds: str | None, held_out: str | None) -> tuple[range, range]:
    """The seeds to search on, and those to report on."""
    from tickwright.lab.targets.target_file import usual_ranges

    usual, usual_held_out = usual_ranges(targets)
    return (
        usual if seeds is None else chosen_seeds(seeds),
        usual_held_out if held_out is None else chosen_seeds(held_out, "--held-out"),
    )


def chosen_bot(variant: Variant, name: str | None) -> str:
    from tickwright.core.files import blaming
    from tickwright.lab.execution.subjects import require_bot
    from tickwright.lab.studies.comparing import usual_bot

    name = usual_bot(variant.game) if name is None else name
    with blaming("--bot"):
        require_bot(variant.game, name)
    return name


def spoken_bot(variant: Variant, name: str) -> str:
    from tickwright.core.bots.names import find_bot

    with redirect_stdout(sys.stderr):
        return bot_label(name, find_bot(variant.game, name).all_seeing)
