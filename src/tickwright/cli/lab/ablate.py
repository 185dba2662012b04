"""`tickwright ablate`."""

from dataclasses import asdict

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.statistics.wording import figure, interval


def ablate(
    game: options.GameOrSimulation,
    bot: lab_flags.Bot = None,
    seeds: lab_flags.Seeds = "0:1000",
    metric: lab_flags.Metric = None,
    targets_file: lab_flags.TargetsFile = None,
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Turn each mechanic off in turn, and give what it was worth."""
    from tickwright.lab.studies import ablating
    from tickwright.lab.targets.target_file import Targets

    variant = flags.variant(game)
    metric, numbers = variant.checked_metric(metric), lab_flags.chosen_seeds(seeds)
    with flags.runner() as runner:
        name, targets = lab_flags.chosen_bot(variant, bot), Targets.if_any(variant.game, targets_file)
        found = ablating.ablate(variant, targets, name, numbers, metric, runner)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("No switch is on, and the targets name no [ablations].")
    else:
        effects = {each.name: each.effects[metric] for each in found}
        show_table(
            ("Ablation", f"Change in {metric}", "95% interval", "Verdict"),
            [
                (
                    what,
                    figure(each.delta, signed=True),
                    interval(each.low, each.high, signed=True),
                    each.spoken,
                )
                for what, each in effects.items()
            ],
        )
        base, player = found[0].effects[metric], lab_flags.spoken_bot(variant, name)
        say(f"With all on, {player} has {figure(base.before)} over {base.n:,} seeds.")
