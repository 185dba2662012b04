"""Who comes back, and for how long they play, by the day on which they first played."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean, median

from sqlalchemy import func, select, true

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import hours, visits
from tickwright.arcade.database.statements import AnyRow
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.devices import CRAWLER
from tickwright.arcade.playtest.funnel import PlayerFilter
from tickwright.arcade.playtest.hours import hour_of, hours_of_day
from tickwright.core.game import Fields

DAYS = 1, 2, 3, 7, 14, 30
SPAN_DAYS = 60
"""Up to the latest arrival."""


def returns(database: Database, among: PlayerFilter) -> Fields:
    wanted = *among.conditions(visits, visits.c.first_input), visits.c.device_kind != CRAWLER
    chosen = *wanted, visits.c.game == among.game
    since_first = hours.c.hour - visits.c.first_hour
    inputs_on = (
        func.count().filter(hours.c.has_input, since_first.between(span[0], span[-1]))
        for span in map(hours_of_day, DAYS)
    )
    theirs = (hours.c.player == visits.c.player) & (hours.c.game == among.game if among.game else true())
    each = select(visits.c.first_hour, func.sum(hours.c.played_ms).label("played_ms"), *inputs_on)
    each = each.join_from(visits, hours, theirs).where(*chosen).group_by(visits.c.player, visits.c.first_hour)
    untimed = select(func.count()).where(*chosen, visits.c.runs_played > 0, visits.c.first_hour.is_(None))
    with database.reading() as connection:
        last_day = (connection.scalar(select(func.max(visits.c.first_hour)).where(*chosen)) or 0) // 24
        players = connection.execute(each.where(visits.c.first_hour >= 24 * (last_day + 1 - SPAN_DAYS))).all()
        left_out = connection.scalar(untimed)
    cohorts = defaultdict(list)
    for player in players:
        cohorts[player.first_hour // 24].append(player)
    listed = [
        {"day": str(date(1970, 1, 1) + timedelta(days=day))} | _figures(cohorts[day])
        for day in sorted(cohorts, reverse=True)
    ]
    return {
        "days": DAYS,
        "cohorts": listed,
        "all": _figures(players) if players else None,
        "untimed": left_out,
    }


def _figures(players: Sequence[AnyRow]) -> Fields:
    played = [player.played_ms for player in players]
    return {
        "players": len(players),
        "median_played_ms": median(played),
        "mean_played_ms": fmean(played),
        "back": [_back(players, place) for place in range(len(DAYS))],
    }


def _back(players: Sequence[AnyRow], place: int) -> Fields | None:
    """A cohort counts once that day is over for the last player who could have joined it."""
    latest = hour_of(days.moment()) - hours_of_day(DAYS[place]).stop
    old_enough = [player for player in players if player.first_hour // 24 * 24 + 23 <= latest]
    came = sum(player[place - len(DAYS)] > 0 for player in old_enough)
    return {"came": came, "of": len(old_enough)} if old_enough else None
