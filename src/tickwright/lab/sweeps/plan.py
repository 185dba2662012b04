"""All that a sweep plays. Its rows are numbered by bot, then point of the grid, then seed, then repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Self

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.core.game import Fields
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.statistics.seeds import size_of, spell_seeds
from tickwright.lab.sweeps.grid import Grid, points_of

FORMAT = 1
SIMULATED = "(a simulation)"
"""In place of a game's id. A folder never names a program."""


@dataclass(frozen=True)
class Plan:
    by_bot: list[Job]
    grid: Grid

    @classmethod
    def of(
        cls,
        variant: Variant,
        bots: Sequence[str],
        seeds: range,
        grid: Grid | None = None,
        *,
        repeats: int = 1,
        probes: bool = False,
        actions: bool = False,
    ) -> Self:
        if not bots:
            raise BadInput("name at least one bot.")
        for point in points_of(grid) if grid else ():
            variant.changed(point).rules.checked_setup(variant.setup)
        with blaming("--bot"):
            # By name, so that the order in which bots are listed changes no digest.
            jobs = [
                variant.job(bot, seeds, repeats=repeats, probes=probes, actions=actions)
                for bot in sorted(set(bots))
            ]
        return cls(jobs, grid or {})

    @cached_property
    def points(self) -> list[dict[str, DialValue]]:
        return points_of(self.grid)

    @property
    def shared(self) -> Job:
        """Any of its jobs, for what they have in common."""
        return self.by_bot[0]

    @property
    def rows_a_cell(self) -> int:
        """A cell is one bot at one point."""
        return size_of(self.shared.seeds) * self.shared.repeats

    @property
    def games(self) -> int:
        return len(self.by_bot) * len(self.points) * self.rows_a_cell

    def cell_of(self, row: int) -> tuple[Job, dict[str, DialValue]]:
        bot, point = divmod(row // self.rows_a_cell, len(self.points))
        return self.by_bot[bot], self.points[point]

    def jobs(self, rows: range) -> Iterator[Job]:
        """The jobs that make these rows, which begin and end at whole seeds."""
        while rows:
            job, point = self.cell_of(rows.start)
            seeds = job.seeds[rows.start % self.rows_a_cell // job.repeats :][: size_of(rows) // job.repeats]
            yield replace(job, dials=job.dials | point, seeds=seeds)
            rows = rows[size_of(seeds) * job.repeats :]

    def label(self) -> Fields:
        """What two sweeps must agree on if their rows are to share a folder."""
        job = self.shared
        return {
            "format": FORMAT,
            "game": SIMULATED if isinstance(job.game, Simulation) else job.game,
            "revision": job.revision,
            "fingerprint": job.fingerprint,
            "dials": {name: value for name, value in job.dials.items() if name not in self.grid},
            "grid": self.grid,
            "setup": job.setup,
            "tick_limit": job.tick_limit,
            "bots": {each.bot: _hash_of(each.bot_source) for each in self.by_bot},
            "seeds": spell_seeds(job.seeds),
            "repeats": job.repeats,
            "probes": job.probes,
            "actions": job.actions,
        }


def _hash_of(source: str | None) -> str | None:
    return None if source is None else sha256(source.encode()).hexdigest()
