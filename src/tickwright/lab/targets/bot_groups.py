"""Whom a name in a target stands for: one bot, the best or each of several, or one from many starts."""

from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from tickwright.core.bots.names import BotName
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame
from tickwright.lab.execution.starts import Start, starts_for
from tickwright.lab.execution.subjects import bots_of, require_bot
from tickwright.lab.statistics.resampling import Bootstrap
from tickwright.lab.statistics.rows import Column

GroupEntry = str | dict[str, list[str] | str]


@dataclass(frozen=True)
class BotGroup:
    members: tuple[str, ...]
    best_by: str | None = None
    starts: tuple[Start, ...] = ()
    """If there are any, the members are their labels."""

    @property
    def is_several(self) -> bool:
        return (len(self.members) > 1 or bool(self.starts)) and self.best_by is None

    def picked(self, figures: Column, bootstrap: Bootstrap) -> Column:
        """From a line of figures for each member. The best is chosen anew in every resample."""
        return figures if self.best_by is None else bootstrap.largest(figures, self._scores(bootstrap))

    def playing(self, bootstrap: Bootstrap) -> tuple[str, ...]:
        return (
            self.members if self.best_by is None else (self.members[self._scores(bootstrap)[:, 0].argmax()],)
        )

    def _scores(self, bootstrap: Bootstrap) -> Column:
        assert self.best_by is not None
        # In a reading of their own, since they are no part of the figure.
        apart = bootstrap.reading()
        return np.array([apart.mean(apart.column(bot, self.best_by)) for bot in self.members])


def read_groups(game: AnyGame, entries: Mapping[str, GroupEntry], folder: Path) -> dict[str, BotGroup]:
    """Every bot under its own name, with `_` for the `-` that a formula would read as minus; then these."""
    groups = {
        spelling: BotGroup((bot,)) for bot in bots_of(game) for spelling in (bot, bot.replace("-", "_"))
    }
    for name, entry in entries.items():
        with blaming(f"[bots] {quoted(name)}"):
            groups[name] = _group(game, {"each": [entry]} if isinstance(entry, str) else entry, folder)
    return groups


def _group(game: AnyGame, entry: Mapping[str, list[str] | str], folder: Path) -> BotGroup:
    match list(entry.items()):
        case [("best" | "each" as how, [_, *_] as patterns)]:
            members = dict.fromkeys(bot for pattern in patterns for bot in matching(game, pattern, folder))
            return BotGroup(tuple(members), game.manifest.score if how == "best" else None)
        case [("bot", str(bot)), ("for_each", str(field))] | [("for_each", str(field)), ("bot", str(bot))]:
            starts = starts_for(game, _one_bot(game, bot, folder), field)
            return BotGroup(tuple(start.label for start in starts), starts=starts)
    raise BadInput(
        'write a bot\'s name, { best = ["a", "b"] }, { each = ["a", "b"] } '
        'or { bot = "a", for_each = "field" }.'
    )


def _one_bot(game: AnyGame, name: str, folder: Path) -> str:
    """A bot's file is looked for beside the targets."""
    if (file := BotName.parse(name).file) is not None:
        name = f"{folder / file}{name.removeprefix(file)}"
    require_bot(game, name)
    return name


def matching(game: AnyGame, pattern: str, folder: Path) -> list[str]:
    """The bots that a name with `*` in it covers."""
    if "*" not in pattern:
        return [_one_bot(game, pattern, folder)]
    if found := [bot for bot in bots_of(game) if fnmatchcase(bot, pattern)]:
        return found
    raise BadInput(f"no bot matches {quoted(pattern)}. The bots are {', '.join(bots_of(game))}.")
