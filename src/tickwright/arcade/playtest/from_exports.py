"""Keeping what an export's player reports. To be told the same again, or something older, changes nothing."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256

from sqlalchemy import Connection, and_, func, select

from tickwright.arcade.common import days
from tickwright.arcade.database.schema import feedback, hours, plays, runs, visits
from tickwright.arcade.database.statements import AnyRow, inserting
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.records import Standing, milestone_of
from tickwright.arcade.playtest.devices import UNKNOWN
from tickwright.arcade.playtest.hours import EMPTY, hour_of, hours_of_day
from tickwright.arcade.playtest.reports import MAX_PAGE
from tickwright.arcade.playtest.rows import storable
from tickwright.arcade.playtest.visits import ARCADE, open_visits
from tickwright.core.game import Fields
from tickwright.core.playtest_file import Note, SavedRun, Visit
from tickwright.core.registry import find_game

EXPORT = "export"


def exported_id(*parts: str, length: int = 16) -> str:
    """No id that a browser chooses can name one of the arcade's own players or runs."""
    return sha256(" ".join((EXPORT, *parts)).encode()).hexdigest()[:length]


def player_with(token: str) -> str:
    return exported_id(token, length=32)


def by_now(time: str) -> str:
    """A browser's clock may be ahead."""
    return min(time, days.now())


class ExportedPlayer:
    def __init__(self, database: Database, token: str, device_kind: str = UNKNOWN) -> None:
        self._database, self.id, self.device_kind = database, player_with(token), device_kind

    def keep_visits(self, told: Sequence[Visit]) -> None:
        if not told:
            return
        with self._database.writing() as connection:
            self._open(connection, {visit.game: visit.rule_set for visit in told})
            for visit in told:
                self._keep_hours(connection, visit)
                for game in {ARCADE, visit.game}:
                    self._keep_times(connection, game, visit)
            self._count_steps(connection)

    def keep_play(self, run_id: str, saved: SavedRun, standing: Standing) -> None:
        """Count a stored run of theirs in the playtest's figures."""
        with self._database.writing() as connection:
            facts = select(runs.c.game, runs.c.rule_set).filter_by(id=run_id, player=self.id)
            if (run := connection.execute(facts.with_for_update()).first()) is None:
                return
            self._open(connection, {run.game: run.rule_set})
            result, milestone = standing.result, milestone_of(find_game(run.game).manifest)
            progress = {
                "reached": milestone.is_reached(result.metrics, is_over=result.over),
                "picks": standing.picks,
            }
            play = run._asdict() | {
                "run": run_id,
                "player": self.id,
                "source": EXPORT,
                "number": saved.number,
            }
            play |= {"device_kind": self.device_kind, "started": by_now(saved.started)}
            insert = inserting(connection, plays).values(play | progress)
            connection.execute(insert.on_conflict_do_update(index_elements=["run"], set_=progress))
            if saved.number == 1:
                first = visits.update().filter_by(player=self.id, game=run.game)
                connection.execute(first.values(rule_set=run.rule_set))
            self._count_steps(connection)

    def keep_note(self, note: Note) -> bool:
        """Gives whether it is new."""
        row = {"id": exported_id(self.id, note.id), "created": by_now(note.created), "player": self.id}
        row |= {"text": storable(note.text), "page": storable(note.page[:MAX_PAGE])}
        with self._database.writing() as connection:
            theirs = select(runs.c.id).filter_by(id=exported_id(note.run or ""), player=self.id)
            run_id = connection.scalar(theirs)
            moment = {"about_run": run_id, "input": note.input, "t": note.t} if run_id else {}
            insert = inserting(connection, feedback).on_conflict_do_nothing().returning(feedback.c.id)
            fixed = {"device_kind": self.device_kind, "source": EXPORT, "done": False}
            is_new = connection.scalar(insert, row | fixed | moment) is not None
            if moment and not is_new:
                # Its run has come later than it did.
                connection.execute(feedback.update().filter_by(id=row["id"]).values(moment))
        return is_new

    def _open(self, connection: Connection, rule_sets: dict[str, str]) -> None:
        open_visits(connection, self.id, {ARCADE: ""} | rule_sets, self.device_kind, source=EXPORT)
        # So that two of their requests take turns.
        connection.execute(select(visits).filter_by(player=self.id, game=ARCADE).with_for_update())

    def _keep_hours(self, connection: Connection, visit: Visit) -> None:
        insert, tomorrow = inserting(connection, hours), hour_of(days.moment()) + 24
        newer = insert.on_conflict_do_update(
            index_elements=list(hours.primary_key),
            set_={name: insert.excluded[name] for name in EMPTY},
            where=and_(*(insert.excluded[name] >= hours.c[name] for name in EMPTY)),
        )
        whose = {"player": self.id, "game": visit.game}
        if rows := {each.hour: whose | each.model_dump() for each in visit.hours if each.hour <= tomorrow}:
            connection.execute(newer, list(rows.values()))

    def _keep_times(self, connection: Connection, game: str, visit: Visit) -> None:
        known = connection.execute(select(visits).filter_by(player=self.id, game=game)).one()
        told: Fields = {
            "arrived": min(known.arrived, visit.arrived),
            "stirred": known.stirred or visit.stirred,
        }
        if visit.first_input:
            first = by_now(visit.first_input)
            told["first_input"] = min(known.first_input or first, first)
            hour = hour_of(datetime.fromisoformat(first))
            told["first_hour"] = min(known.first_hour or hour, hour)
        connection.execute(visits.update().filter_by(player=self.id, game=game).values(told))

    def _count_steps(self, connection: Connection) -> None:
        """From their hours, which tell of unfinished runs too, and from their runs, which may be older."""
        their_hours = connection.execute(select(hours).filter_by(player=self.id)).all()
        figures = (
            func.max(plays.c.number).label("runs"),
            func.min(plays.c.started).label("started"),
            func.count().filter(plays.c.reached).label("reached"),
        )
        by_game = select(plays.c.game, *figures).filter_by(player=self.id).group_by(plays.c.game)
        their_plays = connection.execute(by_game).all()
        for visit in connection.execute(select(visits).filter_by(player=self.id)).all():
            played, sent = (
                [row for row in rows if visit.game in (ARCADE, row.game)]
                for rows in (their_hours, their_plays)
            )
            connection.execute(
                visits.update().filter_by(player=self.id, game=visit.game).values(_steps(visit, played, sent))
            )


def _steps(visit: AnyRow, played: Sequence[AnyRow], sent: Sequence[AnyRow]) -> Fields:
    first = min(filter(None, [visit.first_input, *(row.started for row in sent)]), default=None)
    if first is None:
        return {"stirred": visit.stirred}
    returns_at = hour_of(datetime.fromisoformat(first)) + hours_of_day(1).start
    return {
        "stirred": True,
        "arrived": min(visit.arrived, first),
        "first_input": first,
        "runs_played": max(sum(row.runs_begun for row in played), sum(row.runs for row in sent)),
        "reached": any(row.reached for row in [*played, *sent]),
        "returned": any(row.has_input and row.hour >= returns_at for row in played),
    }
