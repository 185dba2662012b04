"""The lab's commands as functions. docs/lab.md lists the options that they share and the columns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from tickwright.core.dial_text import Dials, changes_in
from tickwright.core.files import blaming
from tickwright.core.plain import plain
from tickwright.core.run import Run
from tickwright.core.system.outputs import output_to
from tickwright.lab.api_options import (
    File,
    Options,
    Seeds,
    bot_or_usual,
    names_in,
    opened,
    path_if_any,
    seeds_in,
)
from tickwright.lab.api_results import Exploited, Tuned, effect_table, table
from tickwright.lab.execution.subjects import has_unseen_inputs
from tickwright.lab.reporting import gathering
from tickwright.lab.reporting.page import render
from tickwright.lab.search import exploiting, tuning
from tickwright.lab.studies import ablating, comparing, dial_sensitivity, ladders
from tickwright.lab.sweeps.frames import frame_of
from tickwright.lab.sweeps.grid import checked_grid
from tickwright.lab.sweeps.plan import Plan
from tickwright.lab.sweeps.replaying import replay_row
from tickwright.lab.sweeps.sweeping import run_sweep
from tickwright.lab.targets import judging
from tickwright.lab.targets.target_file import Targets, usual_ranges

if TYPE_CHECKING:
    import polars as pl


def sweep(
    game: File,
    bots: str | Iterable[str] | None = None,
    seeds: Seeds = "0:1000",
    *,
    grid: Mapping[str, Iterable[object]] | None = None,
    repeats: int = 1,
    actions: bool = False,
    probes: bool = False,
    out: File | None = None,
    resume: bool = False,
    **options: Unpack[Options],
) -> pl.DataFrame:
    """A row for each run. With `out`, the rows are kept in that folder, and the same call resumes."""
    with opened(game, **options) as (variant, runner):
        import polars as pl

        with blaming("grid"):
            axes = checked_grid(variant.game.dials, grid or {})
        names = [bot_or_usual(variant, None)] if bots is None else names_in(bots)
        plan = Plan.of(
            variant, names, seeds_in(seeds), axes, repeats=plain(repeats), probes=probes, actions=actions
        )
        frames: list[pl.DataFrame] = []
        run_sweep(
            plan,
            runner,
            path_if_any(out),
            lambda first, rows: frames.append(frame_of(plan, first, rows)),
            resume=resume,
        )
    return pl.concat(frames, rechunk=True)


def replay(folder: File, row: int | None = None, *, seed: int | None = None, bot: str | None = None) -> Run:
    """One row of a sweep's folder, played again with its inputs recorded. `save` makes a replay of it."""
    return replay_row(Path(folder), plain(row), plain(seed), bot, lambda game: None)


def judge(
    game: File, seeds: Seeds | None = None, *, targets: File | None = None, **options: Unpack[Options]
) -> pl.DataFrame:
    """A row for each target, by default on the held-out seeds."""
    with opened(game, **options) as (variant, runner):
        wanted = Targets.read(variant.game, path_if_any(targets))
        judgement = judging.judge(variant, wanted, seeds_in(seeds, wanted.seeds), runner)
    return table(map(asdict, judgement.verdicts))


def compare(
    game: File, against: Dials, *, bot: str | None = None, seeds: Seeds = "0:1000", **options: Unpack[Options]
) -> pl.DataFrame:
    """A row for each metric: what the change does to it, on the same seeds."""
    with opened(game, **options) as (variant, runner):
        with blaming("against"):
            changes = changes_in(variant.game.dials, against)
        (effects,) = comparing.compare(
            variant, [changes], bot_or_usual(variant, bot), seeds_in(seeds), runner
        )
    return effect_table(({}, metric, effect) for metric, effect in effects.items())


def ablate(
    game: File,
    *,
    bot: str | None = None,
    seeds: Seeds = "0:1000",
    metric: str | None = None,
    targets: File | None = None,
    **options: Unpack[Options],
) -> pl.DataFrame:
    """A row for each mechanic: what turning it off does to the metric."""
    with opened(game, **options) as (variant, runner):
        metric, wanted = variant.checked_metric(metric), Targets.if_any(variant.game, path_if_any(targets))
        found = ablating.ablate(variant, wanted, bot_or_usual(variant, bot), seeds_in(seeds), metric, runner)
    return effect_table(
        (({"ablation": each.name}, metric, each.effects[metric]) for each in found), ["ablation"]
    )


def sensitivity(
    game: File,
    vary: str | Iterable[str] = (),
    *,
    step: float = dial_sensitivity.STEP,
    bot: str | None = None,
    seeds: Seeds = "0:300",
    metric: str | None = None,
    **options: Unpack[Options],
) -> pl.DataFrame:
    """A row for each step down or up of the dials in `vary`, by default every number."""
    with opened(game, **options) as (variant, runner):
        metric, player = variant.checked_metric(metric), bot_or_usual(variant, bot)
        found = dial_sensitivity.sensitivity(
            variant, names_in(vary), player, seeds_in(seeds), metric, step, runner
        )
    keys = ["dial", "was", "value", "cliff"]
    about = [
        dict(zip(keys, (each.dial, float(each.was), float(each.value), each.cliff), strict=True))
        for each in found
    ]
    return effect_table(
        ((said, metric, each.effects[metric]) for said, each in zip(about, found, strict=True)), keys
    )


def ladder(
    game: File,
    budgets: Iterable[int] = ladders.BUDGETS,
    *,
    seeds: Seeds = "0:20",
    metric: str | None = None,
    **options: Unpack[Options],
) -> pl.DataFrame:
    """A row for each thinking budget of the rollout bot."""
    with opened(game, **options) as (variant, runner):
        metric = variant.checked_metric(metric)
        rungs = ladders.skill_curve(variant, plain(list(budgets)), seeds_in(seeds), runner)
    return table(
        {"budget": budget, "metric": metric, **asdict(rung.summary.metrics[metric])}
        for budget, rung in rungs.items()
    )


def tune(
    game: File,
    vary: str | Iterable[str] = (),
    *,
    trials: int = tuning.TRIALS,
    seeds: Seeds | None = None,
    held_out: Seeds | None = None,
    targets: File | None = None,
    out: File | None = None,
    resume: bool = False,
    **options: Unpack[Options],
) -> Tuned:
    """Fit the dials in `vary`, each `name` or `name=LOW:HIGH`, to the targets. The same call goes on."""
    with output_to(out) as output, opened(game, **options) as (variant, runner):
        wanted = Targets.read(variant.game, path_if_any(targets))
        output.check()
        ranges = _ranges(wanted, seeds, held_out)
        found = tuning.tune(variant, wanted, names_in(vary), plain(trials), *ranges, runner, resume=resume)
        output.write(tuning.dial_file(found), may_be_unseen_input=has_unseen_inputs(variant.game))
    return Tuned.of(found)


def exploit(
    game: File,
    bot: str | None = None,
    vary: str | Iterable[str] = (),
    *,
    trials: int = exploiting.TRIALS,
    seeds: Seeds | None = None,
    held_out: Seeds | None = None,
    metric: str | None = None,
    **options: Unpack[Options],
) -> Exploited:
    """Turn a bot's own dials to get the most of the metric. The same call goes on."""
    with opened(game, **options) as (variant, runner):
        player, metric = bot_or_usual(variant, bot), variant.checked_metric(metric)
        ranges = _ranges(Targets.if_any(variant.game), seeds, held_out)
        return Exploited.of(
            exploiting.exploit(variant, player, metric, names_in(vary), plain(trials), *ranges, runner)
        )


def report(
    game: File,
    out: File,
    *,
    bot: str | None = None,
    seeds: Seeds | None = None,
    vary: str | Iterable[str] = (),
    budgets: Iterable[int] = gathering.BUDGETS,
    targets: File | None = None,
    **options: Unpack[Options],
) -> pl.DataFrame:
    """Write the page to `out`, and give the verdicts that it shows, as `judge` does."""
    with output_to(out) as output, opened(game, **options) as (variant, runner):
        wanted = Targets.if_any(variant.game, path_if_any(targets))
        numbers, player = None if seeds is None else seeds_in(seeds), bot_or_usual(variant, bot)
        output.check()
        found = gathering.gather(
            variant, wanted, player, numbers, names_in(vary), plain(list(budgets)), runner
        )
        output.write(
            render(found, options.get("preset")), may_be_unseen_input=has_unseen_inputs(variant.game)
        )
    return table(map(asdict, found.judgement.verdicts if found.judgement else ()))


def _ranges(targets: Targets | None, seeds: Seeds | None, held_out: Seeds | None) -> tuple[range, range]:
    usual, usual_held_out = usual_ranges(targets)
    return seeds_in(seeds, usual), seeds_in(held_out, usual_held_out, "held_out")
