"""`tickwright tune`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tickwright.cli.lab.command import command_for
from tickwright.cli.lab.judge import describe
from tickwright.cli.output import say, show_json, show_table
from tickwright.lab.api.functions import Tune

if TYPE_CHECKING:
    from tickwright.cli.lab.context import CommandContext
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
