"""`tickwright compare`, `ablate`, `sensitivity` and `ladder`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Ablate, Compare, Ladder, Sensitivity
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.statistics.estimates import Estimate
    from tickwright.lab.studies.ablating import Ablation
    from tickwright.lab.studies.comparing import Effect, Effects
    from tickwright.lab.studies.dial_sensitivity import DialStep


@command_for(Compare)
def compare(study: Compare, lab: CommandContext, effects: Effects, as_json: bool) -> None:
    """Play the same seeds with and without a change, and give its effect."""
    if as_json:
        show_json({metric: asdict(effect) for metric, effect in effects.items()})
        return
    show_table(
        ("Metric", "Before", "After", "Change", "95% interval", "Verdict"),
        [
            (metric, figure(each.before), figure(each.after), *_change(each), each.spoken)
            for metric, each in effects.items()
        ],
    )
    score = lab.game.manifest.score
    say(f"{lab.spoken_bot(study.bot)} played {effects[score].n:,} seeds each way.")
    if (gain := effects[score].pairing_gain) is not None and round(gain, 1) > 1:
        say(f"Without pairing, it would take {gain:.1f} times the games to be as sure of {score}.")


@command_for(Ablate)
def ablate(study: Ablate, lab: CommandContext, found: list[Ablation], as_json: bool) -> None:
    """Turn each mechanic off in turn, and give what it was worth."""
    metric = lab.metric(study.metric)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("No switch is on, and the targets name no [ablations].")
    else:
        effects = {each.name: each.effects[metric] for each in found}
        show_table(
            ("Ablation", f"Change in {metric}", "95% interval", "Verdict"),
            [(what, *_change(each), each.spoken) for what, each in effects.items()],
        )
        base, player = found[0].effects[metric], lab.spoken_bot(study.bot)
        say(f"With all on, {player} has {figure(base.before)} over {base.n:,} seeds.")


@command_for(Sensitivity)
def sensitivity(study: Sensitivity, lab: CommandContext, found: list[DialStep], as_json: bool) -> None:
    """Move each dial down and up, and flag the cliffs."""
    metric = lab.metric(study.metric)
    if as_json:
        show_json([asdict(each) for each in found])
    elif not found:
        say("There is no dial to move.")
    else:
        rows = []
        for step in found:
            effect = step.effects[metric]
            verdict = effect.spoken + ", a cliff" * step.cliff
            rows.append((step.dial, step.was, step.value, *_change(effect), verdict))
        show_table(("Dial", "From", "To", f"Change in {metric}", "95% interval", "Verdict"), rows)
        player = lab.spoken_bot(study.bot)
        say(f"Unchanged, {player} has {figure(effect.before)} over {effect.n:,} seeds.")


@command_for(Ladder)
def ladder(study: Ladder, lab: CommandContext, curve: dict[int, Estimate], as_json: bool) -> None:
    """Give the curve of skill against thinking budget, with the rollout bot."""
    metric = lab.metric(study.metric)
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


def _change(effect: Effect) -> tuple[str, str]:
    return figure(effect.delta, signed=True), interval(effect.low, effect.high, signed=True)
