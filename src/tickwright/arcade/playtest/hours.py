"""What each player did in each hour of the clock. Time played, returns and splits are all read from this."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from tickwright.arcade.database.schema import hours
from tickwright.arcade.database.statements import inserting
from tickwright.core.game import Fields

LONGEST_GAP = timedelta(minutes=2)
"""A run that stands still for longer was not being played meanwhile."""
EMPTY: Fields = {"played_ms": 0, "has_input": False, "runs_begun": 0, "reached": False}


def hour_of(moment: datetime) -> int:
    """Since 1970."""
    return int(moment.timestamp()) // 3600


def hours_of_day(day: int) -> range:
    """Counted from a player's first hour. Day 1 lies around the same time of the next day."""
    return range(max(24 * day - 12, 0), 24 * day + 12)


def add_to_hours(connection: Connection, rows: Sequence[Fields]) -> None:
    """Each names its `player`, `game` and `hour`, and what it adds."""
    insert = inserting(connection, hours)
    sums = {name: hours.c[name] + insert.excluded[name] for name in ("played_ms", "runs_begun")}
    flags = {name: hours.c[name] | insert.excluded[name] for name in ("has_input", "reached")}
    adding = insert.on_conflict_do_update(index_elements=list(hours.primary_key), set_=sums | flags)
    if rows:
        connection.execute(adding, [EMPTY | row for row in rows])


def merge_hours(connection: Connection, gone: str, kept: str) -> None:
    removed = connection.execute(hours.delete().where(hours.c.player == gone).returning(hours)).all()
    add_to_hours(connection, [row._asdict() | {"player": kept} for row in removed])
