"""Turning a bot's own dials until its runs look like people's.

It matches the means of the metrics and of the counts of moves, on the people's own seeds and setups. They are
taken on a log scale and decorrelated, so that a ratio such as moves a second counts for as much as a total.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256

import numpy as np

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame, Fields
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.human_runs.clusters import Clusters, how_counted, player_numbers
from tickwright.lab.human_runs.folders import Folder, Side, fields_of, frame_of
from tickwright.lab.human_runs.gaps import Gap, questions
from tickwright.lab.human_runs.habits import STAND_INS
from tickwright.lab.human_runs.runs import Start, bots_runs
from tickwright.lab.search.exploiting import OPTIMISM, BotDials
from tickwright.lab.search.journal import Trial
from tickwright.lab.search.searching import Objective, Search, Values, search
from tickwright.lab.statistics.estimates import RISK
from tickwright.lab.statistics.rows import Column, Rows

FEWEST_RUNS = 30
MOST_RUNS = 400
"""Of those to fit on, and of those held out."""
HELD_OUT_ONE_IN = 3
RIDGE = 0.02
"""Of a figure's variance. It keeps two figures that say the same from magnifying their small difference."""


@dataclass(frozen=True)
class Likeness:
    """Of one bot to the people, on the held-out runs."""

    bot: str
    distance: float
    """Between their means, in standard deviations of a run. What chance alone would add is taken off."""
    gaps: list[Gap]

    @property
    def sure(self) -> list[Gap]:
        return [gap for gap in self.gaps if gap.is_sure]

    def document(self) -> Fields:
        differences = list(map(asdict, self.gaps))
        return {
            "bot": self.bot,
            "distance": self.distance,
            "sure": len(self.sure),
            "differences": differences,
        }


@dataclass(frozen=True)
class Fit:
    who: str
    was: dict[str, DialValue]
    search: Search
    runs: int
    held_out_runs: int
    before: Likeness
    after: Likeness
    notes: list[str]

    def document(self) -> Fields:
        return {
            "who": self.who,
            "bot": self.after.bot,
            "dials": self.search.best.values,
            "was": self.was,
            "runs": self.runs,
            "held_out": {
                "runs": self.held_out_runs,
                "before": self.before.document(),
                "after": self.after.document(),
            },
            "trials": len(self.search.trials),
            "resumed": self.search.resumed,
            "notes": self.notes,
        }


def fit(folder: Folder, game: AnyGame, bot: str, dials: Sequence[str], trials: int, runner: Runner) -> Fit:
    variant, turning = folder.variant(game), BotDials(game, bot)
    space, (fitted_on, held_out), who = turning.space(dials), _split(folder), folder.about["who"]
    metrics = [name for name in folder.about["metrics"] if name in variant.job(bot, range(1)).columns()]
    objective = _Distance(variant, turning, fitted_on, metrics)
    question = sha256(fitted_on.rows.drop("source", "row").write_json().encode()).hexdigest()
    found = search(objective, space, range(len(fitted_on.rows)), trials, question, runner)

    def likeness(name: str) -> Likeness:
        bots = _played(variant.job(name, range(1)), held_out.starts(), metrics, runner)
        asked = questions(held_out, bots, metrics, game.manifest)
        changes = _features(bots, metrics, objective.kinds) - _features(held_out, metrics, objective.kinds)
        clusters = Clusters(held_out.rows)
        means = [clusters.mean(column) for column in (changes @ objective.whitening).T]
        distance = max(0.0, sum(mean.value**2 - mean.variance for mean in means)) ** 0.5
        return Likeness(name, distance, [each.gap(held_out, RISK / len(asked)) for each in asked])

    notes = [STAND_INS] * (who != "people") + how_counted(held_out.rows)
    before, after = likeness(bot), likeness(turning.name_with(found.best.values))
    return Fit(who, space.origin, found, len(fitted_on.rows), len(held_out.rows), before, after, notes)


def _split(folder: Folder) -> tuple[Side, Side]:
    """By player, so that nobody is in both parts. Each is shuffled, for trials that stop early."""
    rows, dice = folder.people.rows, np.random.default_rng(0)
    if len(rows) < FEWEST_RUNS:
        raise BadInput(f"{folder.path}: a fit takes at least {FEWEST_RUNS} runs, and this holds {len(rows)}.")
    players = player_numbers(rows)
    # From the busiest down, so that each part gets its share of the runs.
    busiest = np.lexsort([dice.random(players.max() + 1), -np.bincount(players)])
    is_held_out = np.isin(players, busiest[1::HELD_OUT_ONE_IN])
    rows = rows.with_columns(repeat=folder.bots.rows["repeat"])
    order = dice.permutation(len(rows))
    fitted_on, held_out = (
        Side(rows[order[is_held_out[order] == part][:MOST_RUNS]]) for part in (False, True)
    )
    return fitted_on, held_out


def _played(job: Job, starts: Iterable[Start], metrics: list[str], runner: Runner) -> Side:
    return Side(frame_of(list(map(fields_of, bots_runs(job, starts, runner))), metrics))


def _features(side: Side, metrics: list[str], kinds: list[str]) -> Column:
    columns = [*map(side.metric, metrics), *(side.counts("moves", "taken", kind) for kind in kinds)]
    return np.arcsinh(np.column_stack(columns))


class _Distance(Objective):
    """Its seeds are the numbers of the people's runs."""

    def __init__(self, variant: Variant, turning: BotDials, people: Side, metrics: list[str]) -> None:
        self._variant, self._turning, self._metrics = variant, turning, metrics
        self.kinds = sorted(people.names("moves"))
        self._starts, self._wanted = people.starts(), _features(people, metrics, self.kinds)
        self._weights = Clusters(people.rows).weights
        # What no person varies in still counts, as if one run in them all had.
        spread = np.where(np.ptp(self._wanted, axis=0), self._wanted.std(axis=0), len(self._wanted) ** -0.5)
        scaled = (self._wanted - self._wanted.mean(axis=0)) / spread
        likeness = scaled.T @ scaled / len(scaled)
        # Few runs tell little of how the figures go together.
        doubt = min(1.0, RIDGE + len(spread) / len(scaled) / 4)
        sizes, axes = np.linalg.eigh((1 - doubt) * likeness)
        sizes = sizes + doubt + (axes**2).T @ (np.ptp(self._wanted, axis=0) == 0) * (1 - doubt)
        self.whitening = axes / np.sqrt(sizes) / spread[:, None]

    def jobs(self, values: Values, seeds: range) -> list[Job]:
        return [self._variant.job(self._turning.name_with(values), seeds)]

    def tables(self, jobs: Sequence[Job], runner: Runner) -> list[Rows]:
        (job,) = jobs
        bots = _played(job, self._starts[job.seeds.start : job.seeds.stop], self._metrics, runner)
        changes = _features(bots, self._metrics, self.kinds) - self._wanted[job.seeds.start : job.seeds.stop]
        values = {str(at): column for at, column in enumerate((changes @ self.whitening).T)}
        return [
            Rows(job.seeds, values, bots.rows["outcome"].to_list(), bots.rows["state_hash"].to_list(), [])
        ]

    def trial(self, values: Values, seeds: range, tables: Mapping[str, Rows]) -> Trial:
        """Its figures are about in standard errors of the whole sample."""
        (rows,) = tables.values()
        changes = np.column_stack(list(rows.values.values())) * (len(self._starts) / 2) ** 0.5
        weights = self._weights[: len(rows)] / self._weights[: len(rows)].sum()
        means = weights @ changes
        errors = np.sqrt(weights**2 @ (changes - means) ** 2)
        return Trial(values=dict(values), figures=means.tolist(), errors=errors.tolist(), share=1)

    def loss(self, figures: Column, errors: Column, places: Column) -> Column:
        """A dial that the runs say nothing about stays where it was."""
        loss: Column = (figures**2).sum(axis=-1) + (places**2).sum(axis=-1)
        return loss

    def best_case_loss(self, figures: Column, errors: Column, places: Column) -> float:
        return float(self.loss(np.maximum(np.abs(figures) - OPTIMISM * errors, 0), errors, places))
