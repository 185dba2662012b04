"""Serving two presets of a game to its new players, each of whom keeps the one that they were given."""

from hashlib import sha256

from sqlalchemy import Connection, select

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import Conflict, NotFound
from tickwright.arcade.database.schema import IS_EARNED, assignments, runs, splits
from tickwright.arcade.database.statements import AnyRow, inserting
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.records import rule_set_id, todays_rule_sets
from tickwright.arcade.playtest.hours import hour_of, hours_of_day
from tickwright.arcade.playtest.rows import new_row
from tickwright.core.errors import quoted
from tickwright.core.game import AnyGame, Fields
from tickwright.core.rules import Rules

ARMS = "a", "b"
FOLLOWED_HOURS = hours_of_day(1).stop


def start_split(database: Database, game: AnyGame, presets: tuple[str, str]) -> Fields:
    row = new_row() | {"game": game.manifest.id}
    for arm, preset in zip(ARMS, presets, strict=True):
        rules = Rules.choose(game, preset, {})
        row[f"preset_{arm}"] = preset
        row[f"rule_set_{arm}"] = rule_set_id(game.manifest.id, rules.revision, rules.values)
    with database.writing() as connection:
        if _open_split(connection, game) is not None:
            raise Conflict("this game has a split already. Stop that one first.")
        connection.execute(splits.insert(), row)
    return row


def stop_split(database: Database, split_id: str) -> None:
    stopping = splits.update().filter_by(id=split_id, stopped=None).values(stopped=days.now())
    with database.writing() as connection:
        if not connection.execute(stopping).rowcount:
            raise NotFound(f"there is no split {quoted(split_id)} that is still open.")


def has_same_rules(split: AnyRow, game: AnyGame) -> bool:
    today = todays_rule_sets(game)
    return (today.get(split.preset_a), today.get(split.preset_b)) == (split.rule_set_a, split.rule_set_b)


def arm_of(split_id: str, player: str) -> str:
    return ARMS[sha256(f"{split_id} {player}".encode()).digest()[0] % len(ARMS)]


def enrol(database: Database, game: AnyGame, player: str) -> None:
    """Before a ranked run is made. One who has had such a run of this game already stays out."""
    earlier = select(runs.c.id).filter_by(player=player, game=game.manifest.id).where(IS_EARNED).limit(1)
    with database.reading() as connection:
        split = _open_split(connection, game)
        if split is None or not has_same_rules(split, game) or connection.scalar(earlier):
            return
    row = {"player": player, "game": split.game, "split": split.id, "arm": arm_of(split.id, player)}
    row |= {"assigned": days.now(), "hour": hour_of(days.moment())}
    with database.writing() as connection:
        connection.execute(inserting(connection, assignments).on_conflict_do_nothing(), row)


def assigned_preset(database: Database, game: AnyGame, player: str) -> str | None:
    """After a split is stopped, it holds for those who are still being followed."""
    holds = splits.c.stopped.is_(None) | (assignments.c.hour > hour_of(days.moment()) - FOLLOWED_HOURS)
    theirs = select(assignments.c.arm, splits).join_from(assignments, splits)
    theirs = theirs.where(assignments.c.player == player, assignments.c.game == game.manifest.id, holds)
    with database.reading() as connection:
        found = connection.execute(theirs).first()
    preset: str | None = None if found is None else getattr(found, f"preset_{found.arm}")
    return preset if preset in todays_rule_sets(game) else None


def merge_assignments(connection: Connection, gone: str, kept: str) -> None:
    """Two players turn out to be one, who keeps the earlier assignment in each game."""
    both = assignments.c.player.in_([gone, kept])
    removed = connection.execute(assignments.delete().where(both).returning(assignments)).all()
    earliest = {row.game: row for row in sorted(removed, key=lambda row: row.assigned, reverse=True)}
    if earliest:
        connection.execute(
            assignments.insert(), [row._asdict() | {"player": kept} for row in earliest.values()]
        )


def _open_split(connection: Connection, game: AnyGame) -> AnyRow | None:
    return connection.execute(select(splits).filter_by(game=game.manifest.id, stopped=None)).first()
