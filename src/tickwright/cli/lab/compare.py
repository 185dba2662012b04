"""`tickwright compare`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Compare
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.studies.comparing import Effects


@command_for(Compare)
def compare(study: Compare, lab: CommandContext, effects: Effects, as_json: bool) -> None:
    """Play the same seeds with and without a change, and give its effect."""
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
    score = lab.game.manifest.score
    say(f"{lab.spoken_bot(study.bot)} played {effects[score].n:,} seeds each way.")
    if (gain := effects[score].pairing_gain) is not None and round(gain, 1) > 1:
        say(f"Without pairing, it would take {gain:.1f} times the games to be as sure of {score}.")
