"""`tickwright ladder`."""

from dataclasses import asdict

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.statistics.wording import figure, interval


def ladder(
    game: options.GameId,
    budgets: lab_flags.Budgets = None,
    seeds: lab_flags.Seeds = "0:20",
    metric: lab_flags.Metric = None,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Give the curve of skill against thinking budget, with the rollout bot."""
    from tickwright.lab.studies.ladders import BUDGETS, skill_curve

    variant = flags.variant(game)
    metric, numbers = variant.checked_metric(metric), lab_flags.chosen_seeds(seeds)
    with flags.runner() as runner:
        rungs = skill_curve(variant, budgets or BUDGETS, numbers, runner)
    curve = {budget: rung.summary.metrics[metric] for budget, rung in rungs.items()}
    if as_json:
        show_json([{"budget": budget, "metric": metric, **asdict(each)} for budget, each in curve.items()])
        return
    show_table(
        ("Playouts a choice", metric, "95% interval", "Seeds"),
        [
            (budget, figure(each.mean), interval(each.low, each.high), each.n)
            for budget, each in curve.items()
        ],
    )
    say("The rollout bot is all-seeing, but it never sees the real dice.")
