"""A device has one try at the day's seed, even if its player erases the run."""

from collections.abc import Iterable

from sqlalchemy import Connection, select, union

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import runs, spent_tries
from tickwright.arcade.database.statements import inserting


def pass_on_tries(connection: Connection, player: str, devices: Iterable[str]) -> None:
    """Count the player's tries of today against these devices."""
    today = days.today()
    played = select(runs.c.game).filter_by(player=player, day=today)
    games = connection.scalars(
        union(played, select(spent_tries.c.game).filter_by(device=player, day=today))
    ).all()
    if rows := [{"device": device, "game": game, "day": today} for device in devices for game in games]:
        connection.execute(inserting(connection, spent_tries).on_conflict_do_nothing(), rows)


def has_spent_try(connection: Connection, player: str, game: str, day: str) -> bool:
    return (
        connection.execute(select(spent_tries).filter_by(device=player, game=game, day=day)).first()
        is not None
    )


def forget_old_tries(connection: Connection) -> None:
    connection.execute(spent_tries.delete().where(spent_tries.c.day < days.today()))
