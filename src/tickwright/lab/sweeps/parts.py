"""A sweep's rows as a folder of Parquet parts. Each part names its sweep, so two are never mixed."""

from __future__ import annotations

import io
import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.reads import Digests, first_changed, note_read
from tickwright.core.system import extras
from tickwright.core.system.writing import write_atomically
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.sweeps.frames import frame_of
from tickwright.lab.sweeps.plan import FORMAT, Plan

if TYPE_CHECKING:
    import polars as pl

ROWS_A_PART = 20_000
# A kill costs the rows since the last part: a second's worth at first, and never more than a minute's.
FIRST_PART_SECONDS, LONGEST_PART_SECONDS = 1.0, 60.0
LABEL_KEY = "tickwright.sweep"
PART_NAME = re.compile(r"part-(\d{12,})\.parquet")
GO_ON = "The rows that were written are kept, and the same command goes on from there."
SPOKEN = {
    "fingerprint": "version of the rules",
    "revision": "version of the rules",
    "bots": "bots or bot files",
}


class Parts:
    def __init__(self, folder: Path, plan: Plan, read: Digests, resume: bool) -> None:
        """`read` grows as rows are played."""
        self._folder, self._plan, self._read = folder, plan, read
        self._label = plan.label()
        self.found = parts_of(folder)
        """The parts that were there already, by their first row."""
        for path in self.found.values():
            self._refuse_if_foreign(path)
        if self.found and plan.shared.has_unseen_inputs and not resume:
            raise BadInput(
                f"{folder}: holds rows of a simulation that lists no sources, so what it read may have "
                "changed. Give --out a new folder, or add --resume if nothing has."
            )
        self._held: list[pl.DataFrame] = []
        self._held_rows = range(0)
        self._opened = self._flushed = time.monotonic()

    def add(self, first_row: int, rows: Rows) -> None:
        if first_row != self._held_rows.stop:
            self.flush()
        self._held_rows = range(self._held_rows.start if self._held else first_row, first_row + len(rows))
        self._held.append(frame_of(self._plan, first_row, rows))
        patience = min(max(FIRST_PART_SECONDS, (self._flushed - self._opened) / 4), LONGEST_PART_SECONDS)
        if len(self._held_rows) >= ROWS_A_PART or time.monotonic() > self._flushed + patience:
            self.flush()

    def flush(self) -> None:
        import polars as pl

        if not self._held:
            return
        data = io.BytesIO()
        label = json.dumps(self._label | {"read": self._read})
        pl.concat(self._held, rechunk=True).write_parquet(data, metadata={LABEL_KEY: label})
        try:
            write_atomically(part_at(self._folder, self._held_rows.start), data.getvalue())
        except BadInput as error:
            raise BadInput(f"{error} {GO_ON}") from None
        self._held.clear()
        self._flushed = time.monotonic()

    def _refuse_if_foreign(self, path: Path) -> None:
        if "people" in (theirs := label_of(path)):
            raise BadInput(f"{self._folder}: holds people's rows. Give --out a new folder.")
        for key, ours in self._label.items():
            if theirs.get(key) != ours:
                raise BadInput(
                    f"{self._folder}: holds rows that are not of this sweep: they differ in "
                    f"{SPOKEN.get(key, key)}{_difference(theirs.get(key), ours)}. Give --out a new folder."
                )
        if (changed := first_changed(theirs.get("read", {}))) is not None:
            raise BadInput(
                f"{self._folder}: holds rows that are not of this sweep: {changed} has changed since they "
                "were played. Give --out a new folder."
            )
        self._read.update(theirs.get("read", {}))


@contextmanager
def parts_in(folder: Path, plan: Plan, read: Digests, resume: bool) -> Iterator[Parts]:
    """However the sweep ends, the rows that it was given are written."""
    with claimed(folder):
        parts = Parts(folder, plan, read, resume)
        try:
            yield parts
        except BaseException:
            with suppress(BadInput):  # The first fault is the one to report.
                parts.flush()
            raise
        parts.flush()


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    extras.require("polars")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadInput(f"{folder}: another sweep is writing there now. Give --out a new folder.") from None
    except OSError as error:
        raise BadInput(f"{folder}: cannot be used as a folder ({error.strerror}).") from None
    with lock:
        yield


def part_at(folder: Path, first_row: int) -> Path:
    return folder / f"part-{first_row:012}.parquet"


def parts_of(folder: Path) -> dict[int, Path]:
    found = {}
    # A name that starts with a dot is a file manager's, such as macOS leaves on a shared drive.
    for path in folder.glob("[!.]*.parquet"):
        if not (named := PART_NAME.fullmatch(path.name)):
            raise BadInput(f"{path}: is not of this sweep or any other. Keep a sweep in a folder of its own.")
        found[int(named[1])] = path
    note_read(found.values())
    return dict(sorted(found.items()))


def label_of(part: Path) -> Fields:
    import polars as pl

    with _reading(part), part.open("rb") as file:
        label: Fields = json.loads(pl.read_parquet_metadata(file)[LABEL_KEY])
        if label["format"] > FORMAT:
            raise BadInput(f"{part}: was written by a newer Tickwright. Upgrade Tickwright.")
    return label


def read_part(part: Path) -> pl.DataFrame:
    import polars as pl

    with _reading(part):
        return pl.read_parquet(part.read_bytes())


@contextmanager
def _reading(part: Path) -> Iterator[None]:
    import polars as pl

    try:
        yield
    except (OSError, KeyError, TypeError, json.JSONDecodeError, pl.exceptions.PolarsError):
        raise BadInput(
            f"{part}: is damaged, or is not of this sweep. Move it away, and a sweep plays its rows again."
        ) from None


def _difference(theirs: object, ours: object) -> str:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        name = next(name for name in (*theirs, *ours) if theirs.get(name, ...) != ours.get(name, ...))
        return f" ({name})"
    return f" ({theirs} there, {ours} here)"
