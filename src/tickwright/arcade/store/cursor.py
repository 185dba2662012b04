"""The cursor track, which is stored in the parts in which it arrives. docs/formats.md has its format."""

import json
import re

from pydantic import Field, field_validator
from sqlalchemy import Connection, Text, cast, func, select

from tickwright.arcade.common.errors import TooLarge
from tickwright.arcade.database.schema import runs, track_parts
from tickwright.arcade.database.statements import inserting
from tickwright.arcade.database.transactions import Database
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.replay import Part

NAME = "cursor"
MAX_PART_BYTES = 32 * 2**10
MAX_TRACK_BYTES = 8 * 2**20
MAX_OTHER_BYTES = 64 * 1024
MAX_PARTS = 10_000
_SAMPLE = r"(?:-?\d{1,10},){5}[0-7]"
_PART = re.compile(rf"{_SAMPLE}(?: {_SAMPLE})*", re.ASCII)
_FORM = f"expected samples of six whole numbers, in at most {MAX_PART_BYTES // 2**10} KiB"
_TOO_LONG = f"the cursor track is over the limit of {MAX_TRACK_BYTES // 2**20} MiB or {MAX_PARTS:,} parts."


class Batch(Part):
    seq: int = Field(ge=0, lt=2**31)
    samples: str

    @field_validator("samples")
    @classmethod
    def _are_samples(cls, samples: str) -> str:
        if not _is_part(samples):
            raise ValueError(_FORM)
        return samples


def check_track(tracks: Fields) -> None:
    parts = tracks.get(NAME, [])
    if len(json.dumps({name: track for name, track in tracks.items() if name != NAME})) > MAX_OTHER_BYTES:
        raise TooLarge(f'field "tracks": holds more than {MAX_OTHER_BYTES // 1024} KiB besides the cursor.')
    if not isinstance(parts, list):
        raise BadInput('field "tracks.cursor": expected a list.')
    if len(parts) > MAX_PARTS or sum(len(part) for part in parts if isinstance(part, str)) > MAX_TRACK_BYTES:
        raise TooLarge(_TOO_LONG)
    for number, part in enumerate(parts):
        if not _is_part(part):
            raise BadInput(f'field "tracks.cursor.{number}": {_FORM}.')


def add_batch(database: Database, run_id: str, batch: Batch) -> None:
    """Of two batches with one `seq`, the first stands."""
    size = func.coalesce(func.sum(func.length(cast(track_parts.c.points, Text))), 0)
    others = track_parts.c.run == run_id, track_parts.c.name == NAME, track_parts.c.seq != batch.seq
    # Not under the lock for writing, which inputs wait for.
    with database.reading() as connection:
        parts, held = connection.execute(select(func.count(), size).where(*others)).one()
    if parts >= MAX_PARTS or held + len(batch.samples) > MAX_TRACK_BYTES:
        raise TooLarge(_TOO_LONG)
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
    return [part for part in parts if _is_part(part)] if isinstance(parts, list) else []


def _is_part(part: object) -> bool:
    return isinstance(part, str) and len(part) <= MAX_PART_BYTES and _PART.fullmatch(part) is not None
