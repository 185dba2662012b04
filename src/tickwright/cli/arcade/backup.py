"""`tickwright backup`."""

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
    show_counts("Backed up to", path, back_up(configured_url(), path), as_json)


def show_counts(done: str, path: Path, counts: dict[str, int], as_json: bool) -> None:
    if as_json:
        show_json({"file": str(path), "rows": counts})
    else:
        say(f"{done} {path}. Runs: {counts.get('runs', 0):,}. Rows in all: {sum(counts.values()):,}.")
