"""Whom a name in a target stands for: one bot, the best of several, or each of several."""

from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from tickwright.core.bot_names import BotName, find_bot, named_bots
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame
from tickwright.lab.resampling import Evidence
from tickwright.lab.rows import Column

CastEntry = str | dict[str, list[str]]


@dataclass(frozen=True)
class Cast:
    members: tuple[str, ...]
    best_by: str | None = None

    @property
    def is_several(self) -> bool:
        return len(self.members) > 1 and self.best_by is None

    def picked(self, figures: Column, evidence: Evidence) -> Column:
        """From a line of figures for each member. The best is chosen anew in every resample."""
        return figures if self.best_by is None else np.take_along_axis(figures, self._best(evidence)[None], 0)

    def playing(self, evidence: Evidence) -> tuple[str, ...]:
        return self.members if self.best_by is None else (self.members[self._best(evidence)[0]],)

    def _best(self, evidence: Evidence) -> np.ndarray:
        assert self.best_by is not None
        scores = [evidence.mean(evidence.column(bot, self.best_by)) for bot in self.members]
        best: np.ndarray = np.argmax(scores, axis=0)
        return best


def read_casts(game: AnyGame, entries: Mapping[str, CastEntry], folder: Path) -> dict[str, Cast]:
    """Every bot under its own name, with `_` for the `-` that a formula would read as minus; then these."""
    casts = {spelling: Cast((bot,)) for bot in named_bots(game) for spelling in (bot, bot.replace("-", "_"))}
    for name, entry in entries.items():
        with blaming(f"[bots] {quoted(name)}"):
            group = {"each": [entry]} if isinstance(entry, str) else entry
            if list(group) not in (["best"], ["each"]) or not any(group.values()):
                raise BadInput('write a bot\'s name, { best = ["a", "b"] } or { each = ["a", "b"] }.')
            ((how, patterns),) = group.items()
            members = dict.fromkeys(bot for pattern in patterns for bot in matching(game, pattern, folder))
            casts[name] = Cast(tuple(members), game.manifest.score if how == "best" else None)
    return casts


def matching(game: AnyGame, pattern: str, folder: Path) -> list[str]:
    """The bots that a name with `*` in it covers. A bot's file is looked for beside the targets."""
    if "*" not in pattern:
        if (file := BotName.parse(pattern).file) is not None:
            pattern = f"{folder / file}{pattern.removeprefix(file)}"
        find_bot(game, pattern)
        return [pattern]
    if found := [bot for bot in named_bots(game) if fnmatchcase(bot, pattern)]:
        return found
    raise BadInput(f"no bot matches {quoted(pattern)}. The bots are {', '.join(named_bots(game))}.")
