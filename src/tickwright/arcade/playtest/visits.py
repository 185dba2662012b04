"""Each player's row in the funnel: its start, and what becomes of it when two devices are joined."""

from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import plays, visits
from tickwright.arcade.database.statements import inserting
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.devices import UNKNOWN
from tickwright.arcade.playtest.games import usual_rule_set
from tickwright.core.game import AnyGame, Fields

ARCADE = ""
"""In place of a game."""
RETURN_AFTER = timedelta(hours=12)
"""Not the next date: one sitting can cross midnight."""


def arrive(database: Database, player: str, game: AnyGame | None, device_kind: str, *, stirred: bool) -> None:
    """`stirred` says that a person has moved, touched or pressed something."""
    rule_sets = {ARCADE: ""} | ({game.manifest.id: usual_rule_set(game)} if game else {})
    theirs = visits.c.player == player, visits.c.game.in_(rule_sets)
    with database.reading() as connection:
        known = connection.execute(select(visits).where(*theirs)).all()
    is_news = any(row.stirred < stirred or row.device_kind == UNKNOWN != device_kind for row in known)
    if len(known) == len(rule_sets) and not is_news:
        return
    with database.writing() as connection:
        open_visits(connection, player, rule_sets, device_kind)
        if stirred:
            connection.execute(visits.update().where(*theirs).values(stirred=True))
        # An input can overtake the page's word of its visit.
        for table in (visits, plays):
            unnamed = table.update().filter_by(player=player, device_kind=UNKNOWN)
            connection.execute(unnamed.values(device_kind=device_kind))


def open_visits(
    connection: Connection, player: str, rule_sets: dict[str, str], device_kind: str, source: str = "arcade"
) -> None:
    """For each game that is a key of `rule_sets`, unless the player has been there before."""
    fresh = {"player": player, "device_kind": device_kind, "arrived": days.now(), "runs_played": 0}
    fresh |= dict.fromkeys(("stirred", "reached", "returned"), False) | {"source": source}
    rows = [fresh | {"game": game, "rule_set": rule_set} for game, rule_set in rule_sets.items()]
    connection.execute(inserting(connection, visits).on_conflict_do_nothing(), rows)


def return_time(first_input: str) -> datetime:
    return datetime.fromisoformat(first_input) + RETURN_AFTER


def merge_visits(connection: Connection, gone: str, kept: str) -> None:
    """Two players turn out to be one, who has one row for each game and one first run."""
    both, merged = [gone, kept], dict[str, Fields]()
    removed = connection.execute(visits.delete().where(visits.c.player.in_(both)).returning(visits)).all()
    # Whoever played first keeps their device kind and rules version.
    for row in sorted(removed, key=lambda row: (not row.first_input, row.first_input or row.arrived)):
        visit = row._asdict() | {"player": kept}
        merged[row.game] = _joined(merged[row.game], visit) if row.game in merged else visit
    if merged:
        connection.execute(visits.insert(), list(merged.values()))
    counts: Counter[str] = Counter()
    played = select(plays.c.run, plays.c.game, plays.c.number).where(plays.c.player.in_(both))
    for run, game, number in connection.execute(played.order_by(plays.c.started)).all():
        counts[game] += 1
        if number != counts[game]:
            connection.execute(plays.update().filter_by(run=run).values(number=counts[game]))


def _joined(first: Fields, second: Fields) -> Fields:
    later = second["first_input"]
    is_return = later is not None and datetime.fromisoformat(later) >= return_time(first["first_input"])
    return first | {
        "arrived": min(first["arrived"], second["arrived"]),
        "runs_played": first["runs_played"] + second["runs_played"],
        "stirred": first["stirred"] or second["stirred"],
        "reached": first["reached"] or second["reached"],
        "returned": first["returned"] or second["returned"] or is_return,
    }
