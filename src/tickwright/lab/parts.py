"""A sweep's rows as a folder of Parquet parts. Each part names its sweep, so two are never mixed."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from tickwright.core.errors import BadInput
from tickwright.core.registry import find_game
from tickwright.lab import extras
from tickwright.lab.plan import Batch, Plan, Row

ROWS_A_PART = 20_000
PLAN_KEY = "tickwright.sweep"


@contextmanager
def parts_in(folder: Path, plan: Plan, rows_a_part: int = ROWS_A_PART) -> Iterator[Callable[[Batch], None]]:
    """Claim a folder, and give the function that adds to it. The same sweep again replaces its rows."""
    extras.require("polars")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadInput(f"{folder}: another sweep is writing there now. Give --out a new folder.") from None
    except OSError as error:
        raise BadInput(f"{folder}: cannot be used as a folder ({error.strerror}).") from None
    with lock:
        writer = _Writer(folder, plan, rows_a_part)
        yield writer.add
        writer.flush()


class _Writer:
    def __init__(self, folder: Path, plan: Plan, rows_a_part: int) -> None:
        self._folder = folder
        self._rows_a_part = rows_a_part
        self._metrics = list(find_game(plan.game).manifest.metrics)
        facts = {"bots": sorted(plan.bots), "seeds": f"{plan.seeds.start}:{plan.seeds.stop}"}
        self._label = json.dumps(asdict(plan) | facts, sort_keys=True)
        self._rows: list[tuple[str, Row]] = []
        self._parts = 0
        self._replaced = list(folder.glob("*.parquet"))
        if any(_label_of(part) != self._label for part in self._replaced):
            raise BadInput(
                f"{folder}: holds rows that are not of this sweep (its game, bots, seeds, dials and setup). "
                "Give --out a new folder."
            )

    def add(self, batch: Batch) -> None:
        for row in batch.rows:
            self._rows.append((batch.bot, row))
            if len(self._rows) == self._rows_a_part:
                self.flush()

    def flush(self) -> None:
        import polars as pl

        if not self._rows:
            return
        bots, rows = zip(*self._rows, strict=True)
        # Every metric is a float, so that all parts have one schema whatever values each happens to hold.
        columns = [
            pl.Series("seed", [row.seed for row in rows], pl.Int64),
            pl.Series("bot", bots, pl.String),
            *(pl.Series(name, [row.metrics.get(name) for row in rows], pl.Float64) for name in self._metrics),
            pl.Series("state_hash", [row.state_hash for row in rows], pl.String),
        ]
        draft = self._folder / ".draft"
        with draft.open("wb") as file:
            pl.DataFrame(columns).write_parquet(file, metadata={PLAN_KEY: self._label})
        while self._replaced:
            self._replaced.pop().unlink()
        draft.replace(self._folder / f"part-{self._parts:06}.parquet")
        self._parts += 1
        self._rows.clear()


def _label_of(part: Path) -> str | None:
    import polars as pl

    try:
        with part.open("rb") as file:
            return pl.read_parquet_metadata(file).get(PLAN_KEY)
    except (OSError, pl.exceptions.PolarsError):
        return None
