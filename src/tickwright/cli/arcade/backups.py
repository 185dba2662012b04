"""`tickwright backup` and `restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli.options import AsJson
from tickwright.cli.output import say, show_json
from tickwright.core.errors import BadInput


def backup(
    file: Annotated[Path | None, Argument(metavar="FILE", help="Where to write it.")] = None,
    out: Annotated[Path | None, Option("--out", metavar="FILE", help="The same as FILE.")] = None,
    as_json: AsJson = False,
) -> None:
    """Copy the arcade's whole store to a file, even while it is serving."""
    from tickwright.arcade.database.backups import back_up
    from tickwright.arcade.database.transactions import configured_url

    if (file and out) or not (path := file or out):
        raise BadInput("name one file to write: tickwright backup arcade.backup")
    _show_counts("Backed up to", path, back_up(configured_url(), path), as_json)


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A backup, from either kind of database.")],
    replace: Annotated[bool, Option("--replace", help="Erase what the store holds now.")] = False,
    as_json: AsJson = False,
) -> None:
    """Fill the arcade's store from a backup. Stop the server first."""
    from tickwright.arcade.database import backups
    from tickwright.arcade.database.transactions import configured_url

    _show_counts("Restored from", file, backups.restore(configured_url(), file, replace=replace), as_json)


def _show_counts(done: str, path: Path, counts: dict[str, int], as_json: bool) -> None:
    if as_json:
        show_json({"file": str(path), "rows": counts})
    else:
        say(f"{done} {path}. Runs: {counts.get('runs', 0):,}. Rows in all: {sum(counts.values()):,}.")
