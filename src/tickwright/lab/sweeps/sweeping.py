"""Playing a plan, less the rows that its folder already holds."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from statistics import fmean

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.game import Progress
from tickwright.core.rules import HASH_DIGITS
from tickwright.lab.execution.runner import Runner
from tickwright.lab.statistics.estimates import Estimate
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.tally import Summary, Tally
from tickwright.lab.sweeps.frames import rows_in
from tickwright.lab.sweeps.parts import Parts, parts_in, read_part
from tickwright.lab.sweeps.plan import Plan

Keep = Callable[[int, Rows], None]


@dataclass(frozen=True)
class Cell:
    bot: str
    point: dict[str, DialValue]
    summary: Summary


@dataclass(frozen=True)
class Findings:
    games: int
    resumed: int
    """How many of them were read from the folder. The speeds leave those out."""
    seconds: float
    games_per_second: float
    ticks_per_second: float
    digest: str
    cells: list[Cell]

    def by_bot(self) -> dict[str, dict[str, Estimate]]:
        """Each bot's metrics, averaged over the grid."""
        cells: dict[str, list[dict[str, Estimate]]] = {}
        for cell in self.cells:
            cells.setdefault(cell.bot, []).append(cell.summary.metrics)
        return {
            bot: {metric: _averaged([each[metric] for each in found]) for metric in found[0]}
            for bot, found in cells.items()
        }


def run_sweep(
    plan: Plan, runner: Runner, out: Path | None = None, keep: Keep | None = None, *, resume: bool = False
) -> Findings:
    """`keep` is handed all the rows in order, each batch with the number of its first."""
    with ExitStack() as held:
        parts = None if out is None else held.enter_context(parts_in(out, plan, runner.read, resume))
        import_module("scipy.special")  # The intervals need it, and start-up is no part of the rate.
        runner.ready(plan.shared)
        progress = held.enter_context(runner.bar(f"Playing {plan.games:,} games"))
        sweep = _Sweep(plan, runner, parts, progress, keep)
        for first_row, path in parts.found.items() if parts else ():
            sweep.read(first_row, path)
        sweep.play_until(plan.games)
    return sweep.findings()


class _Sweep:
    def __init__(
        self, plan: Plan, runner: Runner, parts: Parts | None, progress: Progress, keep: Keep | None
    ) -> None:
        self._plan, self._runner, self._parts, self._progress, self._keep = (
            plan,
            runner,
            parts,
            progress,
            keep,
        )
        self._digest = sha256()
        self._cells: list[Cell] = []
        self._tally = Tally(plan.shared.repeats)
        self._row = self._played = 0
        self._ticks = self._seconds = 0.0

    def read(self, first_row: int, path: Path) -> None:
        frame = read_part(path)
        is_in_place = self._row <= first_row <= self._plan.games - frame.height
        if not (is_in_place and "row" in frame.columns and frame["row"].first() == first_row):
            raise BadInput(f"{path}: does not hold the rows that its name says. Move it away.")
        self.play_until(first_row)
        for rows in rows_in(self._plan, first_row, frame):
            self._count(rows)

    def play_until(self, stop: int) -> None:
        started = time.perf_counter()
        for _, rows in self._runner.batches(self._plan.jobs(range(self._row, stop))):
            if self._parts is not None:
                self._parts.add(self._row, rows)
            self._played += len(rows)
            self._ticks += float(rows.values["game_time"].sum()) if "game_time" in rows.values else 0
            self._count(rows)
            finished = time.perf_counter()
            self._seconds, started = self._seconds + finished - started, finished

    def findings(self) -> Findings:
        seconds = self._seconds
        return Findings(
            games=self._row,
            resumed=self._row - self._played,
            seconds=seconds,
            games_per_second=self._played / seconds if seconds else 0.0,
            ticks_per_second=self._ticks / seconds if seconds else 0.0,
            digest=self._digest.hexdigest()[:HASH_DIGITS],
            cells=self._cells,
        )

    def _count(self, rows: Rows) -> None:
        if self._keep is not None:
            self._keep(self._row, rows)
        job, point = self._plan.cell_of(self._row)
        self._digest.update("".join(rows.hashes).encode())
        self._tally.add(rows)
        self._row += len(rows)
        if self._row % self._plan.rows_a_cell == 0:
            self._cells.append(Cell(job.bot, point, self._tally.summary()))
            self._tally = Tally(job.repeats)
        self._progress(self._row / self._plan.games)


def _averaged(estimates: list[Estimate]) -> Estimate:
    """Points share their seeds, so their errors may add up in full. Averaging the ends allows for that."""
    lows = [each.low for each in estimates if each.low is not None]
    highs = [each.high for each in estimates if each.high is not None]
    mean = fmean(each.mean for each in estimates)
    return Estimate(
        mean,
        fmean(lows) if lows else None,
        fmean(highs) if highs else None,
        estimates[0].n,
        any(each.needs_seeds for each in estimates),
    )
