"""What a split has found. Each player counts once, under the preset that they were given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sqlalchemy import ColumnElement, Label, func, select

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import assignments, hours, splits, visits
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.records import milestone_of
from tickwright.arcade.playtest.devices import CRAWLER
from tickwright.arcade.playtest.hours import hour_of, hours_of_day
from tickwright.arcade.playtest.intervals import FEWEST_PLAYERS, interval
from tickwright.arcade.playtest.splits import ARMS, has_same_rules
from tickwright.core.game import AnyGame, Fields

RISK = 0.05
"""Of ever calling a difference that is not there, over all the measures together."""
MOST_MINUTES = 120
"""So that one player's long sitting cannot decide a split."""
LISTED_SPLITS = 10


@dataclass(frozen=True)
class Measure:
    """It covers fixed hours from a player's assignment, so that a value does not change once it counts."""

    day: int
    total: ColumnElement[Any]
    least: int | None
    """The total at which a player counts towards a share. None if it is a time."""

    def column(self, name: str) -> Label[Any]:
        span = hours_of_day(self.day)
        theirs = hours.c.player == assignments.c.player, hours.c.game == assignments.c.game
        within = hours.c.hour.between(assignments.c.hour + span[0], assignments.c.hour + span[-1])
        return select(func.coalesce(self.total, 0)).where(*theirs, within).scalar_subquery().label(name)

    def value(self, total: int) -> float:
        return min(total / 60_000, MOST_MINUTES) if self.least is None else int(total >= self.least)


MEASURES = {
    "milestone": Measure(0, func.count().filter(hours.c.reached), 1),
    "second_run": Measure(0, func.sum(hours.c.runs_begun), 2),
    "minutes_played": Measure(0, func.sum(hours.c.played_ms), None),
    "return": Measure(1, func.count().filter(hours.c.has_input), 1),
}
_is_crawler = select(visits.c.player).where(
    visits.c.player == assignments.c.player,
    visits.c.game == assignments.c.game,
    visits.c.device_kind == CRAWLER,
)
TOTALS = select(assignments, *(each.column(name) for name, each in MEASURES.items())).where(
    ~_is_crawler.exists()
)


def measured(totals: Fields) -> Fields:
    """A row of `TOTALS`, with each measure's value, or None while its stretch is not over."""
    age = hour_of(days.moment()) - totals["hour"]
    return totals | {
        name: each.value(totals[name]) if age >= hours_of_day(each.day).stop else None
        for name, each in MEASURES.items()
    }


def split_results(database: Database, game: AnyGame) -> Fields:
    """Of the game's latest splits, the latest first."""
    latest = select(splits).filter_by(game=game.manifest.id).order_by(splits.c.created.desc())
    listed = []
    with database.reading() as connection:
        for split in connection.execute(latest.limit(LISTED_SPLITS)).all():
            rows = connection.execute(TOTALS.where(assignments.c.split == split.id))
            found = compared([measured(row._asdict()) for row in rows])
            listed.append(split._asdict() | {"has_same_rules": has_same_rules(split, game)} | found)
    method = {"risk": RISK, "fewest_players": FEWEST_PLAYERS, "most_minutes": MOST_MINUTES}
    return method | {"milestone": milestone_of(game.manifest).label, "splits": listed}


def compared(players: Sequence[Mapping[str, Any]]) -> Fields:
    arms = [[player for player in players if player["arm"] == arm] for arm in ARMS]
    return {"players": list(map(len, arms)), "measures": [_difference(name, arms) for name in MEASURES]}


def _difference(name: str, arms: Sequence[Sequence[Mapping[str, Any]]]) -> Fields:
    first, second = ([player[name] for player in arm if player[name] is not None] for arm in arms)
    measure, span = MEASURES[name], hours_of_day(MEASURES[name].day)
    bounds = interval(first, second, RISK / len(MEASURES), is_share=measure.least is not None)
    return {
        "name": name,
        "hours": [span.start, span.stop],
        "players": [len(first), len(second)],
        "means": [fmean(values) if values else None for values in (first, second)],
        "delta": fmean(second) - fmean(first) if first and second else None,
        "low": bounds and bounds[0],
        "high": bounds and bounds[1],
        "is_different": bounds is not None and not bounds[0] <= 0 <= bounds[1],
    }
