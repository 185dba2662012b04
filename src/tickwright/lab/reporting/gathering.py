"""Playing all that a report tells of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tickwright.core.bots import playing
from tickwright.core.bots.names import find_bot
from tickwright.core.errors import unknown
from tickwright.core.game import Event
from tickwright.core.playback import play_back, restart
from tickwright.core.run import Run
from tickwright.core.system import extras
from tickwright.lab.auditing.worth import Tables, tables_for
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.shared_runs import SharedRuns
from tickwright.lab.execution.subjects import require_bot
from tickwright.lab.options import USUAL_STEP
from tickwright.lab.reporting.start_effects import StartEffects, start_effects
from tickwright.lab.reporting.time_budget import TimeBudget
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.statistics.estimates import Estimate
from tickwright.lab.statistics.merit import Merit, seed_at
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.seeds import require_size
from tickwright.lab.statistics.tally import ActionUse, summarise
from tickwright.lab.studies.ablating import Ablation, ablate, mechanics
from tickwright.lab.studies.dial_sensitivity import DialStep, sensitivity
from tickwright.lab.studies.ladders import BotResult, results_of, skill_curve
from tickwright.lab.targets.judging import judge
from tickwright.lab.targets.target_file import MAX_SEEDS, Targets, dial_names, usual_dials, usual_ranges
from tickwright.lab.targets.verdicts import Judgement

if TYPE_CHECKING:
    from tickwright.lab.reporting.people_page import PeopleSection

FEATURED = 5
# The slow studies play a share of the seeds.
SEEDS_A_THINKING_SEED = 50
SEEDS_A_COUNTED_SEED = 20
SEEDS_A_REPEATED_SEED = 4
FEWEST_SEEDS = 3
REPEATS = 4


@dataclass(frozen=True)
class SampleRun:
    caption: str
    result: BotResult
    run: Run
    events: list[Event]


@dataclass(frozen=True)
class Report:
    variant: Variant
    seeds: range
    bot: str
    judgement: Judgement | None
    left_out: list[str]
    """The bots that were too slow to play."""
    ladder: list[BotResult]
    """The best first."""
    featured: list[BotResult]
    thinking: dict[int, BotResult]
    actions: dict[str, tuple[ActionUse, int]]
    seed_luck: dict[str, Estimate]
    starts: list[StartEffects]
    ablations: list[Ablation]
    dial_steps: list[DialStep]
    sample_runs: list[SampleRun]
    tables: Tables | None
    """Of the chosen bot. A simulation has none."""
    people: "PeopleSection | None"


def gather(
    variant: Variant,
    targets: Targets | None,
    bot: str,
    seeds: range | None,
    dials: Sequence[str],
    budgets: Sequence[int],
    runner: Runner,
    people: Path | None = None,
) -> Report:
    """With no seeds, it judges as `judge` does, and fits the other studies to their time."""
    extras.require("jinja2")
    runs, given = SharedRuns(runner), seeds
    time_budget = TimeBudget(variant, runs, is_brief=given is None)
    seeds = usual_ranges(targets)[1] if seeds is None else seeds
    require_size(seeds, 2, MAX_SEEDS)
    score = variant.game.manifest.score
    for name in dials:
        if name not in variant.game.dials:
            raise unknown("dial", name, variant.game.dials)
    for name in (
        bot,
        *(f"rollout:budget={each}" for each in budgets if not isinstance(variant.game, Simulation)),
    ):
        require_bot(variant.game, name)
    has_moves = not isinstance(variant.game, Simulation)
    beside = None if people is None else _people(people, variant, bot, seeds, time_budget, runner)
    judgement = judge(variant, targets, given, runs) if targets and targets.each else None
    ladder = _ladder(variant, targets, bot, seeds, runs, time_budget)
    tables = {} if targets is None else _played_for(variant, targets, seeds, runs)
    # The bot that the dials are tried with may be one of the slow ones.
    its_seeds = seeds if targets is None else targets.share_of(seeds, bot)
    featured = _featured(ladder, bot, judgement, tables)
    chosen = next(result for result in ladder if result.bot == bot)
    thinking = {}
    if has_moves:
        length = chosen.summary.metrics["game_time"].mean
        thinking = skill_curve(
            variant, *time_budget.thinking(budgets, _some(seeds, SEEDS_A_THINKING_SEED), length), runner
        )
    names = dials or dial_names(usual_dials(variant.game, targets))
    ablated = time_budget.ablated_seeds(bot, its_seeds, mechanics(variant, targets).values())
    stepped = time_budget.paired_seeds(bot, its_seeds, 2 * len(names))
    return Report(
        variant=variant,
        seeds=seeds,
        bot=bot,
        judgement=judgement,
        left_out=[f"rollout:budget={each}" for each in sorted({*budgets} - {*thinking}) if has_moves],
        ladder=ladder,
        featured=featured,
        thinking=thinking,
        actions=_actions(variant, featured, seeds, runs, time_budget) if has_moves else {},
        seed_luck=_seed_luck(variant, featured, runner, time_budget) if has_moves else {},
        starts=[] if targets is None else start_effects(variant, targets, tables),
        ablations=ablate(variant, targets, bot, ablated, score, runs),
        dial_steps=sensitivity(variant, names, bot, stepped, score, USUAL_STEP, runs),
        sample_runs=_sample_runs(variant, chosen, ladder[0], runner) if has_moves else [],
        tables=tables_for(variant, bot, its_seeds, runner, time_budget.seconds_for_tables)
        if has_moves
        else None,
        people=beside,
    )


def _people(
    path: Path, variant: Variant, bot: str, seeds: range, time_budget: TimeBudget, runner: Runner
) -> "PeopleSection":
    """Worth is measured with the report's bot, since a stranger's folder must not choose code to run."""
    extras.require("polars")
    from tickwright.lab.human_runs.folders import Folder
    from tickwright.lab.human_runs.habits import Worth, habits_in
    from tickwright.lab.reporting.people_page import PeopleSection

    worth = Worth(bot, seeds, time_budget.seconds_for_tables)
    return PeopleSection.of(habits_in(Folder.read(path), variant.game, worth, runner))


def _some(seeds: range, one_in: int) -> range:
    return seeds[: max(FEWEST_SEEDS, len(seeds) // one_in)]


def _ladder(
    variant: Variant,
    targets: Targets | None,
    bot: str,
    seeds: range,
    runs: SharedRuns,
    time_budget: TimeBudget,
) -> list[BotResult]:
    """The game's own bots, `random`, and any other that the report or a target names."""
    game = variant.game
    named = [] if targets is None else [job.bot for job in targets.jobs(variant, seeds)]
    general = [] if isinstance(game, Simulation) else ["random"]
    jobs = time_budget.ladder_jobs(
        [
            variant.job(name, seeds if targets is None else targets.share_of(seeds, name))
            for name in dict.fromkeys([*named, *game.bots, *general, bot])
        ]
    )
    results = results_of(variant, jobs, runs.tables(jobs, "Playing every bot"))
    results.sort(key=lambda result: -Merit.of(game.manifest).column(result.rows).mean())
    return results


def _played_for(variant: Variant, targets: Targets, seeds: range, runs: SharedRuns) -> dict[str, Rows]:
    """The rows of the targets' players, as far as they have been played."""
    jobs = [replace(job, seeds=job.seeds[: runs.count(job)]) for job in targets.jobs(variant, seeds)]
    return dict(zip((job.player for job in jobs), runs.tables(jobs), strict=True))


def _featured(
    ladder: list[BotResult], bot: str, judgement: Judgement | None, targeted: Iterable[str]
) -> list[BotResult]:
    """As many as one chart can show: the chosen bot, the ends of the ladder, and those that targets name."""
    by_name = {result.bot: result for result in ladder}
    named = judgement.best.values() if judgement else ()
    chosen: list[BotResult] = []
    for name in (
        bot,
        ladder[0].bot,
        *named,
        "random",
        ladder[-1].bot,
        ladder[len(ladder) // 2].bot,
        *targeted,
    ):
        # One bot can go by two names.
        if name in by_name and all(by_name[name].rows.hashes != other.rows.hashes for other in chosen):
            chosen.append(by_name[name])
    names = [result.bot for result in chosen[:FEATURED]]
    return [result for result in ladder if result.bot in names]


def _actions(
    variant: Variant, results: list[BotResult], seeds: range, runs: SharedRuns, time_budget: TimeBudget
) -> dict[str, tuple[ActionUse, int]]:
    few = _some(seeds, SEEDS_A_COUNTED_SEED)
    jobs = time_budget.small_study([variant.job(result.bot, few, actions=True) for result in results])
    uses = [summarise(rows).actions for rows in runs.tables(jobs, "Counting actions")]
    return {job.bot: (use, len(job.seeds)) for job, use in zip(jobs, uses, strict=True) if use is not None}


def _seed_luck(
    variant: Variant, results: list[BotResult], runner: Runner, time_budget: TimeBudget
) -> dict[str, Estimate]:
    """Only for the bots that roll dice of their own. For the rest, the seed decides everything."""
    score = variant.game.manifest.score
    # A bot that always scores the same has no variance to share out.
    results = [result for result in results if len(set(result.rows.values[score])) > 1]
    trials = runner.tables(
        [variant.job(result.bot, result.rows.seeds[:FEWEST_SEEDS], repeats=2) for result in results]
    )
    jobs = [
        variant.job(result.bot, _some(result.rows.seeds, SEEDS_A_REPEATED_SEED), repeats=REPEATS)
        for result, rows in zip(results, trials, strict=True)
        if rows.hashes[::2] != rows.hashes[1::2]
    ]
    jobs = time_budget.small_study(jobs)
    found = [summarise(rows, REPEATS).seed_luck for rows in runner.tables(jobs, "Repeating seeds")]
    return {job.bot: luck[score] for job, luck in zip(jobs, found, strict=True) if score in luck}


def _sample_runs(variant: Variant, chosen: BotResult, top: BotResult, runner: Runner) -> list[SampleRun]:
    picks = [("A typical run", chosen, 0.5), ("The worst run", chosen, 0.0), ("The best run", chosen, 1.0)]
    if top is not chosen:
        picks.append(("A typical run of the best bot", top, 0.5))
    runner.warm(variant.game)
    sample_runs = []
    for caption, result, place in picks:
        run = Run(
            variant.rules,
            seed_at(result.rows, place, variant.game.manifest),
            variant.setup,
            result.bot,
        )
        replay = playing.play(run, find_bot(variant.game, result.bot), tick_limit=variant.tick_limit).replay()
        events = [event for batch in play_back(replay, restart(replay)) for event in batch]
        marked = [event for event in events if event.get("mark")]
        sample_runs.append(SampleRun(caption, result, run, marked or events))
    return sample_runs
