"""`tickwright restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli.arcade.backup import show_counts
from tickwright.cli.options import AsJson


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A backup, from either kind of database.")],
    replace: Annotated[bool, Option("--replace", help="Erase what the store holds now.")] = False,
    as_json: AsJson = False,
) -> None:
    """Fill the arcade's store from a backup. Stop the server first."""
    from tickwright.arcade.database import backups
    from tickwright.arcade.database.transactions import configured_url

    show_counts("Restored from", file, backups.restore(configured_url(), file, replace=replace), as_json)
