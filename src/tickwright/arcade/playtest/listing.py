"""Choosing among the runs that people have played, and listing them."""

from datetime import timedelta
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Select, case, func, select, true

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import errors, feedback, notes, players, plays, runs, visits
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.devices import CRAWLER
from tickwright.arcade.playtest.funnel import PlayerFilter
from tickwright.arcade.playtest.rows import PAGE, Cursor, is_before, paged, storable
from tickwright.arcade.playtest.visits import ARCADE
from tickwright.core.game import Fields

ABANDONED_AFTER = timedelta(minutes=10)
ENDED, ABANDONED, PLAYING = "ended", "abandoned", "still playing"
"""The fates of runs that have no outcome."""
RARE = 1000
GONE_AFTER = timedelta(days=2)
"""From a player's first input. It leaves them the whole of the next day to come back."""

_is_first = plays.c.number == 1
_visit = select(visits.c.player).where(visits.c.player == plays.c.player, visits.c.game == plays.c.game)
KINDS: dict[str, ColumnElement[bool]] = {
    "": true(),
    "first": _is_first,
    "only": _is_first & _visit.where(visits.c.runs_played == 1).exists(),
    "no_milestone": ~plays.c.reached,
    "feedback": plays.c.run.in_(select(feedback.c.about_run)),
    "errors": plays.c.run.in_(select(errors.c.run)),
    "notes": plays.c.run.in_(select(notes.c.run)),
}


def _in_arcade(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    theirs = visits.c.player == plays.c.player, visits.c.game == ARCADE
    return select(visits.c.player).where(*theirs, *conditions).exists()


def never_came_back() -> ColumnElement[bool]:
    """To any game, though they have had the time."""
    return _in_arcade(~visits.c.returned, visits.c.first_input < days.now(-GONE_AFTER))


def fate() -> ColumnElement[str]:
    is_left = runs.c.touched < days.now(-ABANDONED_AFTER)
    outcome = func.coalesce(runs.c.outcome, ENDED)
    return case((runs.c.ended, outcome), (is_left, ABANDONED), else_=PLAYING).label("fate")


class RunFilter(PlayerFilter):
    kind: Literal["", "first", "never_returned", "only", "no_milestone", "feedback", "errors", "notes"] = ""

    def latest(self, *columns: ColumnElement[Any]) -> Select[Any]:
        kind = _is_first & never_came_back() if self.kind == "never_returned" else KINDS[self.kind]
        wanted = *self.conditions(plays, plays.c.started), kind, plays.c.device_kind != CRAWLER
        query = select(*columns).join_from(plays, runs, runs.c.id == plays.c.run).where(*wanted)
        return query.order_by(plays.c.started.desc(), plays.c.run.desc())


class Listing(RunFilter):
    outcome: str = Field(default="", max_length=200)
    before: Cursor = ""


def list_runs(database: Database, listing: Listing) -> Fields:
    outcome = storable(listing.outcome)
    with database.reading() as connection:
        few = _if_rare(connection, listing.game, outcome)
        if few is None:
            query = _listed(listing)
        else:
            # They are all of the game. Told it again, SQLite would walk the game's index instead.
            query = _listed(listing.model_copy(update={"game": ""})).where(plays.c.run.in_(few))
        query = query.where(fate() == outcome if outcome else true()).limit(PAGE + 1)
        return paged("runs", [] if few == [] else connection.execute(query).all())


def _listed(listing: Listing) -> Select[Any]:
    query = listing.latest(
        plays.c.run.label("id"),
        plays.c.started.label("created"),
        *plays.c["game", "rule_set", "device_kind", "player", "number", "reached", "source"],
        *runs.c["summary", "touched"],
        runs.c.input_count.label("inputs"),
        runs.c.result["time"].as_float().label("time"),
        select(players.c.name).where(players.c.player == plays.c.player).scalar_subquery().label("name"),
        _in_arcade(visits.c.returned).label("returned"),
        never_came_back().label("never_returned"),
        fate().label("outcome"),
    )
    return query.where(is_before(listing.before, plays.c.started, plays.c.run))


def _if_rare(connection: Connection, game: str, outcome: str) -> list[str] | None:
    """A rare outcome's runs, from its index. A common one soon fills a page from the latest runs."""
    if outcome in ("", ENDED, ABANDONED, PLAYING):
        return None
    alike = select(runs.c.id).where(runs.c.outcome == outcome, runs.c.game == game if game else true())
    found = list(connection.scalars(alike.limit(RARE + 1)))
    return found if len(found) <= RARE else None
