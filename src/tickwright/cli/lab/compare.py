"""`tickwright compare`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli import options
from tickwright.cli.lab import lab_flags
from tickwright.cli.output import say, show_json, show_table
from tickwright.core.errors import BadInput
from tickwright.lab.statistics.wording import figure, interval


def compare(
    game: options.GameOrSimulation,
    bot: lab_flags.Bot = None,
    against: Annotated[
        list[str] | None, Option("--against", metavar="NAME=VALUE...", help="The change: one or more dials.")
    ] = None,
    more_against: Annotated[list[str] | None, Argument(hidden=True, metavar="NAME=VALUE")] = None,
    against_files: Annotated[
        list[Path] | None, Option("--against-dials", metavar="FILE", help="The change, as a file of dials.")
    ] = None,
    seeds: lab_flags.Seeds = "0:1000",
    *,
    flags: lab_flags.LabFlags,
    as_json: options.AsJson = False,
) -> None:
    """Play the same seeds with and without a change, and give its effect."""
    from tickwright.lab.studies import comparing

    variant = flags.variant(game)
    if not against and not against_files:
        raise BadInput("say what to compare with: --against name=value, or --against-dials FILE.")
    changes = options.chosen_changes(
        variant.game, against_files, (against or []) + (more_against or []), "--against"
    )
    with flags.runner() as runner:
        name = lab_flags.chosen_bot(variant, bot)
        (effects,) = comparing.compare(variant, [changes], name, lab_flags.chosen_seeds(seeds), runner)
    if as_json:
        show_json({metric: asdict(effect) for metric, effect in effects.items()})
        return
    show_table(
        ("Metric", "Before", "After", "Change", "95% interval", "Verdict"),
        [
            (
                metric,
                figure(each.before),
                figure(each.after),
                figure(each.delta, signed=True),
                interval(each.low, each.high, signed=True),
                each.spoken,
            )
            for metric, each in effects.items()
        ],
    )
    score = variant.game.manifest.score
    say(f"{lab_flags.spoken_bot(variant, name)} played {effects[score].n:,} seeds each way.")
    if (gain := effects[score].pairing_gain) is not None and round(gain, 1) > 1:
        say(f"Without pairing, it would take {gain:.1f} times the games to be as sure of {score}.")
