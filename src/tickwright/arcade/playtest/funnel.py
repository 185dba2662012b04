"""How many players reach each step. docs/playtest.md defines the steps."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Table, func, select

from tickwright.arcade.database.schema import visits
from tickwright.arcade.database.statements import AnyRow
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.records import milestone_of
from tickwright.arcade.playtest.devices import CRAWLER, DeviceKind
from tickwright.arcade.playtest.games import current_rule_sets
from tickwright.arcade.playtest.visits import ARCADE
from tickwright.core.game import AnyGame, Fields
from tickwright.core.registry import all_games

STEPS = {
    "visits": visits.c.stirred,
    "first_input": visits.c.runs_played >= 1,
    "milestone": visits.c.reached,
    "second_run": visits.c.runs_played >= 2,
    "return": visits.c.returned,
}


class PlayerFilter(BaseModel):
    """Which players or runs a request is about. An empty field matches all, except `source`."""

    game: str = Field(default="", pattern=r"^\w*$", max_length=100)
    rules: str = Field(default="", pattern=r"^[0-9a-f]*$", max_length=24)
    device: DeviceKind | Literal[""] = ""
    source: Literal["", "arcade", "export"] = ""
    """The arcade by default. The two are never mixed."""
    since: str = Field(default="", pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")

    def conditions(self, table: Table, time: ColumnElement[str]) -> list[ColumnElement[bool]]:
        wanted = {"game": self.game, "rule_set": self.rules, "device_kind": self.device}
        wanted["source"] = self.source or "arcade"
        equal = [table.c[name] == value for name, value in wanted.items() if value]
        return [*equal, time >= self.since] if self.since else equal


def funnel(database: Database, among: PlayerFilter) -> Fields:
    """The figures at the top are the whole arcade's, or those of the game or rules asked for."""
    keys = visits.c.game, visits.c.rule_set, visits.c.device_kind
    steps = (func.count().filter(is_reached).label(step) for step, is_reached in STEPS.items())
    query = select(*keys, func.count().label("seen"), func.min(visits.c.arrived).label("first_seen"), *steps)
    with database.reading() as connection:
        cells = connection.execute(
            query.where(*among.conditions(visits, visits.c.arrived)).group_by(*keys)
        ).all()
        exported = (
            select(func.count()).select_from(visits).filter_by(source="export", game=among.game, stirred=True)
        )
        elsewhere = {"export_visits": connection.scalar(exported)}
    by_game = _grouped(cells, "game")
    games = [game for game in all_games() if among.game in ("", game.manifest.id)]
    whole = cells if among.game or among.rules else by_game[ARCADE]
    return (
        _by_device(whole)
        | elsewhere
        | {"games": [_of_game(game, by_game[game.manifest.id]) for game in games]}
    )


def _of_game(game: AnyGame, cells: Sequence[AnyRow]) -> Fields:
    manifest, current = game.manifest, current_rule_sets(game)
    versions = [
        {"rules": rules, "preset": current.get(rules), "first_seen": min(cell.first_seen for cell in part)}
        | _by_device(part)
        for rules, part in _grouped(cells, "rule_set").items()
    ]
    versions.sort(key=lambda version: version["first_seen"], reverse=True)
    about = {"game": manifest.id, "title": manifest.title, "milestone": milestone_of(manifest).label}
    return about | _by_device(cells) | {"versions": versions}


def _by_device(cells: Sequence[AnyRow]) -> Fields:
    kinds = _grouped(cells, "device_kind")
    devices = [{"device": kind} | _counted(kinds[kind]) for kind in sorted(kinds) if kind != CRAWLER]
    return _counted(cells) | {"devices": devices}


def _counted(cells: Sequence[AnyRow]) -> Fields:
    people = [cell for cell in cells if cell.device_kind != CRAWLER]
    return {
        "steps": {step: sum(getattr(cell, step) for cell in people) for step in STEPS},
        "left_out": {
            "crawlers": sum(cell.seen for cell in cells if cell.device_kind == CRAWLER),
            "idle_watchers": sum(cell.seen - cell.visits for cell in people),
        },
    }


def _grouped(cells: Sequence[AnyRow], column: str) -> dict[str, list[AnyRow]]:
    groups = defaultdict(list)
    for cell in cells:
        groups[getattr(cell, column)].append(cell)
    return groups
