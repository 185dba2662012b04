"""`tickwright sensitivity`."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.statistics.wording import figure, interval


def sensitivity(
    game: options.GameOrSimulation,
    bot: lab_flags.Bot = None,
    dials: Annotated[
        list[str] | None, Option("--dial", metavar="NAME", help="Repeatable. By default every number.")
    ] = None,
    step: Annotated[
        float | None, Option("--step", metavar="SHARE", help="How far to move each dial; by default a fifth.")
    ] = None,
    seeds: lab_flags.Seeds = "0:300",
    metric: lab_flags.Metric = None,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Move each dial down and up, and flag the cliffs."""
    from tickwright.lab.studies import dial_sensitivity

    variant = flags.variant(game)
    metric, numbers = variant.checked_metric(metric), lab_flags.chosen_seeds(seeds)
    with flags.runner() as runner:
        name, share = lab_flags.chosen_bot(variant, bot), dial_sensitivity.STEP if step is None else step
        found = dial_sensitivity.sensitivity(variant, dials or [], name, numbers, metric, share, runner)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("There is no dial to move.")
    else:
        rows = []
        for nudge in found:
            effect = nudge.effects[metric]
            change = figure(effect.delta, signed=True), interval(effect.low, effect.high, signed=True)
            rows.append(
                (nudge.dial, nudge.was, nudge.value, *change, effect.spoken + ", a cliff" * nudge.cliff)
            )
        show_table(("Dial", "From", "To", f"Change in {metric}", "95% interval", "Verdict"), rows)
        player = lab_flags.spoken_bot(variant, name)
        say(f"Unchanged, {player} has {figure(effect.before)} over {effect.n:,} seeds.")
