"""`tickwright tune` and `exploit`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.lab.targets import describe
from tickwright.cli.output import bot_label, say, show_json, show_table
from tickwright.lab.api.functions import Exploit, Tune
from tickwright.lab.statistics.wording import figure, interval

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
    from tickwright.lab.search import exploiting
    from tickwright.lab.search.tuning import Tuning


@command_for(Tune)
def tune(study: Tune, lab: CommandContext, found: Tuning, as_json: bool) -> None:
    """Fit dials to the targets, changing them as little as will do. Run it again to go on."""
    document = found.document()
    if as_json:
        show_json(document)
        return
    describe(found.held_out)
    say("")
    if found.changes:
        was = lab.variant.rules.values
        show_table(
            ("Dial", "From", "To"), [(name, was[name], value) for name, value in found.changes.items()]
        )
    else:
        say("No trial did better than the dials as they are.")
    before, after = document["before"], document["after"]
    say(
        f"On the tuning seeds {before['seeds']}, {before['met']} of {before['total']} were met before and "
        f"{after['met']} after. Trials: {len(found.search.trials)}, {found.search.resumed} from earlier runs."
    )
    if found.changes and before["met"] == after["met"]:
        say("The change meets no more targets. It widens a thin margin, or narrows a miss.")
    say(f"Saved the dials in {study.out}")


@command_for(Exploit)
def exploit(study: Exploit, lab: CommandContext, found: exploiting.Exploit, as_json: bool) -> None:
    """Turn a bot's own dials to get the most out of the game. Run it again to go on."""
    if as_json:
        show_json(found.document())
        return
    gain = found.held_out
    say(f"The best of {len(found.search.trials)} trials is {bot_label(found.bot, found.all_seeing)}")
    say(
        f"On {gain.n:,} held-out seeds it has {figure(gain.after)} {found.metric}, "
        f"and {found.started_from} has {figure(gain.before)}: "
        f"{figure(gain.delta, signed=True)} (95% interval {interval(gain.low, gain.high, signed=True)})."
    )
