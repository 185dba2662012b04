"""The list of commands, and the one place where an error becomes a message and an exit code.

Each command imports what it needs when it runs, so that `--help` pays for none of it.
"""

import io
import os
import sys

import typer

from tickwright.cli.arcade import backups, export, play, pull, watch
from tickwright.cli.flag_groups import with_groups_spread
from tickwright.cli.games import check, dials, items, listing, new, run, timeline, verify
from tickwright.cli.lab import audit, people, replay, search, studies, sweep, targets
from tickwright.cli.models import model, rule, score
from tickwright.cli.output import Exit, complain
from tickwright.core.errors import BadInput

app = typer.Typer(
    help="An arcade of deterministic browser games, and the workbench that made them.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in (
    play.play,
    listing.games,
    new.new,
    dials.dials,
    items.items,
    run.run,
    rule.rule,
    score.score,
    check.check,
    verify.verify,
    watch.watch,
    export.export,
    pull.pull,
    timeline.timeline,
    audit.audit,
    sweep.sweep,
    replay.replay,
    targets.judge,
    studies.compare,
    studies.ablate,
    studies.sensitivity,
    studies.ladder,
    search.tune,
    search.exploit,
    targets.report,
    people.people,
    people.fit,
    backups.backup,
    backups.restore,
):
    app.command()(with_groups_spread(command))
app.add_typer(model.model, name="model")


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot show a letter is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="tickwright")
    except Exception as error:
        if os.environ.get("TICKWRIGHT_DEBUG"):
            raise
        if isinstance(error, BadInput | OSError):
            complain(str(error))
            sys.exit(Exit.BAD_INPUT)
        complain(f"unexpected {type(error).__name__}: {error}. Set TICKWRIGHT_DEBUG=1 to see where.")
        sys.exit(Exit.BUG)
