"""A study's options as they are typed on a command line."""

import sys
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import Any

from tickwright.cli.options import chosen_bot, chosen_changes
from tickwright.cli.output import bot_label
from tickwright.cli.progress import warm
from tickwright.core.bots.names import find_bot
from tickwright.core.dials import DialValue
from tickwright.core.files import blaming
from tickwright.core.system.outputs import Output
from tickwright.lab.api.context import Context
from tickwright.lab.options import SharedOptions
from tickwright.lab.sweeps.grid import Grid, parse_grid

Words = Any
"""What an option's flags gave, in place of the mapping that Python would: a list of paths and texts."""


class CommandContext(Context):
    def __init__(self, given: SharedOptions, output: Output) -> None:
        super().__init__(given, output)
        self.runner.warm = warm

    def bot(self, given: str | None) -> str:
        return chosen_bot(self.game, given)

    def against(self, given: Words) -> dict[str, DialValue]:
        return chosen_changes(self.game, *_files_and_assignments(given), "--against")

    def grid(self, given: Words) -> Grid:
        with self._blaming("grid"):
            return parse_grid(self.game.dials, given or [])

    def is_all_seeing(self, bot: str, source: str | None = None) -> bool:
        with redirect_stdout(sys.stderr):
            return find_bot(self.game, bot, source).all_seeing

    def spoken_bot(self, given: str | None) -> str:
        name = super().bot(given)
        return bot_label(name, self.is_all_seeing(name))

    def _changes(self, given: SharedOptions) -> dict[str, DialValue]:
        return chosen_changes(self.game, *_files_and_assignments(given.dials), "--set")

    def _blaming(self, option: str) -> AbstractContextManager[None]:
        return blaming("--" + option.replace("_", "-"))


def _files_and_assignments(given: Words) -> tuple[list[Path], list[str]]:
    words = given or []
    return [each for each in words if isinstance(each, Path)], [
        each for each in words if isinstance(each, str)
    ]
