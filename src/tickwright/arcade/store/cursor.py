"""The cursor track, which is stored in the parts in which it arrives."""

from sqlalchemy import Connection, Text, cast, func, select

from tickwright.arcade.common.errors import TooLarge
from tickwright.arcade.database.schema import runs, track_parts
from tickwright.arcade.database.statements import inserting
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.live.cursor_track import MAX_PARTS, MAX_TRACK_BYTES, NAME, TOO_LONG, Batch, is_part
from tickwright.core.game import Fields


def add_batch(database: Database, run_id: str, batch: Batch) -> None:
    """Of two batches with one `seq`, the first stands."""
    size = func.coalesce(func.sum(func.length(cast(track_parts.c.points, Text))), 0)
    others = track_parts.c.run == run_id, track_parts.c.name == NAME, track_parts.c.seq != batch.seq
    # Not under the lock for writing, which inputs wait for.
    with database.reading() as connection:
        parts, held = connection.execute(select(func.count(), size).where(*others)).one()
    if parts >= MAX_PARTS or held + len(batch.samples) > MAX_TRACK_BYTES:
        raise TooLarge(TOO_LONG)
    row = {"run": run_id, "name": NAME, "seq": batch.seq, "points": batch.samples}
    with database.writing() as connection:
        connection.execute(inserting(connection, track_parts).on_conflict_do_nothing(), row)


def with_recorded(connection: Connection, run_id: str, tracks: Fields) -> Fields:
    """The tracks that a run came with, and the one recorded here."""
    query = select(track_parts.c.points).filter_by(run=run_id, name=NAME).order_by(track_parts.c.seq)
    parts = list(connection.scalars(query))
    return tracks | {NAME: parts} if parts else tracks


def track_of(database: Database, run_id: str) -> list[str]:
    """What the viewer can draw. A file that `tickwright watch` brought in may hold anything."""
    with database.reading() as connection:
        tracks = connection.scalar(select(runs.c.tracks).filter_by(id=run_id)) or {}
        parts = with_recorded(connection, run_id, tracks).get(NAME)
    return [part for part in parts if is_part(part)] if isinstance(parts, list) else []
