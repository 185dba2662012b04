"""Comparing two sets of dials, or two setups, under the same code."""

from collections.abc import Iterator

from tickwright.core.bots import playing
from tickwright.core.run import Run
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.studies.changes.comparison import ChangedRuns, Comparison, PlayerComparison
from tickwright.lab.studies.changes.places import located
from tickwright.lab.studies.changes.steps import steps_of
from tickwright.lab.studies.changes.wording import played_each_way, settings_that_differ
from tickwright.lab.studies.comparing import paired


def compare_variants(before: Variant, after: Variant, bot: str, seeds: range, runner: Runner) -> Comparison:
    old, new, changed = before.job(bot, seeds), after.job(bot, seeds), ChangedRuns()
    effects, first = paired(old, [new], runner, changed.add)[0], None
    if changed.first is not None:
        seed, results = seeds[changed.first[0]], changed.first[1]
        sides = None if isinstance(old.game, Simulation) else (steps_on(old, seed), steps_on(new, seed))
        first = located(seed, results, sides)
    sample, score = played_each_way(old, changed.runs), before.game.manifest.score
    player = PlayerComparison(bot, effects, sample, score, first_difference=first, **changed.counts())
    notes = settings_that_differ(*({"dials": job.dials, "setup": job.setup} for job in (old, new)))
    notes = notes or ["Nothing was changed: both sides have the same dials and setup."]
    return Comparison("without the change", "with it", [player], notes)


def steps_on(job: Job, seed: int) -> Iterator[str]:
    run = Run(job.rules(), seed, job.setup, job.bot)
    yield from steps_of(playing.play(run, job.loaded_bot(), tick_limit=job.tick_limit))
