"""The loop that tuning, exploit search and fitting share: propose, race, keep."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Job
from tickwright.lab.execution.runner import Runner
from tickwright.lab.search.journal import Journal, Trial
from tickwright.lab.search.proposals import Proposer, figures_of
from tickwright.lab.search.space import Space
from tickwright.lab.statistics.rows import Column, Rows
from tickwright.lab.statistics.seeds import overlap, require_size, spell_seeds
from tickwright.lab.targets.target_file import MAX_SEEDS

SEED_SHARES = (1 / 8, 1 / 3, 1.0)
FEWEST_IN_A_ROUND = 30
Values = Mapping[str, DialValue]


class Objective(ABC):
    @abstractmethod
    def jobs(self, values: Values, seeds: range) -> list[Job]: ...

    def tables(self, jobs: Sequence[Job], runner: Runner) -> list[Rows]:
        return runner.tables(jobs)

    @abstractmethod
    def trial(self, values: Values, seeds: range, tables: Mapping[str, Rows]) -> Trial:
        """What the runs of those jobs say."""

    @abstractmethod
    def loss(self, figures: Column, errors: Column, places: Column) -> Column: ...

    @abstractmethod
    def best_case_loss(self, figures: Column, errors: Column, places: Column) -> float:
        """The least loss that more seeds could yet show."""

    def is_worth_trying(self, values: Values, places: Column, best_loss: float) -> bool:
        return True


@dataclass(frozen=True)
class Search:
    trials: list[Trial]
    best: Trial
    resumed: int


def check_search(seeds: range, held_out: range) -> None:
    extras.require("optuna")
    for each in (seeds, held_out):
        require_size(each, 2, MAX_SEEDS)
    if overlap(seeds, held_out):
        raise BadInput(
            f"the seeds to search on, {spell_seeds(seeds)}, overlap the held-out ones, "
            f"{spell_seeds(held_out)}. Change --seeds or --held-out."
        )


def search(
    objective: Objective,
    space: Space,
    seeds: range,
    count: int,
    question: object,
    runner: Runner,
    *,
    resume: bool = False,
) -> Search:
    """Until there are `count` trials, those of earlier runs included, or nothing is left to try."""
    first_jobs = objective.jobs(space.origin, seeds)
    journal = Journal(
        [question, space.axes, first_jobs], runner.read, afresh=first_jobs[0].has_unseen_inputs and not resume
    )
    resumed = min(len(journal.trials), count)

    def loss_of(trial: Trial) -> float:
        return float(objective.loss(figures_of(trial), np.array(trial.errors), space.places(trial.values)))

    def best() -> Trial:
        return min((trial for trial in journal.trials[:count] if trial.share == 1), key=loss_of)

    runner.ready(first_jobs[0])
    with runner.bar(f"Searching: {count:,} trials") as progress:
        if not journal.trials:
            journal.add(_race(objective, space.origin, seeds, runner, lambda trial: True))
        while len(journal.trials) < count:
            progress(len(journal.trials) / count)
            to_beat = loss_of(best())
            if (values := _next(objective, space, journal.trials, best(), to_beat)) is None:
                break

            def could_win(trial: Trial, to_beat: float = to_beat) -> bool:
                errors, places = np.array(trial.errors), space.places(trial.values)
                return objective.best_case_loss(figures_of(trial), errors, places) < to_beat

            journal.add(_race(objective, values, seeds, runner, could_win))
    return Search(journal.trials[:count], best(), resumed)


def _next(
    objective: Objective, space: Space, trials: list[Trial], best: Trial, to_beat: float
) -> Values | None:
    tried = [trial.values for trial in trials]
    for places in Proposer(space, objective.loss, trials, best).candidates():
        values = space.values(places)
        if values not in tried and objective.is_worth_trying(values, space.places(values), to_beat):
            return values
    return None


def _race(
    objective: Objective, values: Values, seeds: range, runner: Runner, could_win: Callable[[Trial], bool]
) -> Trial:
    """Play more and more of the seeds, for as long as the trial could still be the best."""
    tables: dict[str, Rows] = {}
    for share in (share for share in SEED_SHARES if share == 1 or share * len(seeds) >= FEWEST_IN_A_ROUND):
        played = seeds[: round(share * len(seeds))]
        jobs = [
            replace(job, seeds=job.seeds[len(tables.get(job.player, ())) :])
            for job in objective.jobs(values, played)
        ]
        jobs = [job for job in jobs if job.seeds]
        for job, rows in zip(jobs, objective.tables(jobs, runner), strict=True):
            tables[job.player] = Rows.joined([tables[job.player], rows]) if job.player in tables else rows
        trial = objective.trial(values, played, tables).model_copy(update={"share": share})
        if not could_win(trial):
            break
    return trial
