"""Runs and their input logs in SQL. Each method is one transaction, and any thread may call it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Self

from sqlalchemy import URL, Connection, Executable, bindparam, func, literal_column, select

from tickwright.arcade.common import days
from tickwright.arcade.common.errors import Conflict, Replaced, no_such_run
from tickwright.arcade.common.secrecy import keeps_secrets
from tickwright.arcade.database import board_entries
from tickwright.arcade.database.schema import IS_EARNED, daily_seeds, inputs, rule_sets, runs, snapshots
from tickwright.arcade.database.statements import AnyRow, inserting
from tickwright.arcade.database.transactions import Database, configured_url
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.records import (
    Entry,
    Origin,
    Progress,
    Recipe,
    RunInfo,
    Saved,
    Standing,
    entries_of,
    replay_from,
    rule_set_id,
)
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.arcade.playtest.funnel_tracker import FunnelTracker
from tickwright.arcade.playtest.reports import add_server_error
from tickwright.arcade.store.cursor import with_recorded
from tickwright.arcade.store.daily_tries import forget_old_tries, has_spent_try
from tickwright.core.game import Fields
from tickwright.core.replay import Replay

# Built once: building a statement costs more than running it, and these run for every input.
_SHOWN = (
    *(column for column in runs.c if column.name not in ("setup", "tracks", "pace")),
    # As text, because SQLAlchemy drops the tables' names from SQLite's RETURNING.
    literal_column("(SELECT later.id FROM runs AS later WHERE later.parent = runs.id)").label("child"),
)
_INFOS = select(*_SHOWN)
_INFO = _INFOS.where(runs.c.id == bindparam("run_id"))
# Once its day has ended, a daily seed is public.
_IS_STILL_FAIR = runs.c.day.is_(None) | runs.c.ended | (runs.c.day >= bindparam("today"))
_FENCED_UPDATE = (
    runs.update()
    .where(runs.c.id == bindparam("run_id"), runs.c.fence == bindparam("held"))
    .values(ranked=runs.c.ranked & _IS_STILL_FAIR)
    .returning(*_SHOWN)
)
_ADD_INPUT = inputs.insert()
_WITH_DIALS = select(runs, rule_sets.c.dials).join_from(runs, rule_sets, rule_sets.c.id == runs.c.rule_set)
_WHOLE = _WITH_DIALS.where(runs.c.id == bindparam("run_id"))
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Store:
    def __init__(self, url: URL) -> None:
        self.database = Database(url)
        self._funnel = FunnelTracker(self.database)

    @classmethod
    def open(cls) -> Self:
        """The store that the environment names, made or migrated if need be."""
        return cls(configured_url())

    def close(self) -> None:
        self.database.close()

    def run_ids(self, game: str | None = None) -> list[str]:
        query = select(runs.c.id).order_by(runs.c.touched, runs.c.id)
        with self.database.reading() as connection:
            return list(connection.scalars(query if game is None else query.filter_by(game=game)))

    def info(self, run_id: str) -> RunInfo:
        """As its owner sees it."""
        return self.info_and_owner(run_id)[0]

    def info_and_owner(self, run_id: str) -> tuple[RunInfo, str | None]:
        with self.database.reading() as connection:
            row = _one(connection, _INFO, run_id)
        return _shown(row), row.player

    def recent(
        self, player: str, *, unowned: bool = False, limit: int | None = None, **wanted: str
    ) -> list[RunInfo]:
        """A player's runs, the last played first. `wanted` gives values for columns; empty ones match all."""
        is_theirs = runs.c.player == player
        query = _INFOS.where(is_theirs | runs.c.player.is_(None) if unowned else is_theirs)
        query = query.where(*(runs.c[name] == value for name, value in wanted.items() if value))
        query = query.order_by(runs.c.touched.desc(), runs.c.id).limit(limit)
        with self.database.reading() as connection:
            return [_shown(row) for row in connection.execute(query)]

    def open_runs(self, player: str, *, made_since: str) -> int:
        is_open = runs.c.player == player, runs.c.origin == "player", ~runs.c.ended
        query = select(func.count()).where(*is_open, runs.c.created >= made_since)
        with self.database.reading() as connection:
            return connection.execute(query).scalar_one()

    def daily_seed(self, game: str, day: str, offered: str) -> str:
        """The first seed offered for a day is that day's."""
        with self.database.writing() as connection:
            forget_old_tries(connection)
            row = {"game": game, "day": day, "seed": offered}
            connection.execute(inserting(connection, daily_seeds).on_conflict_do_nothing(), row)
            return str(connection.scalar(select(daily_seeds.c.seed).filter_by(game=game, day=day)))

    def has_spent_try(self, player: str, game: str, day: str) -> bool:
        with self.database.reading() as connection:
            return has_spent_try(connection, player, game, day)

    def earned_sequels(self, player: str, game: str) -> list[Fields]:
        """Of the player's runs under rules and dice that the server chose."""
        theirs = select(runs.c.sequel).filter_by(player=player, game=game, origin="player")
        query = theirs.where(runs.c.sequel.is_not(None), IS_EARNED)
        with self.database.reading() as connection:
            return list(connection.scalars(query.order_by(runs.c.touched)))

    def recipe(self, run_id: str) -> Recipe:
        with self.database.reading() as connection:
            row = _run_row(connection, run_id)
            return Recipe(**{field.name: getattr(row, field.name) for field in fields(Recipe)})

    def sequel_setup(self, run_id: str) -> Fields | None:
        with self.database.reading() as connection:
            row = _run_row(connection, run_id)
        return row.sequel if row.ended else None

    def replay(self, run_id: str) -> Replay | None:
        """The run so far, secrets included. None if it has never been opened."""
        log = select(inputs).where(inputs.c.run == run_id).order_by(inputs.c.seq)
        with self.database.reading() as connection:
            row, entries = _run_row(connection, run_id), connection.execute(log).all()
            tracks = with_recorded(connection, run_id, row.tracks)
        if row.result is None:
            return None
        return replay_from(
            row._asdict() | {"tracks": tracks}, [(each.input, each.checkpoint) for each in entries]
        )

    def pace(self, run_id: str) -> Pace:
        with self.database.reading() as connection:
            return Pace(**_run_row(connection, run_id).pace or {})

    def add(self, run_id: str, recipe: Recipe, player: str | None, *, parent: str | None = None) -> None:
        """Keep a run for a player. Raises Conflict if the id is taken, or the parent already has a child."""
        with self.database.writing() as connection:
            _add(connection, recipe, {"id": run_id, "origin": "player", "player": player, "parent": parent})

    def add_played(
        self,
        run_id: str,
        recipe: Recipe,
        player: str | None,
        origin: Origin,
        replay: Replay,
        standing: Standing,
    ) -> None:
        """Keep a run that was played elsewhere. Raises Conflict if the id is taken."""
        row = {"id": run_id, "origin": origin, "player": player, "tracks": replay.tracks}
        with self.database.writing() as connection:
            _add(connection, recipe, row | _progress(len(replay.inputs), standing))
            _add_inputs(connection, run_id, entries_of(replay))

    def keep_exported(
        self,
        run_id: str,
        recipe: Recipe,
        player: str,
        replay: Replay,
        standing: Standing,
        times: tuple[str, str],
    ) -> bool:
        """Keep an export's run, or more of one that came unfinished. Gives whether anything was new."""
        created, touched = times
        latest = _progress(len(replay.inputs), standing) | {"tracks": replay.tracks, "touched": touched}
        with suppress(Conflict), self.database.writing() as connection:
            known = connection.execute(select(runs).filter_by(id=run_id).with_for_update()).first()
            if known is None:
                _add(
                    connection,
                    recipe,
                    latest | {"id": run_id, "origin": "export", "player": player, "created": created},
                )
            elif known.player == player and _goes_on(known, replay):
                connection.execute(inputs.delete().where(inputs.c.run == run_id))
                connection.execute(runs.update().filter_by(id=run_id).values(latest))
            else:
                return False
            _add_inputs(connection, run_id, entries_of(replay))
            return True
        return False

    def claim(self, run_id: str) -> int:
        """Take the run over. Only the holder of the newest fence can write to it."""
        with self.database.writing() as connection:
            connection.execute(runs.update().where(runs.c.id == run_id).values(fence=runs.c.fence + 1))
            return int(_run_row(connection, run_id).fence)

    def saved(self, run_id: str, fence: int) -> Saved:
        record = self.replay(run_id) or self.recipe(run_id)
        return Saved(self.info(run_id), fence, record, self.pace(run_id), self.snapshot(run_id))

    def write(self, progress: Progress) -> RunInfo:
        """Make inputs and their outcome durable together."""
        (written,) = self.write_together([progress])
        if isinstance(written, Exception):
            raise written
        return written

    def write_together(self, writes: Sequence[Progress]) -> list[RunInfo | Exception]:
        """Many runs share one commit. Each gets what it now is, or its own failure."""
        in_order = sorted(range(len(writes)), key=lambda place: writes[place].run_id)
        # An ending locks its board too, and two transactions could lock boards in opposite orders.
        endings = [{place: writes[place]} for place in in_order if writes[place].standing.result.over]
        others = {place: writes[place] for place in in_order if not writes[place].standing.result.over}
        written: dict[int, RunInfo | Exception] = {}
        for batch in others, *endings:
            while batch := {place: progress for place, progress in batch.items() if place not in written}:
                written |= self._commit(batch)
        for place, progress in enumerate(writes):
            if not isinstance(info := written[place], Exception):
                self._funnel.see(info, progress.standing, is_input=bool(progress.entries))
        return [written[place] for place in range(len(writes))]

    def _commit(self, batch: dict[int, Progress]) -> Mapping[int, RunInfo | Exception]:
        """If one write fails, all are undone and it alone gets an outcome: the others are yet to be made."""
        written, at_fault = {}, list(batch)
        try:
            with self.database.writing() as connection:
                for place, progress in batch.items():
                    at_fault = [place]
                    written[place] = _shown(_write(connection, progress))
                # A commit that reports a failure may have gone through, so none can be made again.
                at_fault = list(batch)
        except Exception as error:
            return dict.fromkeys(at_fault, error)
        return written

    def note_failure(self, run_id: str, error: Exception) -> None:
        """Put an exception from a live run in the admin's inbox."""
        add_server_error(self.database, run_id, error)

    def note_leaving(self, run_id: str) -> None:
        """Count the time played up to the close of a run's socket."""
        self._funnel.see_leave(run_id)

    def snapshot(self, run_id: str) -> Snapshot | None:
        with self.database.reading() as connection:
            row = connection.execute(select(snapshots).where(snapshots.c.run == run_id)).first()
        return None if row is None else Snapshot(row.time, row.taken, row.state)

    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None:
        with self.database.writing() as connection:
            _update_fenced(connection, run_id, fence, {"fence": fence})
            _keep_snapshot(connection, run_id, snapshot)


def _keep_snapshot(connection: Connection, run_id: str, snapshot: Snapshot) -> None:
    connection.execute(snapshots.delete().where(snapshots.c.run == run_id))
    connection.execute(snapshots.insert(), vars(snapshot) | {"run": run_id})


def _write(connection: Connection, progress: Progress) -> AnyRow:
    run_id, entries = progress.run_id, progress.entries
    values = _progress(entries[-1].seq + 1, progress.standing) if entries else _outcome(progress.standing)
    row = _update_fenced(connection, run_id, progress.fence, values | _paced(progress.pace))
    _add_inputs(connection, run_id, entries)
    if progress.snapshot:
        _keep_snapshot(connection, run_id, progress.snapshot)
    board_entries.enter(connection, row)
    return row


def _update_fenced(connection: Connection, run_id: str, fence: int, values: Fields) -> AnyRow:
    row = connection.execute(
        _FENCED_UPDATE, {"run_id": run_id, "held": fence, "today": days.today(), **values}
    ).one_or_none()
    if row is None:
        raise Replaced
    return row


def _one(connection: Connection, query: Executable, run_id: str) -> AnyRow:
    row = connection.execute(query, {"run_id": run_id}).first() if _ID.fullmatch(run_id) else None
    if row is None:
        raise no_such_run(run_id)
    return row


def _run_row(connection: Connection, run_id: str) -> AnyRow:
    return _one(connection, _WHOLE, run_id)


def _shown(row: AnyRow) -> RunInfo:
    # Its next write will say so too.
    ranked = row.ranked and (row.ended or row.day is None or row.day >= days.today())
    return RunInfo(
        id=row.id,
        game=row.game,
        preset=row.preset,
        bot=row.bot,
        ranked=ranked,
        origin=row.origin,
        day=row.day,
        mine=True,
        over=row.ended,
        inputs=row.input_count,
        parent=row.parent,
        child=row.child,
        has_sequel=row.ended and row.sequel is not None,
        seed=None if keeps_secrets(ranked=ranked, over=row.ended, day=row.day) else row.seed,
        summary=row.summary,
        # Metrics are for the lab, and may count things that the view hides.
        metrics=None if ranked and not row.ended else (row.result or {}).get("metrics"),
        touched=row.touched,
    )


def _add(connection: Connection, recipe: Recipe, values: Fields) -> None:
    rule_set, now = rule_set_id(recipe.game, recipe.revision, recipe.dials), days.now()
    rules = {"id": rule_set, "dials": recipe.dials}
    connection.execute(inserting(connection, rule_sets).on_conflict_do_nothing(), rules)
    fixed = {name: value for name, value in vars(recipe).items() if name != "dials"} | {"rule_set": rule_set}
    fresh = {"tracks": {}, "fence": 0, "input_count": 0, "created": now, "touched": now}
    connection.execute(runs.insert(), fixed | fresh | values)


def _progress(count: int, standing: Standing) -> Fields:
    return _outcome(standing) | {"input_count": count}


def _paced(pace: Pace | None) -> Fields:
    return {"pace": vars(pace)} if pace else {}


def _outcome(standing: Standing) -> Fields:
    result = standing.result
    told = {"summary": standing.summary, "sequel": standing.sequel, "outcome": standing.outcome}
    return told | {"result": result.model_dump(), "ended": result.over, "touched": days.now()}


def _goes_on(known: AnyRow, replay: Replay) -> bool:
    start = rule_set_id(replay.game, replay.revision, replay.dials), replay.seed, replay.setup, replay.bot
    is_further = (len(replay.inputs), replay.result.time) > (known.input_count, known.result["time"])
    return is_further and not known.ended and start == (known.rule_set, known.seed, known.setup, known.bot)


def _add_inputs(connection: Connection, run_id: str, entries: Sequence[Entry]) -> None:
    if entries:
        connection.execute(_ADD_INPUT, [_input_row(run_id, entry) for entry in entries])


def _input_row(run_id: str, entry: Entry) -> Fields:
    given = entry.given.model_dump(exclude_none=True)
    return {"run": run_id, "seq": entry.seq, "input": given, "checkpoint": entry.checkpoint}
