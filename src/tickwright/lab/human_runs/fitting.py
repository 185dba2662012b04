"""Turning a bot's own dials until its runs look like people's.

It matches the means of the metrics, endings, moves and picks, on the people's own seeds and setups. They are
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

FEWEST_RUNS, FEWEST_HELD_OUT = 30, 6
MOST_RUNS = 400
"""Of those to fit on, and of those held out."""
HELD_OUT_ONE_IN = 3
MOST_PICKS = 12
"""The most often offered. The rest would add more noise than they tell."""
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
    space, (fitted_on, held_out), who = turning.space(dials), split(folder), folder.about["who"]
    measured = variant.job(bot, range(1)).columns()
    metrics = [name for name in folder.about["metrics"] if name in measured]
    objective = _Distance(variant, turning, fitted_on, metrics)
    question = sha256(fitted_on.rows.drop("source", "row").write_json().encode()).hexdigest()
    found = search(objective, space, range(len(fitted_on.rows)), trials, question, runner)

    def likeness(name: str) -> Likeness:
        bots = _played(variant.job(name, range(1)), held_out.starts(), metrics, runner)
        asked = questions(held_out, bots, metrics, game.manifest)
        changes = objective.measure(bots) - objective.measure(held_out)
        clusters = Clusters(held_out.rows)
        means = [clusters.mean(column) for column in changes.T]
        distance = max(0.0, sum(mean.value**2 - mean.variance for mean in means)) ** 0.5
        return Likeness(name, distance, [each.gap(held_out, RISK / max(len(asked), 1)) for each in asked])

    notes = [STAND_INS] * (who != "people") + how_counted(held_out.rows)
    if set(fitted_on.rows["player"].drop_nulls()) & set(held_out.rows["player"]):
        notes.append("There are too few players to hold any out, so the held-out runs are by the same ones.")
    before, after = likeness(bot), likeness(turning.name_with(found.best.values))
    return Fit(who, space.origin, found, len(fitted_on.rows), len(held_out.rows), before, after, notes)


def split(folder: Folder) -> tuple[Side, Side]:
    """By player, if that holds out enough runs. Each part is shuffled, for trials that stop early."""
    rows, dice = folder.people.rows, np.random.default_rng(0)
    if len(rows) < FEWEST_RUNS:
        raise BadInput(f"{folder.path}: a fit takes at least {FEWEST_RUNS} runs, and this holds {len(rows)}.")
    players = player_numbers(rows)
    # From the busiest down, so that each part gets its share of the runs.
    busiest = np.lexsort([dice.random(players.max() + 1), -np.bincount(players)])
    is_held_out = np.isin(players, busiest[1::HELD_OUT_ONE_IN])
    if is_held_out.sum() < FEWEST_HELD_OUT:
        is_held_out = np.arange(len(rows)) % HELD_OUT_ONE_IN == 1
    rows = rows.with_columns(repeat=folder.bots.rows["repeat"])
    order = dice.permutation(len(rows))
    fitted_on, held_out = (
        Side(rows[order[is_held_out[order] == part][:MOST_RUNS]]) for part in (False, True)
    )
    return fitted_on, held_out


def _played(job: Job, starts: Iterable[Start], metrics: list[str], runner: Runner) -> Side:
    return Side(frame_of(list(map(fields_of, bots_runs(job, starts, runner))), metrics))


class _Yardstick:
    """Measures a run along axes on which the people's runs are uncorrelated, and each varies by about 1."""

    def __init__(self, people: Side, metrics: list[str]) -> None:
        self._metrics, self._kinds = metrics, sorted(people.names("moves"))
        self._outcomes = people.rows["outcome"].unique().sort().to_list()
        counts = {name: people.takes_and_offers(name) for name in sorted(people.names("picks"))}
        commonest = sorted(counts, key=lambda name: -counts[name][1].sum())[:MOST_PICKS]
        self._rates = {name: counts[name][0].sum() / max(counts[name][1].sum(), 1) for name in commonest}
        figures = self._figures(people)
        runs, is_constant = len(figures), np.ptp(figures, axis=0) == 0
        # What no person varies in still counts, as if one run of them all had.
        spread = np.where(is_constant, runs**-0.5, figures.std(axis=0))
        scaled = (figures - figures.mean(axis=0)) / spread
        sizes, axes = np.linalg.eigh(scaled.T @ scaled / runs + np.diag(is_constant))
        # Few runs tell little of how the figures go together.
        doubt = min(1.0, RIDGE + len(spread) / runs / 4)
        self._axes = axes / np.sqrt((1 - doubt) * sizes + doubt) / spread[:, None]

    def __call__(self, side: Side) -> Column:
        """A line for each run."""
        measured: Column = self._figures(side) @ self._axes
        return measured

    def _figures(self, side: Side) -> Column:
        columns = [*map(side.metric, self._metrics), *map(side.ended, self._outcomes)]
        columns += [side.counts("moves", "taken", kind) for kind in self._kinds]
        for name, rate in self._rates.items():
            takes, offers = side.takes_and_offers(name)
            columns.append(takes - rate * offers)
        figures: Column = np.arcsinh(np.column_stack(columns))
        return figures


class _Distance(Objective):
    """Its seeds are the numbers of the people's runs."""

    def __init__(self, variant: Variant, turning: BotDials, people: Side, metrics: list[str]) -> None:
        self._variant, self._turning, self._metrics = variant, turning, metrics
        self.measure = _Yardstick(people, metrics)
        self._starts, self._wanted = people.starts(), self.measure(people)
        self._weights = Clusters(people.rows).weights

    def jobs(self, values: Values, seeds: range) -> list[Job]:
        return [self._variant.job(self._turning.name_with(values), seeds)]

    def tables(self, jobs: Sequence[Job], runner: Runner) -> list[Rows]:
        (job,) = jobs
        bots = _played(job, self._starts[job.seeds.start : job.seeds.stop], self._metrics, runner)
        changes = self.measure(bots) - self._wanted[job.seeds.start : job.seeds.stop]
        values = {str(at): column for at, column in enumerate(changes.T)}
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
