"""Each study's options and steps, and its Python function. docs/lab.md lists the columns.

A study imports what it needs when it runs, so that `tickwright --help` pays for none of it. Its options are
read from its annotations, which must therefore not be postponed.
"""

from dataclasses import KW_ONLY, asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from tickwright.core.errors import BadInput, quoted
from tickwright.core.plain import plain
from tickwright.lab import options
from tickwright.lab.api.compare import Compare
from tickwright.lab.api.results import Exploited, Tuned, effect_table, finding_table, table
from tickwright.lab.api.study import Study, function_for
from tickwright.lab.options import USUAL_STEP, File, Flag, Names, names_in, path_if_any

if TYPE_CHECKING:
    import polars as pl

    from tickwright.core.run import Run
    from tickwright.lab.api.context import Context
    from tickwright.lab.auditing import results as audit_results
    from tickwright.lab.reporting import gathering
    from tickwright.lab.search import exploiting, tuning
    from tickwright.lab.statistics.estimates import Estimate
    from tickwright.lab.studies.ablating import Ablation
    from tickwright.lab.studies.dial_sensitivity import DialStep
    from tickwright.lab.sweeps.plan import Plan
    from tickwright.lab.sweeps.sweeping import Findings
    from tickwright.lab.targets.verdicts import Judgement


@dataclass
class Sweep(Study["tuple[Plan, Findings]", "pl.DataFrame"]):
    """A row for each run. With `out`, the rows are kept in that folder, and the same call resumes."""

    bots: options.Bots = None
    seeds: options.Seeds = "0:1000"
    _: KW_ONLY
    grid: options.Grid = None
    repeats: Annotated[
        int, Flag("--repeats", "N", "Play each seed N times, with other dice for the bot.", int, (1, 1000))
    ] = 1
    actions: Annotated[bool, Flag("--actions", None, "Count choices and kinds of action. Slower.", bool)] = (
        False
    )
    probes: Annotated[bool, Flag("--probes", None, "Take the game's slow metrics too.", bool)] = False
    out: Annotated[
        File | None, Flag("--out", "DIR", "Write a Parquet row a run here, or go on doing so.", Path)
    ] = None
    resume: options.Resume = False

    def run(self, lab: "Context", frames: "list[pl.DataFrame] | None" = None) -> "tuple[Plan, Findings]":
        """The rows are held in memory only if there are `frames` to add them to."""
        from tickwright.lab.sweeps.frames import frame_of
        from tickwright.lab.sweeps.plan import Plan
        from tickwright.lab.sweeps.sweeping import run_sweep

        bots = [lab.bot(None)] if self.bots is None else names_in(self.bots)
        seeds, grid = lab.seeds(self.seeds), lab.grid(self.grid)
        plan = Plan.of(
            lab.variant, bots, seeds, grid, repeats=self.repeats, probes=self.probes, actions=self.actions
        )
        keep = None if frames is None else lambda first, rows: frames.append(frame_of(plan, first, rows))
        findings = run_sweep(plan, lab.runner, path_if_any(self.out), keep, resume=self.resume)
        findings.cells.sort(key=lambda cell: bots.index(cell.bot))
        return plan, findings

    def result(self, lab: "Context") -> "pl.DataFrame":
        import polars as pl

        frames: list[pl.DataFrame] = []
        self.run(lab, frames)
        return pl.concat(frames, rechunk=True)


@dataclass
class Judge(Study["Judgement", "pl.DataFrame"]):
    """A row for each target. With no seeds, it plays the held-out ones until each verdict is sure."""

    seeds: options.JudgedSeeds = None
    _: KW_ONLY
    targets: options.TargetsFile = None

    def run(self, lab: "Context") -> "Judgement":
        from tickwright.lab.execution.shared_runs import SharedRuns
        from tickwright.lab.targets.judging import judge

        targets = lab.targets(self.targets)
        seeds = None if self.seeds is None else lab.seeds(self.seeds)
        return judge(lab.variant, targets, seeds, SharedRuns(lab.runner))

    def result(self, lab: "Context") -> "pl.DataFrame":
        return table(map(asdict, self.run(lab).verdicts))


@dataclass(kw_only=True)
class Ablate(Study["list[Ablation]", "pl.DataFrame"]):
    """A row for each mechanic: what turning it off does to the metric."""

    bot: options.Bot = None
    seeds: options.Seeds = "0:1000"
    metric: options.Metric = None
    targets: options.TargetsFile = None

    def run(self, lab: "Context") -> "list[Ablation]":
        from tickwright.lab.studies.ablating import ablate

        metric, seeds, bot = lab.metric(self.metric), lab.seeds(self.seeds), lab.bot(self.bot)
        return ablate(lab.variant, lab.targets_if_any(self.targets), bot, seeds, metric, lab.runner)

    def result(self, lab: "Context") -> "pl.DataFrame":
        metric = lab.metric(self.metric)
        return effect_table(
            (({"ablation": each.name}, metric, each.effects[metric]) for each in self.run(lab)), ["ablation"]
        )


@dataclass
class Sensitivity(Study["list[DialStep]", "pl.DataFrame"]):
    """A row for each step down or up of the dials in `vary`, by default every number."""

    vary: Annotated[Names, Flag("--dial", "NAME", "Repeatable. By default every number.", list[str])] = ()
    _: KW_ONLY
    step: Annotated[
        float,
        Flag("--step", "SHARE", "How far to move each dial; by default a fifth.", float, shows_default=False),
    ] = USUAL_STEP
    bot: options.Bot = None
    seeds: options.Seeds = "0:300"
    metric: options.Metric = None

    def run(self, lab: "Context") -> "list[DialStep]":
        from tickwright.lab.studies.dial_sensitivity import sensitivity

        metric, seeds, bot = lab.metric(self.metric), lab.seeds(self.seeds), lab.bot(self.bot)
        return sensitivity(lab.variant, names_in(self.vary), bot, seeds, metric, self.step, lab.runner)

    def result(self, lab: "Context") -> "pl.DataFrame":
        metric, entries = lab.metric(self.metric), []
        for each in self.run(lab):
            step = {
                "dial": each.dial,
                "was": float(each.was),
                "value": float(each.value),
                "cliff": each.cliff,
            }
            entries.append((step, metric, each.effects[metric]))
        return effect_table(entries, ["dial", "was", "value", "cliff"])


@dataclass
class Ladder(Study["dict[int, Estimate]", "pl.DataFrame"]):
    """A row for each thinking budget of the rollout bot."""

    game: options.Game
    budgets: options.Budgets = (0, 2, 4, 8, 16)
    _: KW_ONLY
    seeds: options.Seeds = "0:20"
    metric: options.Metric = None

    def run(self, lab: "Context") -> "dict[int, Estimate]":
        from tickwright.lab.studies.ladders import skill_curve

        metric = lab.metric(self.metric)
        curve = skill_curve(lab.variant, plain(list(self.budgets)), lab.seeds(self.seeds), lab.runner)
        return {budget: played.summary.metrics[metric] for budget, played in curve.items()}

    def result(self, lab: "Context") -> "pl.DataFrame":
        metric = lab.metric(self.metric)
        return table(
            {"budget": budget, "metric": metric, **asdict(each)} for budget, each in self.run(lab).items()
        )


@dataclass
class Tune(Study["tuning.Tuning", Tuned]):
    """Fit the dials in `vary`, each `name` or `name=LOW:HIGH`, to the targets. The same call goes on."""

    vary: options.SearchDials = ()
    _: KW_ONLY
    trials: options.Trials = 30
    seeds: options.SearchSeeds = None
    held_out: options.HeldOut = None
    targets: options.TargetsFile = None
    out: Annotated[
        File | None,
        Flag(
            "--out", "FILE", "Write the fitted dials here, as .toml, .csv or .xlsx.", Path, is_required=True
        ),
    ] = None
    resume: options.Resume = False

    @property
    def output_file(self) -> File | None:
        return self.out

    def run(self, lab: "Context") -> "tuning.Tuning":
        from tickwright.lab.search.tuning import dial_file, tune

        targets, dials = lab.targets(self.targets), names_in(self.vary)
        lab.output.check()
        ranges = lab.search_seeds(targets, self.seeds, self.held_out)
        found = tune(lab.variant, targets, dials, self.trials, *ranges, lab.runner, resume=self.resume)
        lab.save(dial_file(found, Path(self.out or "").suffix.lower()))
        return found

    def result(self, lab: "Context") -> Tuned:
        return Tuned.of(self.run(lab))


@dataclass
class Exploit(Study["exploiting.Exploit", Exploited]):
    """Turn a bot's own dials to get the best of the metric. The same call goes on."""

    game: options.Game
    bot: options.Bot = None
    vary: options.SearchDials = ()
    _: KW_ONLY
    trials: options.Trials = 100
    seeds: options.SearchSeeds = None
    held_out: options.HeldOut = None
    metric: options.Metric = None

    def run(self, lab: "Context") -> "exploiting.Exploit":
        from tickwright.lab.search.exploiting import exploit

        metric, bot = lab.metric(self.metric), lab.bot(self.bot)
        ranges = lab.search_seeds(lab.targets_if_any(), self.seeds, self.held_out)
        return exploit(lab.variant, bot, metric, names_in(self.vary), self.trials, *ranges, lab.runner)

    def result(self, lab: "Context") -> Exploited:
        return Exploited.of(self.run(lab))


@dataclass
class Audit(Study["audit_results.Audit", "pl.DataFrame"]):
    """A row for each thing found broken, worst first. With `out`, it also writes the page."""

    game: options.Game
    minutes: Annotated[float, Flag("--minutes", "N", "The most time to take.", float)] = 5.0
    _: KW_ONLY
    out: Annotated[File | None, Flag("--out", "FILE", "Write an HTML page here.", Path)] = None
    seeds: Annotated[options.SeedRange, replace(options.SEEDS, meaning="It plays these in order.")] = (
        f"{options.AUDIT_SEEDS.start}:{options.AUDIT_SEEDS.stop}"
    )
    targets: options.TargetsFile = None

    @property
    def output_file(self) -> File | None:
        return self.out

    def run(self, lab: "Context") -> "audit_results.Audit":
        from tickwright.core.bots.strong.bot import LIBRARIES
        from tickwright.core.system import extras
        from tickwright.lab.simulations.simulation import Simulation

        extras.require(*LIBRARIES, "jinja2")
        from tickwright.lab.auditing.course import audit
        from tickwright.lab.reporting.audit_page import render

        if isinstance(lab.game, Simulation):
            raise BadInput("a simulation reports whole runs, so it has no moves for an audit to try.")
        if not isinstance(minutes := plain(self.minutes), int | float) or not 0.05 <= minutes <= 1440:
            raise BadInput(f"minutes: give a number from 0.05 to 1,440, not {quoted(minutes)}.")
        targets, seeds = lab.targets_if_any(self.targets), lab.seeds(self.seeds)
        lab.output.check()
        found = audit(lab.variant, targets, seeds, minutes, lab.runner)
        if self.out is not None:
            lab.save(render(found, lab.variant, self.preset, Path(self.out).name))
        return found

    def result(self, lab: "Context") -> "pl.DataFrame":
        return finding_table(self.run(lab).findings)


@dataclass
class Report(Study["gathering.Report", "pl.DataFrame"]):
    """Write the page to `out`, and give the verdicts that it shows, as `judge` does."""

    out: Annotated[File, Flag("--out", "FILE", "Write the HTML page here.", Path, is_required=True)]
    _: KW_ONLY
    bot: options.Bot = None
    seeds: options.JudgedSeeds = None
    vary: Annotated[Names, Flag("--dial", "NAME", "Try this dial's sensitivity. Repeatable.", list[str])] = ()
    budgets: options.Budgets = (0, 2, 8)
    targets: options.TargetsFile = None
    people: Annotated[
        File | None, Flag("--people", "DIR", "Add the people in this folder, from `tickwright people`.", Path)
    ] = None

    @property
    def output_file(self) -> File:
        return self.out

    def run(self, lab: "Context") -> "gathering.Report":
        from tickwright.lab.reporting.gathering import gather
        from tickwright.lab.reporting.page import render

        bot, targets = lab.bot(self.bot), lab.targets_if_any(self.targets)
        seeds, budgets = None if self.seeds is None else lab.seeds(self.seeds), plain(list(self.budgets))
        lab.output.check()
        dials, people = names_in(self.vary), path_if_any(self.people)
        found = gather(lab.variant, targets, bot, seeds, dials, budgets, lab.runner, people)
        lab.save(render(found, self.preset, Path(self.out).name))
        return found

    def result(self, lab: "Context") -> "pl.DataFrame":
        judgement = self.run(lab).judgement
        return table(map(asdict, judgement.verdicts if judgement else ()))


sweep = function_for(Sweep)
judge = function_for(Judge)
compare = function_for(Compare)
ablate = function_for(Ablate)
sensitivity = function_for(Sensitivity)
ladder = function_for(Ladder)
tune = function_for(Tune)
exploit = function_for(Exploit)
audit = function_for(Audit)
report = function_for(Report)


def replay(folder: File, row: int | None = None, *, seed: int | None = None, bot: str | None = None) -> "Run":
    """One row of a sweep's folder, played again with its inputs recorded. `save` makes a replay of it."""
    from tickwright.lab.sweeps.replaying import replay_row

    return replay_row(Path(folder), plain(row), plain(seed), bot, lambda game: None)
