"""Runs and their input logs in SQL. Each method is one transaction, and any thread may call it."""

from dataclasses import fields
from datetime import UTC, datetime
from typing import Any, Self

from sqlalchemy import URL, Connection, Row, bindparam, func, select

from tickwright.arcade.database import Database, configured_url
from tickwright.arcade.errors import Replaced, no_such_run
from tickwright.arcade.pace import Pace
from tickwright.arcade.records import Origin, Recipe, RunInfo, Standing, keeps_secrets
from tickwright.arcade.schema import inputs, runs, snapshots
from tickwright.arcade.snapshots import Snapshot
from tickwright.core.files import blaming, validated
from tickwright.core.game import Fields
from tickwright.core.replay import Input, Replay

# Built once: building a statement costs more than running it, and these run for every input.
_children = runs.alias("children")
_INFOS = select(
    *(column for column in runs.c if column.name not in ("dials", "setup", "tracks", "pace")),
    _children.c.id.label("child"),
).outerjoin_from(runs, _children, _children.c.parent == runs.c.id)
_INFO = _INFOS.where(runs.c.id == bindparam("run_id"))
_FENCED_UPDATE = runs.update().where(runs.c.id == bindparam("run_id"), runs.c.fence == bindparam("held"))
_ADD_INPUT = inputs.insert()


class Store:
    def __init__(self, url: URL) -> None:
        self._database = Database(url)

    @classmethod
    def open(cls) -> Self:
        """The store that the environment names, made or migrated if need be."""
        return cls(configured_url())

    def close(self) -> None:
        self._database.close()

    def run_ids(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(runs.c.id).order_by(runs.c.touched, runs.c.id)))

    def info(self, run_id: str) -> RunInfo:
        with self._database.reading() as connection:
            return _info(connection, run_id)

    def recent(self, *, game: str | None, origin: str | None, limit: int) -> list[RunInfo]:
        query = _INFOS.order_by(runs.c.touched.desc(), runs.c.id).limit(limit)
        if game:
            query = query.where(runs.c.game == game)
        if origin:
            query = query.where(runs.c.origin == origin)
        with self._database.reading() as connection:
            return [_shown(row) for row in connection.execute(query)]

    def best(self, game: str, ranking: list[str], limit: int) -> list[RunInfo]:
        """The first places of each board, board by board. Of two equal runs, the earlier is the better."""
        board = (runs.c.preset, runs.c.summary["board"].as_string())
        better = [runs.c.result[("metrics", metric)].as_float().desc() for metric in ranking]
        place = func.row_number().over(partition_by=board, order_by=(*better, runs.c.touched, runs.c.id))
        # A file's answers could be anybody's, and so could the dice of a run that is not ranked.
        entered = (runs.c.origin == "player", runs.c.ranked, runs.c.result["over"].as_boolean())
        places = select(runs.c.id, place.label("place")).where(runs.c.game == game, *entered).subquery()
        query = _INFOS.join(places, places.c.id == runs.c.id).where(places.c.place <= limit)
        with self._database.reading() as connection:
            return [_shown(row) for row in connection.execute(query.order_by(*board, places.c.place))]

    def recipe(self, run_id: str) -> Recipe:
        with self._database.reading() as connection:
            row = _run_row(connection, run_id)
            return Recipe(**{field.name: getattr(row, field.name) for field in fields(Recipe)})

    def sequel_setup(self, run_id: str) -> Fields | None:
        with self._database.reading() as connection:
            setup: Fields | None = _run_row(connection, run_id).sequel
            return setup

    def replay(self, run_id: str) -> Replay | None:
        """The run so far, secrets included. None if it has never been opened."""
        log = select(inputs).where(inputs.c.run == run_id).order_by(inputs.c.seq)
        with self._database.reading() as connection:
            row, entries = _run_row(connection, run_id), connection.execute(log).all()
        if row.result is None:
            return None
        document = {name: getattr(row, name) for name in Replay.model_fields if name in runs.c}
        document["inputs"] = [entry.input for entry in entries]
        document["checkpoints"] = [
            {"after": entry.seq + 1, "state_hash": entry.checkpoint} for entry in entries if entry.checkpoint
        ]
        with blaming("the stored run is damaged"):
            return validated(Replay, document)

    def pace(self, run_id: str) -> Pace:
        with self._database.reading() as connection:
            return Pace(**_run_row(connection, run_id).pace or {})

    def add(self, run_id: str, recipe: Recipe, *, parent: str | None = None) -> None:
        """Keep a run for the player. Raises Conflict if the parent already has a child."""
        with self._database.writing() as connection:
            connection.execute(runs.insert(), _new_row(run_id, recipe, "player") | {"parent": parent})

    def add_played(
        self, run_id: str, recipe: Recipe, origin: Origin, replay: Replay, standing: Standing
    ) -> None:
        """Keep a run that was played elsewhere. Raises Conflict if the id is taken."""
        row = _new_row(run_id, recipe, origin) | _progress(len(replay.inputs), standing)
        hashes = {checkpoint.after - 1: checkpoint.state_hash for checkpoint in replay.checkpoints}
        log = [_input_row(run_id, seq, given, hashes.get(seq)) for seq, given in enumerate(replay.inputs)]
        with self._database.writing() as connection:
            connection.execute(runs.insert(), row | {"tracks": replay.tracks})
            if log:
                connection.execute(_ADD_INPUT, log)

    def claim(self, run_id: str) -> int:
        """Take the run over. Only the holder of the newest fence can write to it."""
        with self._database.writing() as connection:
            connection.execute(runs.update().where(runs.c.id == run_id).values(fence=runs.c.fence + 1))
            return int(_run_row(connection, run_id).fence)

    def begin(self, run_id: str, fence: int, standing: Standing) -> None:
        """Record where a run stands before its first input."""
        with self._database.writing() as connection:
            _update_fenced(connection, run_id, fence, _progress(0, standing))

    def note_time(self, run_id: str, fence: int, standing: Standing, pace: Pace | None = None) -> RunInfo:
        """Record how far time alone has taken a run."""
        with self._database.writing() as connection:
            _update_fenced(connection, run_id, fence, _outcome(standing) | _paced(pace))
            return _info(connection, run_id)

    def snapshot(self, run_id: str) -> Snapshot | None:
        with self._database.reading() as connection:
            row = connection.execute(select(snapshots).where(snapshots.c.run == run_id)).first()
        return None if row is None else Snapshot(row.time, row.taken, row.state)

    def keep_snapshot(self, run_id: str, fence: int, snapshot: Snapshot) -> None:
        with self._database.writing() as connection:
            _update_fenced(connection, run_id, fence, {"fence": fence})
            connection.execute(snapshots.delete().where(snapshots.c.run == run_id))
            connection.execute(snapshots.insert(), vars(snapshot) | {"run": run_id})

    def append(
        self,
        run_id: str,
        fence: int,
        seq: int,
        given: Input,
        checkpoint: str | None,
        standing: Standing,
        pace: Pace | None = None,
    ) -> RunInfo:
        """Make an input and its outcome durable together."""
        values = _progress(seq + 1, standing) | _paced(pace)
        with self._database.writing() as connection:
            _update_fenced(connection, run_id, fence, values)
            connection.execute(_ADD_INPUT, _input_row(run_id, seq, given, checkpoint))
            return _info(connection, run_id)


def _update_fenced(connection: Connection, run_id: str, fence: int, values: Fields) -> None:
    if connection.execute(_FENCED_UPDATE, {"run_id": run_id, "held": fence, **values}).rowcount != 1:
        raise Replaced


def _run_row(connection: Connection, run_id: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(select(runs).where(runs.c.id == run_id)).first()
    if row is None:
        raise no_such_run(run_id)
    return row


def _info(connection: Connection, run_id: str) -> RunInfo:
    row = connection.execute(_INFO, {"run_id": run_id}).first()
    if row is None:
        raise no_such_run(run_id)
    return _shown(row)


def _shown(row: Row[*tuple[Any, ...]]) -> RunInfo:
    result = row.result or {}
    over = result.get("over", False)
    is_secret = keeps_secrets(ranked=row.ranked, over=over)
    return RunInfo(
        id=row.id,
        game=row.game,
        preset=row.preset,
        bot=row.bot,
        ranked=row.ranked,
        origin=row.origin,
        over=over,
        inputs=row.input_count,
        parent=row.parent,
        child=row.child,
        has_sequel=row.sequel is not None,
        seed=None if is_secret else row.seed,
        summary=row.summary,
        # Metrics are for the lab, and may count things that the view hides.
        metrics=None if is_secret else result.get("metrics"),
        touched=row.touched,
    )


def _new_row(run_id: str, recipe: Recipe, origin: Origin) -> Fields:
    fresh = {"id": run_id, "origin": origin, "tracks": {}, "fence": 0, "input_count": 0, "touched": _now()}
    return vars(recipe) | fresh


def _progress(count: int, standing: Standing) -> Fields:
    return _outcome(standing) | {"input_count": count}


def _paced(pace: Pace | None) -> Fields:
    return {"pace": vars(pace)} if pace else {}


def _outcome(standing: Standing) -> Fields:
    return vars(standing) | {"result": standing.result.model_dump(), "touched": _now()}


def _input_row(run_id: str, seq: int, given: Input, checkpoint: str | None) -> Fields:
    return {"run": run_id, "seq": seq, "input": given.model_dump(exclude_none=True), "checkpoint": checkpoint}


def _now() -> str:
    """UTC at a fixed width, so that the text sorts as the time does."""
    return datetime.now(UTC).isoformat(timespec="microseconds")
