"""Whom a name in a target stands for: one bot, the best or each of several, or one from many starts."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import numpy as np

from tickwright.core.bots.names import BotName
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame
from tickwright.core.rules import Rules
from tickwright.lab.execution.starts import Start, choices_of, spelled_out, starts_for
from tickwright.lab.execution.subjects import bots_of, require_bot
from tickwright.lab.statistics.merit import Merit
from tickwright.lab.statistics.resampling import Bootstrap
from tickwright.lab.statistics.rows import Column

GroupEntry = str | dict[str, list[str] | str | dict[str, Any]]


@dataclass(frozen=True)
class BotGroup:
    members: tuple[str, ...]
    best_by: Merit | None = None
    starts: tuple[Start, ...] = ()
    """If there are any, the members are their labels."""
    lone_start: Start | None = None
    """One bot with a setup of its own. The only member is its label."""
    is_part: bool = False
    """One member of a larger group, standing in for it."""

    @property
    def is_several(self) -> bool:
        return (len(self.members) > 1 or bool(self.starts) or self.is_part) and self.best_by is None

    @property
    def players(self) -> tuple[str, ...]:
        """The members, and those that starts are measured against."""
        return (*self.members, *dict.fromkeys(start.baseline.label for start in self.starts))

    @property
    def short_names(self) -> tuple[str, ...]:
        return tuple(start.value for start in self.starts) or self.members

    def only(self, place: int) -> "BotGroup":
        return BotGroup((self.members[place],), starts=self.starts[place : place + 1], is_part=True)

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
        return np.array([apart.mean(self.best_by.column(apart.tables[bot])) for bot in self.members])


def read_groups(game: AnyGame, entries: Mapping[str, GroupEntry], folder: Path) -> dict[str, BotGroup]:
    """Every bot under its own name, with `_` for the `-` that a formula would read as minus; then these."""
    groups = {
        spelling: BotGroup((bot,)) for bot in bots_of(game) for spelling in (bot, bot.replace("-", "_"))
    }
    for name, entry in entries.items():
        with blaming(f"[bots] {quoted(name)}"):
            groups[name] = _group(game, {"each": [entry]} if isinstance(entry, str) else entry, folder)
    return groups


def _group(game: AnyGame, entry: Mapping[str, Any], folder: Path) -> BotGroup:
    match dict(entry):
        case {"best": [_, *_] as patterns, **rest} | {"each": [_, *_] as patterns, **rest} if not rest:
            members = dict.fromkeys(bot for pattern in patterns for bot in matching(game, pattern, folder))
            return BotGroup(tuple(members), Merit.of(game.manifest) if "best" in entry else None)
        case {"bot": str(bot), "for_each": str(field), **rest} if rest.keys() <= {
            "only",
            "setup",
            "against",
            "within",
        }:
            starts = _chosen(starts_for(game, _one_bot(game, bot, folder), field), rest.get("only"))
            starts = _placed(game, starts, rest)
            return BotGroup(tuple(start.label for start in starts), starts=starts)
        case {"bot": str(bot), "setup": dict(setup), **rest} if not rest:
            start = Start(_one_bot(game, bot, folder), setup=_as_json(spelled_out(game, setup)))
            return BotGroup((start.label,), lone_start=start)
    raise BadInput(
        'write a bot\'s name, { best = ["a", "b"] }, { each = ["a", "b"] }, '
        '{ bot = "a", setup = { ... } } or { bot = "a", for_each = "field" }.'
    )


def _placed(game: AnyGame, starts: tuple[Start, ...], entry: Mapping[str, Any]) -> tuple[Start, ...]:
    setup, against, within = entry.get("setup", {}), entry.get("against", ""), entry.get("within", "")
    if not (isinstance(setup, dict) and isinstance(against, str) and isinstance(within, str)):
        raise BadInput('write setup = { field = value }, against = "field" and within = "field".')
    if against and not choices_of(game, against)[1]:
        raise BadInput(f"against needs a field that holds a list, and {quoted(against)} does not.")
    shared, homes = spelled_out(game, setup), _homes(game, within) if within else {}
    if within and (homeless := [start.value for start in starts if start.value not in homes]):
        raise BadInput(f"{quoted(homeless[0])} has no tag that is a choice of {quoted(within)}.")
    return tuple(
        replace(start, against=against, setup=_as_json(shared | homes.get(start.value, {})))
        for start in starts
    )


def _homes(game: AnyGame, field: str) -> dict[str, dict[str, Any]]:
    """For each item, the field set to the first of the item's tags that it allows."""
    values, is_listed = choices_of(game, field)
    cards = game.items(Rules.choose(game, None, {}).dials)
    tags = {card["id"]: [tag for tag in card.get("tags", ()) if tag in values] for card in cards}
    return {item: {field: own[:1] if is_listed else own[0]} for item, own in tags.items() if own}


def _as_json(setup: Mapping[str, Any]) -> str:
    """A date, which TOML has and JSON lacks, is left for the game's setup to refuse."""
    return json.dumps(setup, default=str)


def _chosen(starts: tuple[Start, ...], only: list[str] | str | None) -> tuple[Start, ...]:
    if only is None:
        return starts
    if isinstance(only, str) or not only:
        raise BadInput('write only = ["a", "b"], with at least one of the field\'s values.')
    by_value = {start.value: start for start in starts}
    for value in only:
        if value not in by_value:
            raise unknown("choice", value, by_value)
    return tuple(by_value[value] for value in dict.fromkeys(only))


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
